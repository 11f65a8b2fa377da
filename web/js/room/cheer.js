// A win in the course of a game, celebrated on the winner's device and on the room's screen.

import { h, times } from "../dom.js";
import { drawWidget } from "../widgets/index.js";

/** @import { Cheer } from "../types.js" */

const CONFETTI = 36;

/**
 * @param {Cheer} cheer
 * @param {boolean} withPanel
 */
export function drawCheer({ headline, detail, panel }, withPanel) {
  // The golden ratio spreads them without chance.
  const confetti = times(CONFETTI, (index) =>
    h("i", { "--seat": index, "--place": (index * 0.618) % 1, "--turn": index / CONFETTI }),
  );
  return h(
    "section",
    { class: "cheer", role: "status" },
    h("h3", {}, headline),
    h("p", {}, detail),
    withPanel && panel && drawWidget(panel, {}),
    h("div", { class: "confetti", "aria-hidden": "true" }, confetti),
  );
}
