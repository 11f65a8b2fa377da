// What ends a position of practice, and the game of the day.

import { openDialog, ownLink, showError, toast } from "../chrome.js";
import { button, h } from "../dom.js";
import { t } from "../words.js";

/** @import { ExerciseFrame, Room } from "../types.js" */

/**
 * @param {ExerciseFrame} exercise
 * @param {Room} room
 */
export function afterVerdict({ sequel, retry }, room) {
  const leave = ownLink(
    room.wayOut,
    { class: sequel ? "button" : "button primary" },
    t(retry ? "back-to-review" : "finish"),
  );
  return [sequel && button(sequel, () => room.again(), { class: "button primary" }), (retry || !sequel) && leave];
}

/** Shows the lines to be sent. A page without HTTPS has no clipboard, so they can be selected too. @param {string} lines */
export function openSharing(lines) {
  const shown = h("textarea", { class: "share", readonly: true, rows: lines.split("\n").length + 2 }, lines);
  shown.ariaLabel = t("share");
  shown.addEventListener("focus", () => shown.select());
  const copy = () => navigator.clipboard.writeText(lines).then(() => toast(t("result-copied")), showError);
  const way = navigator.clipboard
    ? button(t("copy-result"), copy, { class: "button primary" })
    : h("p", { class: "aside" }, t("copy-by-hand"));
  openDialog(t("share"), shown, way);
}
