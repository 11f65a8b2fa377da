// Dice, which may be held while the rest are rolled again.

import { button, classes, h, svg } from "../dom.js";
import { t } from "../words.js";
import { part, withExtras } from "./part.js";

/** The pips of each face, as places in a three-by-three square. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} face */
function pips(face) {
  const pip = (/** @type {number} */ place) =>
    svg("circle", { cx: 26 + 24 * (place % 3), cy: 26 + 24 * Math.floor(place / 3), r: face === 1 ? 12 : 9 });
  return svg("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, (PIPS[face] ?? []).map(pip));
}

/**
 * @param {import("../types.js").Dice} widget
 * @param {import("../types.js").Handlers} handlers
 */
export function drawDice({ dice, hold }, handlers) {
  const { play } = handlers;
  const kept = dice.map((die) => die.held);
  const faces = () => dice.flatMap((die, index) => (kept[index] ? [die.face] : [])).sort();
  const roll =
    play && hold !== null && button("", () => play([hold, ...faces()].join(" ")), { class: "button primary roll" });
  const parts = dice.map(({ face, held, play }, index) => {
    const look = {
      class: classes("die", held && !roll && "held", held && "still", face === 0 && "unrolled"),
      "aria-label": face === 0 ? t("die-unrolled") : t("die", { face }),
      "--index": index,
    };
    const keep = () => {
      kept[index] = !kept[index];
      showKept();
    };
    return roll ? button(pips(face), keep, look) : part(handlers, play, look, pips(face));
  });

  function showKept() {
    if (!roll) return;
    const loose = dice.length - faces().length;
    parts.forEach((die, index) => die.setAttribute("aria-pressed", String(kept[index])));
    roll.textContent = loose === 0 ? t("keep-all") : t(loose === 1 ? "roll-one" : "roll-some", { count: loose });
  }
  /** Marks the dice that `line` keeps, those already held first. @type {(line: string | undefined, name: string) => void} */
  const mark = (line, name) => {
    const wanted = hold !== null && line?.startsWith(hold) ? [...line.replace(/\D/g, "")].map(Number) : [];
    for (const index of [...dice.keys()].sort((a, b) => Number(kept[b]) - Number(kept[a]))) {
      const place = wanted.indexOf(dice[index].face);
      if (hold !== null) parts[index].classList.toggle(name, place >= 0);
      if (place >= 0) wanted.splice(place, 1);
    }
  };
  showKept();
  return withExtras(h("div", { class: "dice" }, parts), {
    controls: roll || undefined,
    showMoves({ best, played }) {
      mark(best, "best");
      mark(played, "played");
    },
  });
}
