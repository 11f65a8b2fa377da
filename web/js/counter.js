// A small whole number, set by taps or typed.

import { button, h } from "./dom.js";
import { t } from "./words.js";

/** A field with a wider range than this is only typed in. */
const WIDEST = 100;

/**
 * `input` between a minus and a plus, if its range is narrow.
 * @param {HTMLInputElement | HTMLSelectElement} input
 */
export function withCounter(input) {
  if (!(input instanceof HTMLInputElement) || input.type !== "number") return input;
  const [least, most] = [Number(input.min), Number(input.max)];
  if (most - least > WIDEST) return input;
  const step = (/** @type {number} */ by) => {
    input.value = String(Math.min(most, Math.max(least, Math.round(Number(input.value)) + by)));
    input.dispatchEvent(new Event("input", { bubbles: true }));
  };
  // The field comes first, so that a label round all three names it and not a button.
  return h(
    "span",
    { class: "counter" },
    input,
    button("−", () => step(-1), { "aria-label": t("fewer") }),
    button("+", () => step(1), { "aria-label": t("one-more") }),
  );
}
