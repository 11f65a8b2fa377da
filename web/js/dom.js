// Builds elements. Text only ever becomes text nodes, so nothing that a person types can be markup.

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes */

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes `onclick` and its like are listeners, and `--name` is a CSS variable.
 * @param {(Child | Child[])[]} children
 */
function populate(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || value === false) continue;
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces the children of `element`, leaving out the absent ones.
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child !== null && child !== undefined && child !== false);
  element.textContent = "";
  element.append(...present.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return populate(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return populate(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {(string | false | null | undefined)[]} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * @template T
 * @param {number} count
 * @param {(index: number) => T} make
 */
export function times(count, make) {
  return Array.from({ length: Math.max(0, count) }, (_, index) => make(index));
}

/**
 * @param {Child | Child[]} label
 * @param {() => void} action
 * @param {Attributes} attributes
 */
export function button(label, action, attributes = {}) {
  return h("button", { type: "button", class: "button", onclick: () => action(), ...attributes }, label);
}

/**
 * A text whose paragraphs are set apart by blank lines. Other line ends are kept only before a list item.
 * @param {string} text
 */
export function paragraphs(text) {
  return text
    .split(/\n\s*\n/)
    .map((paragraph) => h("p", { class: "prose" }, paragraph.replace(/\n(?![-•\s]|\d\.)/g, " ")));
}

/** A part of the page that is built again only when what it shows has changed, so that typing and focus survive. */
export class Slot {
  #key = "";

  /** @param {string} name */
  constructor(name) {
    this.element = h("div", { class: name });
  }

  /**
   * @param {unknown} shown
   * @param {() => Child | (Child | Child[])[]} build
   */
  show(shown, build) {
    const key = JSON.stringify([shown]);
    if (key === this.#key) return;
    this.#key = key;
    keepingFocus(this.element, () => fill(this.element, [build()].flat(2)));
  }
}

/** Whether the last thing done was a key press, so that the focus is in use. */
let byKeyboard = false;
for (const name of ["keydown", "pointerdown"]) addEventListener(name, () => (byKeyboard = name === "keydown"), true);

/**
 * Listens until `signal` is aborted, which a television's browser cannot do by itself.
 * @param {EventTarget} target
 * @param {string} name
 * @param {(event: any) => unknown} listener
 * @param {AbortSignal} signal
 */
export function listen(target, name, listener, signal) {
  target.addEventListener(name, listener);
  signal.addEventListener("abort", () => target.removeEventListener(name, listener));
}

/**
 * Rebuilds part of the page, and puts the keyboard's focus back on the same control or its neighbour.
 * @param {HTMLElement} area
 * @param {() => void} rebuild
 */
export function keepingFocus(area, rebuild) {
  const controls = () => /** @type {HTMLElement[]} */ ([...area.querySelectorAll("button, input, select, [tabindex]")]);
  const focused = document.activeElement;
  const place = byKeyboard ? controls().findIndex((control) => control === focused) : -1;
  rebuild();
  if (place < 0 || area.contains(document.activeElement)) return;
  const now = controls();
  const successor =
    now.find((control) => control.tagName === "INPUT" && focused?.tagName === "INPUT") ??
    now[Math.min(place, now.length - 1)];
  successor?.focus({ preventScroll: true });
}
