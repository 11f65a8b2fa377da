import { h } from "../dom.js";

/**
 * A part of a widget: a button if choosing it enters a line, and otherwise a labelled picture.
 * @param {import("../types.js").Handlers} handlers
 * @param {string | null | undefined} line
 * @param {import("../dom.js").Attributes} attributes
 * @param {(import("../dom.js").Child | import("../dom.js").Child[])[]} children
 * @returns {HTMLElement}
 */
export function part({ play }, line, attributes, ...children) {
  if (!play || !line) return h("span", { role: "img", ...attributes }, ...children);
  return h("button", { type: "button", "data-play": line, onclick: () => play(line), ...attributes }, ...children);
}
