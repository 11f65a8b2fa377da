// A room's jobs, run one at a time in a worker of their own, so that taps are answered meanwhile.

import { language } from "../words.js";
import { Engine } from "./engine.js";

/** @import { WorkerInput } from "../types.js" */

/** Long enough for the review of a long game on a slow phone. */
const PATIENCE_MS = 300_000;

/** A busy worker hears no cancel. Ending it loses its solver's tables, so a job that is nearly done may finish. */
const GRACE_MS = 1500;

export class JobQueue {
  #engine = new Engine(PATIENCE_MS);
  /** The jobs that are still wanted. @type {Set<number>} */
  #wanted = new Set();
  /** @type {number | undefined} */
  #running;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {(outcome: WorkerInput) => void} finish */
  constructor(finish) {
    this.finish = finish;
  }

  /** @type {(id: number, job: string) => void} */
  start(id, job) {
    this.#wanted.add(id);
    this.#queue = this.#queue.then(() => this.#run(id, job));
  }

  /** @param {number} id */
  cancel(id) {
    this.#wanted.delete(id);
    if (this.#running === id) setTimeout(() => this.#running === id && this.#engine.stop(), GRACE_MS);
  }

  stop() {
    this.#wanted.clear();
    this.#engine.stop();
  }

  /** @type {(id: number, job: string) => Promise<void>} */
  async #run(id, job) {
    const attempt = () => this.#wanted.has(id) && this.#engine.call("run_job", language(), job);
    this.#running = id;
    /** @type {WorkerInput} */
    const outcome = await Promise.resolve(attempt())
      .catch(attempt)
      .then(
        (result) => ({ type: "job-done", id, result }),
        (error) => ({ type: "job-failed", id, reason: error.message }),
      );
    this.#running = undefined;
    if (this.#wanted.delete(id)) this.finish(outcome);
  }
}
