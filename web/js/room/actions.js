// What a device can do besides moving: hints, undo and corrections.

import { confirmThen, icon } from "../chrome.js";
import { button, h } from "../dom.js";
import { t } from "../words.js";

/** @import { Room, Frame, TableFrame } from "../types.js" */

/**
 * Those that this device will ever have are there from the start, so that none changes its place.
 * @param {Frame} state
 * @param {TableFrame} table
 * @param {Room} room
 */
export function drawActions({ mode, decisions, seats, coaching }, { can, phase, exercise, daily }, room) {
  /** @type {(name: "undo" | "bulb" | "pencil", label: string, allowed: boolean, action: () => void) => HTMLElement} */
  const action = (name, label, allowed, action) =>
    button([icon(name), h("small", {}, t(label))], action, { class: `action ${label}-button`, disabled: !allowed });
  const hint = () => room.send({ type: "hint" });
  if (exercise) return phase !== "over" && action("bulb", "answer", can.hint, hint);
  /** @type {(label: string, help: () => unknown) => () => unknown} */
  const warned = (label, help) => (daily?.counts ? () => confirmThen(t(label), t("daily-help-about"), help) : help);
  const coached = mode === "play" && decisions && ((seats.length > 0 && coaching !== false) || can.hint);
  return [
    (coached || can.correct) &&
      action(
        "undo",
        "undo",
        can.undo,
        warned("undo", () => room.enter(":undo")),
      ),
    // At a real table, advice comes unasked.
    coached && phase !== "over" && action("bulb", "hint", can.hint, warned("hint", hint)),
    can.correct && action("pencil", "fix", can.undo, () => room.send({ type: "entries" })),
  ];
}
