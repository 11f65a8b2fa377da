// Calls into the WebAssembly module, in a worker that is started afresh whenever it has died.

import { t, unreachable } from "../words.js";

/** A worker that does not even acknowledge a call within this time is gone. */
const ACKNOWLEDGE_MS = 5000;

export class WorkerDied extends Error {}

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiling;

/** The module, fetched and compiled once for all workers. Streaming would need the host to know its media type. */
export function compiledModule() {
  return (compiling ??= compile());
}

/** @returns {Promise<WebAssembly.Module>} */
async function compile() {
  const response = await fetch(new URL("../../wasm/ludoteca_bg.wasm", import.meta.url)).catch(() => undefined);
  const bytes = await (response?.ok ? response.arrayBuffer().catch(() => undefined) : undefined);
  if (bytes) return WebAssembly.compile(bytes).catch(() => Promise.reject(new Error(t("no-webassembly"))));
  compiling = undefined;
  throw unreachable("not-loaded");
}

export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** Fails the call under way. @type {(() => void) | undefined} */
  #abandon;

  /** @param {number} patienceMs How long a call may take. */
  constructor(patienceMs) {
    this.patienceMs = patienceMs;
  }

  /**
   * Calls are made in order. A refusal is thrown as an Error, and the worker's end as WorkerDied.
   * @param {string} name
   * @param {unknown[]} args
   * @returns {Promise<any>}
   */
  call(name, ...args) {
    const result = this.#queue.then(compiledModule).then((module) => this.#post(module, name, args));
    this.#queue = result.catch(() => {});
    return result;
  }

  /**
   * The same, with a second try in a new worker.
   * @param {string} name
   * @param {unknown[]} args
   */
  callAgainIfDead(name, ...args) {
    return this.call(name, ...args).catch((error) =>
      error instanceof WorkerDied ? this.call(name, ...args) : Promise.reject(error),
    );
  }

  /** Ends the worker, which is also the only way to get its memory back. */
  stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#abandon?.();
  }

  /** @type {(module: WebAssembly.Module, name: string, args: unknown[]) => Promise<unknown>} */
  #post(module, name, args) {
    const isNew = !this.#worker;
    const worker = (this.#worker ??= new Worker(new URL("engine-worker.js", import.meta.url), { type: "module" }));
    let timer = setTimeout(() => this.stop(), isNew ? this.patienceMs : ACKNOWLEDGE_MS);
    return new Promise((resolve, reject) => {
      this.#abandon = () => reject(new WorkerDied(t("worker-died")));
      worker.onerror = () => this.stop();
      worker.onmessage = ({ data }) => {
        clearTimeout(timer);
        if (data.alive) timer = setTimeout(() => this.stop(), this.patienceMs);
        else if (data.died) this.stop();
        else if ("refusal" in data) reject(new Error(data.refusal));
        else resolve(data.value);
      };
      worker.postMessage({ module: isNew ? module : undefined, name, args });
    }).finally(() => clearTimeout(timer));
  }
}
