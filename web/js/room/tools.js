// The game's own commands, as buttons and dialogs.

import { chips, closeDialog, confirmThen, iconButton, openDialog } from "../chrome.js";
import { button, fill, h } from "../dom.js";
import { drawGrid, pickNumbers } from "../widgets/grid.js";
import { t } from "../words.js";
import { drawForm } from "./forms.js";

/** @import { Form, Room, Scene } from "../types.js" */

/**
 * @param {Form[]} tools
 * @param {Room} room
 */
export function toolButtons(tools, room) {
  return tools.map((tool) => button(tool.label, () => useTool(tool, room)));
}

/**
 * The way to all the tools, where only some are in view.
 * @param {Room} room
 */
export function moreTools(room) {
  const open = () =>
    openDialog(t("tools"), h("div", { class: "tool-list" }, toolButtons(room.scene?.tools ?? [], room)));
  return iconButton("more", t("tools"), open, { class: "button more" });
}

/**
 * @param {Form} tool
 * @param {Room} room
 */
export function useTool(tool, room) {
  const { label, caution, template } = tool;
  const enter = (/** @type {string} */ line) => room.enter(line);
  closeDialog();
  if (tool.fields.length === 0) {
    if (caution) confirmThen(label, caution, () => enter(template));
    else enter(template);
    return;
  }
  const form = tool.variants ? inTabs(label, tool.variants, enter) : drawForm(tool, enter);
  const board = tool.on_board && room.scene && boardFor(form, room.scene);
  const warning = caution && h("p", { class: "aside" }, caution);
  const dialog = openDialog(label, warning, board ? h("div", { class: "on-board" }, board, form) : form);
  // A phone's keyboard would cover the board.
  if (!board || matchMedia("(any-pointer: fine)").matches) dialog.querySelector("input")?.focus();
}

/**
 * Forms that begin with the same field, which keeps its value from one to the next.
 * @param {string} label
 * @param {Form[]} variants
 * @param {(line: string) => void} enter
 */
function inTabs(label, variants, enter) {
  const shown = h("div");
  const first = () =>
    /** @type {HTMLInputElement | null} */ (
      shown.querySelector("form > :first-child")?.querySelector("select, :checked, [type=text]") ?? null
    );
  const choose = (/** @type {string} */ index) => {
    const kept = first()?.value;
    const form = drawForm({ ...variants[Number(index)], label }, enter);
    const options = variants.map((variant, index) => /** @type {[string, string]} */ ([String(index), variant.label]));
    form.firstElementChild?.after(chips("", options, index, choose, "chips segments"));
    fill(shown, form);
    if (kept === undefined) return;
    const radios = [...(form.firstElementChild?.querySelectorAll("input") ?? [])].filter(
      ({ type }) => type === "radio",
    );
    const field = radios.length === 0 && first();
    if (field) Object.assign(field, { value: kept }).dispatchEvent(new Event("input"));
    else radios.find(({ value }) => value === kept)?.click();
  };
  choose("0");
  return shown;
}

/**
 * The scene's board, on which a tap adds a number to the form's field or takes it out.
 * @param {HTMLElement} form
 * @param {Scene} scene
 */
function boardFor(form, { panels }) {
  const grid = panels.flatMap((panel) => (panel.widget === "grid" && panel.style === "board" ? [panel] : []))[0];
  const input = form.querySelector("input");
  if (!grid || !input) return null;
  const board = drawGrid(grid, {});
  const numbers = () =>
    input.value
      .split(/[\s,]+/)
      .filter((word) => /^\d+$/.test(word))
      .map(Number);
  const showPicked = pickNumbers(board, (number) => {
    const others = numbers().filter((other) => other !== number);
    input.value = (others.length < numbers().length ? others : [...others, number]).join(" ");
    input.dispatchEvent(new Event("input"));
  });
  input.addEventListener("input", () => showPicked(numbers()));
  return h("div", {}, h("p", { class: "aside" }, t("tap-numbers")), board);
}
