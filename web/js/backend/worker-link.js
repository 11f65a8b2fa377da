// The host of a room that runs in this browser: it stores the record, runs the jobs and keeps the time.

import { listen } from "../dom.js";
import { remember } from "../memory.js";
import { language, t } from "../words.js";
import { Engine, WorkerDied } from "./engine.js";
import { JobQueue } from "./job-queue.js";
import { Overtaken, load, newId, recordOf, save } from "./store.js";

/** @import { Listener, Request, WorkerEffect, WorkerInput } from "../types.js" */

const PATIENCE_MS = 20_000;

export class WorkerLink {
  #engine = new Engine(PATIENCE_MS);
  /** @type {JobQueue | undefined} */
  #jobs;
  /** As it was last stored. */
  #record = "";
  #timer = 0;
  /** One input is dealt with at a time, its storing included. @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {string} id
   * @param {Listener} listener
   * @param {AbortSignal} signal
   * @param {() => Promise<unknown[]>} [sitting] Gives what opens a sitting, in place of a stored game.
   */
  constructor(id, listener, signal, sitting) {
    this.sitting = sitting;
    this.id = id;
    this.listener = listener;
    this.signal = signal;
    listen(document, "visibilitychange", () => document.hidden || this.#inTurn(() => this.#followOtherTabs()), signal);
    signal.addEventListener("abort", () => this.#queue.then(() => this.#stop()));
    this.#inTurn(() => this.#open());
  }

  /** @param {Request} request */
  send(request) {
    this.#inTurn(() => this.#give({ type: "request", request }));
    return true;
  }

  /** @param {() => Promise<unknown>} step */
  #inTurn(step) {
    this.#queue = this.#queue
      .then(() => this.signal.aborted || step().catch((error) => this.#recover(error, step)))
      .catch((error) => {
        this.#stop();
        this.listener.update({ type: "closed", reason: error.message });
      });
  }

  /** Goes back to the game as it is stored. @type {(error: unknown, step: () => Promise<unknown>) => Promise<void>} */
  async #recover(error, step) {
    if (!(error instanceof WorkerDied || error instanceof Overtaken)) throw error;
    await this.#open();
    // A new sitting may begin with another position than the one that was answered.
    if (this.sitting) return;
    if (error instanceof WorkerDied) await step();
    else this.listener.update({ type: "refused", reason: t("other-tab") });
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#jobs?.stop();
    this.#engine.stop();
  }

  async #open() {
    const opening = this.sitting ? await this.sitting() : [await this.#load()];
    this.#jobs?.stop();
    // A job's number means nothing to a room that was opened after it began.
    const jobs = new JobQueue((outcome) => this.#inTurn(async () => jobs === this.#jobs && this.#give(outcome)));
    this.#jobs = jobs;
    await this.#engine.call(this.sitting ? "sit" : "open", language(), ...opening);
    await this.#give({ type: "join" });
  }

  async #load() {
    const game = await load(this.id);
    if (!game) throw new Error(t("no-such-game"));
    return (this.#record = recordOf(game));
  }

  async #followOtherTabs() {
    if (!this.sitting && (await load(this.id))?.record !== this.#record) await this.#open();
  }

  /** @param {WorkerInput} input */
  async #give(input) {
    /** @type {WorkerEffect[]} */
    const effects = JSON.parse(await this.#engine.call("handle", Date.now(), JSON.stringify(input)));
    const failure = await this.#store(effects);
    clearTimeout(this.#timer);
    for (const effect of this.signal.aborted ? [] : effects) {
      if (effect.type === "send") this.listener.update(effect.update);
      else if (effect.type === "schedule") remember("practice", effect.json);
      else if (effect.type === "start") this.#jobs?.start(effect.id, effect.job);
      else if (effect.type === "cancel") this.#jobs?.cancel(effect.id);
      else if (effect.type === "wake-at")
        this.#timer = setTimeout(() => this.#inTurn(() => this.#give({ type: "tick" })), effect.time - Date.now());
    }
    if (failure !== undefined) await this.#give({ type: "saved", failure });
  }

  /**
   * @param {WorkerEffect[]} effects
   * @returns {Promise<string | null | undefined>} Why storing failed, or null; nothing if there was nothing to store.
   */
  async #store(effects) {
    let record = this.#record;
    for (const effect of effects) {
      if (effect.type === "new-record") {
        if ((await load(this.id))?.record !== this.#record) throw new Overtaken();
        // The room keeps its address, so the game that has ended needs another.
        await save(newId(), record);
        record = effect.lines;
      }
      if (effect.type === "append") record += effect.lines;
    }
    if (record === this.#record) return undefined;
    const failure = await save(this.id, record, this.#record);
    this.#record = record;
    return failure;
  }
}
