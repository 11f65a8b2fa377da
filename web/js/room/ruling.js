// The answer to a claim: valid or not, on what, and what the host can do about it.

import { icon, openDialog } from "../chrome.js";
import { button, classes, h } from "../dom.js";
import { drawWidget } from "../widgets/index.js";
import { useTool } from "./tools.js";

/** @import { Room, Ruling } from "../types.js" */

/** @param {Ruling} ruling */
export function drawRuling({ valid, headline, reasons, panel }) {
  return h(
    "section",
    { class: classes("ruling", valid ? "valid" : "void"), role: "status" },
    h("h3", {}, icon(valid ? "tick" : "close"), headline),
    drawWidget(panel, {}),
    h("p", {}, reasons.join(" ")),
  );
}

/**
 * @param {string} title
 * @param {Ruling} ruling
 * @param {Room} room
 */
export function openRuling(title, ruling, room) {
  const offers = ruling.offers.map((offer, place) =>
    button(offer.label, () => useTool(offer, room), { class: classes("button", place === 0 && "primary") }),
  );
  openDialog(title, drawRuling(ruling), offers.length > 0 && h("div", { class: "choices" }, offers));
}
