// Keeps a tap that was meant for the old screen from acting on the new one.

import { h } from "./dom.js";

/** The second tap of a double one comes within this time. */
const DOUBLE_TAP_MS = 400;

/** @type {{x: number, y: number, time: number} | undefined} */
let lastTap;

addEventListener(
  "click",
  (event) => (lastTap = event.detail > 0 ? { x: event.clientX, y: event.clientY, time: event.timeStamp } : undefined),
  true,
);

/** Covers the place of the tap that is being handled, for as long as a second one could follow it. */
export function absorbSecondTap() {
  if (!lastTap || performance.now() - lastTap.time > DOUBLE_TAP_MS) return;
  const cover = h("div", { class: "tap-cover", "--x": `${lastTap.x}px`, "--y": `${lastTap.y}px` });
  (document.querySelector("dialog") ?? document.body).append(cover);
  setTimeout(() => cover.remove(), DOUBLE_TAP_MS);
}

/**
 * Makes `element` deaf to taps while the eye catches up with it.
 * @param {HTMLElement} element
 * @param {number} millis
 */
export function settle(element, millis = DOUBLE_TAP_MS) {
  const until = String(performance.now() + millis);
  element.dataset.settling = until;
  setTimeout(() => element.dataset.settling === until && delete element.dataset.settling, millis);
}
