// Timed games: gives the signal and measures the reaction here, where the network cannot add to it.

import { toggle } from "../chrome.js";
import { button, fill, h, listen } from "../dom.js";
import { recall, remember } from "../memory.js";
import { t } from "../words.js";
import { beep, openAudio, soundCheck } from "./sound.js";

/** @import { Cue } from "../types.js" */

const FLASH_MS = 200;
const KEY_ROWS = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

export class CuePad {
  element = h("div", { class: "cue", hidden: true });
  /** Without it the player is asked whether they are ready. @type {AudioContext | undefined} */
  #audio;
  /** @type {Cue | null} */
  #cue = null;
  #stamp = "";
  #attempt = new AbortController();

  /**
   * @param {(line: string) => void} enter
   * @param {AbortSignal} leaving
   */
  constructor(enter, leaving) {
    this.enter = enter;
    leaving.addEventListener("abort", () => this.interrupt());
    listen(document, "visibilitychange", () => document.hidden && this.#cue && this.#rest(), leaving);
  }

  /**
   * @param {Cue | null} cue
   * @param {string} stamp
   * @param {{label: string, action: () => void}} [start] What leads to the first cue, when there is none yet.
   */
  show(cue, stamp, start) {
    if (stamp === this.#stamp) return;
    [this.#cue, this.#stamp] = [cue, stamp];
    this.#attempt.abort();
    this.element.hidden = !cue && !start;
    if (cue && this.#audio) this.#run(cue, this.#audio);
    else this.#rest(start);
  }

  /** Forgets the signal under way, which the next state starts afresh. */
  interrupt() {
    this.#rest();
    this.#stamp = "";
  }

  /**
   * Waits for the player to be ready, since browsers stay silent until a tap.
   * @param {{label: string, action: () => void}} [start]
   */
  #rest(start) {
    this.#attempt.abort();
    this.#audio?.close();
    this.#audio = undefined;
    const begin = async () => {
      const audio = (this.#audio ??= openAudio());
      // A machine without a loudspeaker may never answer.
      await Promise.race([audio.resume(), new Promise((resolve) => setTimeout(resolve, 500))]);
      if (this.#audio !== audio) return;
      if (this.#cue) this.#run(this.#cue, audio);
      else start?.action();
    };
    fill(
      this.element,
      button(start?.label ?? t("ready"), begin, { class: "pad buzzer go" }),
      h(
        "div",
        { class: "sound-check" },
        button(t("sound-check"), soundCheck),
        toggle(t("flash"), recall("flash", false), (on) => remember("flash", on)),
      ),
    );
  }

  /**
   * @param {Cue} cue
   * @param {AudioContext} audio
   */
  #run(cue, audio) {
    this.#attempt.abort();
    this.#attempt = new AbortController();
    const { signal } = this.#attempt;
    const letter = cue.signal.kind === "letter" ? cue.signal.letter : null;
    const pad = h(
      "div",
      { class: letter ? "pad screen" : "pad buzzer", "aria-live": "assertive" },
      !letter && t("press"),
    );
    const latency = letter ? 0 : 1000 * (audio.outputLatency || audio.baseLatency || 0);
    let signalAt = performance.now() + cue.delay_ms + latency;

    /** @type {(wait: number, action: () => void) => void} */
    const after = (wait, action) => {
      const timer = setTimeout(action, wait);
      signal.addEventListener("abort", () => clearTimeout(timer));
    };
    const answer = (/** @type {string} */ line) => {
      if (signal.aborted) return;
      this.#attempt.abort();
      this.enter(line);
    };
    const react = (/** @type {Event} */ event, key = "") => {
      event.preventDefault();
      answer(`${Math.round(event.timeStamp - signalAt)} ${key}`.trim());
    };

    if (!letter) beep(audio, cue.delay_ms, signal);
    after(cue.delay_ms + latency, () => {
      if (letter) {
        pad.textContent = letter;
        signalAt = performance.now();
      } else if (cue.flash || recall("flash", false) || audio.state !== "running") {
        pad.classList.add("flash");
        after(FLASH_MS, () => pad.classList.remove("flash"));
      }
      if (cue.window_ms !== null) after(cue.window_ms, () => answer("none"));
    });

    /** @param {KeyboardEvent} event */
    const press = (event) => {
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog")) return;
      if (event.key === "Escape" && cue.stoppable) answer("stop");
      else if (/^[\p{L}\d]$/u.test(event.key)) react(event, event.key.toLowerCase());
      else if (!letter && (event.key === " " || event.key === "Enter")) react(event);
    };
    listen(window, "keydown", press, signal);
    if (!letter) pad.addEventListener("pointerdown", (event) => react(event));
    const key = (/** @type {string} */ key) =>
      h("button", { class: "letter", tabindex: -1, onpointerdown: (event) => react(event, key) }, key);
    const keyboard =
      letter &&
      h(
        "div",
        { class: "keys" },
        KEY_ROWS.map((row) => h("div", {}, [...row].map(key))),
      );
    fill(this.element, pad, keyboard, cue.stoppable && button(t("stop"), () => answer("stop")));
  }
}
