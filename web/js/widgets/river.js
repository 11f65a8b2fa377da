// A boat between two banks. A crate that fits on one side boards at a tap; one that fits on both waits for its side.

import { classes, fill, h, keepingFocus } from "../dom.js";
import { part, withExtras } from "./part.js";

/** @import { Deck, Handlers, Passenger, River } from "../types.js" */

/** The tilt of a boat that leans as far as it may, in degrees. */
const STEEPEST = 6;

/**
 * @param {River} river
 * @param {Handlers} handlers
 */
export function drawRiver({ bank, passengers, decks, lean, limit, caption, across }, handlers) {
  const element = h("div", { class: "river" });

  /** @type {{best?: string, played?: string}} */
  let moves = {};

  /** @param {Passenger | null} lifted The crate that waits for its side. */
  function draw(lifted) {
    const waiting = (/** @type {Passenger} */ passenger) => {
      const { weight, aboard, play, play_on } = passenger;
      if (aboard) return h("span", { class: "crate gone" });
      const loads = (/** @type {string | undefined} */ line) => line !== undefined && [play, ...play_on].includes(line);
      const attributes = {
        class: classes("crate", loads(moves.best) && "best", loads(moves.played) && "played"),
        "aria-label": weight || "?",
      };
      if (!handlers.play || !play_on.every(Boolean))
        return part(handlers, play_on.find(Boolean), attributes, weight || "?");
      const onclick = () => keepingFocus(element, () => draw(passenger));
      const pressed = String(passenger === lifted);
      return h("button", { ...attributes, type: "button", "aria-pressed": pressed, onclick }, weight);
    };
    const side = (/** @type {Deck} */ { label, weights }, /** @type {number} */ index) => {
      const total = weights.reduce((sum, weight) => sum + weight, 0);
      const line = lifted?.play_on[index];
      const cargo = weights.map((weight) => h("span", { class: "crate" }, weight));
      return part(
        handlers,
        line,
        {
          class: classes("boat-deck", line && line === moves.best && "best"),
          "aria-label": `${label}: ${total}${line ? ` + ${lifted?.weight}` : ""}`,
        },
        h("span", { class: "cargo" }, cargo, line && h("span", { class: "crate offered" }, lifted?.weight)),
        h("span", { class: "hull" }, label, h("b", {}, total)),
      );
    };
    const boat = h(
      "div",
      { class: classes("boat", across && "across"), "--tilt": `${(STEEPEST * lean) / limit}deg` },
      decks.map(side),
    );
    fill(
      element,
      h("div", { class: "far-bank" }),
      h("div", { class: "water" }, boat, h("p", {}, caption)),
      h("div", { class: "near-bank", role: "group", "aria-label": bank }, passengers.map(waiting)),
    );
  }

  draw(null);
  return withExtras(element, {
    showMoves(shown) {
      moves = shown;
      draw(null);
    },
  });
}
