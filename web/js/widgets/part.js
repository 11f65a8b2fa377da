// What the widgets share: parts that can be chosen, and what a widget offers beyond its picture.

import { h } from "../dom.js";

/**
 * @typedef {object} Extras
 * @property {HTMLElement} [controls] Buttons that belong with the page's others, where they keep their place.
 * @property {(moves: {best?: string, played?: string}) => void} [showMoves] Draws moves that no single part stands for.
 */

/** @type {WeakMap<Element, Extras>} */
export const extras = new WeakMap();

/**
 * @template {Element} E
 * @param {E} widget
 * @param {Extras} offered
 */
export function withExtras(widget, offered) {
  extras.set(widget, offered);
  return widget;
}

/**
 * A part of a widget: a button if choosing it enters a line, and otherwise a labelled picture.
 * @param {import("../types.js").Handlers} handlers
 * @param {string | null | undefined} line
 * @param {import("../dom.js").Attributes} attributes
 * @param {(import("../dom.js").Child | import("../dom.js").Child[])[]} children
 * @returns {HTMLElement}
 */
export function part({ play }, line, attributes, ...children) {
  if (!play || !line) return h("span", { role: "img", "data-move": line, ...attributes }, ...children);
  const playing = { type: "button", "data-move": line, "data-play": line, onclick: () => play(line) };
  return h("button", { ...playing, ...attributes }, ...children);
}
