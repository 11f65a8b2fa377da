// What a device can do besides moving: hints, undo, and the game's own tools.

import { closeDialog, icon, openDialog } from "../chrome.js";
import { button } from "../dom.js";
import { t } from "../words.js";
import { drawForm } from "./forms.js";

/** @import { Form, Room, Frame, TableFrame } from "../types.js" */

/** One row of a phone holds this many, and the button that opens the rest. */
const ACTIONS_IN_VIEW = 2;

/**
 * The host's tools that are offered beside a new game. They keep the players' standing, which that would lose.
 * @param {TableFrame} table
 */
export function closingTools({ phase, scene }) {
  return phase === "over" ? scene.tools.filter((tool) => tool.host_only && tool.fields.length === 0) : [];
}

/**
 * @param {Frame} state
 * @param {TableFrame} table
 * @param {Room} room
 */
export function drawActions({ mode, decisions, seats, coaching }, table, room) {
  const { can, scene, phase } = table;
  /** @type {typeof button} */
  const action = (label, act, attributes = {}) => {
    const chosen = () => {
      closeDialog();
      act();
    };
    return button(label, chosen, { class: "button small", ...attributes });
  };
  const use = (/** @type {Form} */ tool) => {
    const enter = (/** @type {string} */ line) => room.enter(line);
    if (tool.fields.length === 0) enter(tool.template);
    else {
      const dialog = openDialog(tool.label, drawForm(tool, enter));
      dialog.querySelector("input")?.focus();
    }
  };
  const closing = closingTools(table);
  const tools = scene.tools.filter((tool) => !closing.includes(tool));
  const actions = [
    // At a real table, advice comes unasked.
    // It keeps its place while the others move.
    mode === "play" &&
      phase !== "over" &&
      (can.hint || (decisions && seats.length > 0 && coaching !== false)) &&
      action([icon("bulb"), t("hint")], () => room.send({ type: "hint" }), {
        class: "button small hint-button",
        disabled: !can.hint,
      }),
    can.undo && (decisions || can.correct) && action([icon("undo"), t("undo")], () => room.enter(":undo")),
    can.undo && can.correct && action(t("entries"), () => room.send({ type: "entries" })),
    ...tools.map((tool) => action(tool.label, () => use(tool))),
  ].filter(Boolean);
  const rest = actions.splice(ACTIONS_IN_VIEW);
  return [...actions, rest.length > 0 && action(t("more"), () => openDialog(t("more"), rest))];
}
