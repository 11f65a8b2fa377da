// Dice, which may be held while the rest are rolled again.

import { button, classes, h, svg } from "../dom.js";
import { t } from "../words.js";
import { part } from "./part.js";

/** The pips of each face, as places in a three-by-three square. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} face */
function pips(face) {
  const pip = (/** @type {number} */ place) =>
    svg("circle", { cx: 26 + 24 * (place % 3), cy: 26 + 24 * Math.floor(place / 3), r: 9 });
  return svg("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, (PIPS[face] ?? []).map(pip));
}

/**
 * @param {import("../types.js").Dice} widget
 * @param {import("../types.js").Handlers} handlers
 */
export function drawDice({ dice, hold }, handlers) {
  const looks = dice.map(({ face, held }, index) => ({
    class: classes("die", held && "held", face === 0 && "unrolled"),
    "aria-label": face === 0 ? t("die-unrolled") : t("die", { face }),
    "--index": index,
  }));
  const { play } = handlers;
  if (!play || hold === null) {
    return h(
      "div",
      { class: "dice" },
      dice.map((die, index) => part(handlers, die.play, looks[index], pips(die.face))),
    );
  }
  const kept = dice.map((die) => die.held);
  const faces = () =>
    dice
      .filter((_, index) => kept[index])
      .map((die) => die.face)
      .sort();
  const roll = button("", () => play([hold, ...faces()].join(" ")), { class: "button primary" });
  const buttons = dice.map((die, index) => {
    const keep = () => {
      kept[index] = !kept[index];
      show();
    };
    return button(pips(die.face), keep, looks[index]);
  });
  function show() {
    const loose = dice.length - faces().length;
    buttons.forEach((die, index) => die.setAttribute("aria-pressed", String(kept[index])));
    roll.textContent = loose === 0 ? t("keep-all") : t(loose === 1 ? "roll-one" : "roll-some", { count: loose });
  }
  show();
  return h("div", { class: "with-controls" }, h("div", { class: "dice" }, buttons), roll);
}
