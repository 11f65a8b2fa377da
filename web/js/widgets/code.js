// A board of guessed pegs and their marks, with a row to compose.

import { iconButton } from "../chrome.js";
import { classes, fill, h, times } from "../dom.js";
import { t } from "../words.js";

/** @import { Code, Handlers, Mark, Peg } from "../types.js" */

/** A board with more rows than this shows only those in use. */
const MOST_EMPTY_ROWS = 12;

/**
 * @param {Code} code
 * @param {Handlers} handlers
 */
export function drawCode(code, { play }) {
  const holes = () => times(code.length, () => drawPeg());
  /** @type {(index: number, pegs: HTMLElement[], marks: HTMLElement, name?: string | false) => HTMLElement} */
  const row = (index, pegs, marks, name) =>
    h("li", { class: classes("row", name) }, h("small", {}, index + 1), h("span", { class: "pegs" }, pegs), marks);
  const rows = code.rows.map((played, index) => {
    const name = played.disputed ? "disputed" : index === code.rows.length - 1 && "latest";
    return row(
      index,
      played.pegs.map((peg) => drawPeg(peg)),
      drawMarks(played.marks, code.length),
      name,
    );
  });
  const composer = play && code.composing ? compose(code, play) : null;
  if (composer) rows.push(row(rows.length, [composer.pegs], drawMarks(null, code.length), "composing"));
  const shown = code.capacity !== null && code.capacity <= MOST_EMPTY_ROWS ? code.capacity : 1;
  while (rows.length < shown) rows.push(row(rows.length, holes(), drawMarks(null, code.length), "unused"));
  const hidden = () => times(code.length, () => h("span", { class: "peg hidden", "aria-hidden": "true" }, "?"));
  const secret = h(
    "div",
    { class: "secret", role: "group", "aria-label": t("secret") },
    code.secret?.map((peg) => drawPeg(peg)) ?? hidden(),
  );
  return h("div", { class: "code", "--length": code.length }, secret, h("ol", {}, rows), composer?.palette);
}

/**
 * @param {Peg} [peg] Without one it is a hole.
 * @param {() => void} [action]
 */
function drawPeg(peg, action) {
  const attributes = {
    class: classes("peg", !peg && "hole", peg?.colour === null && "digit"),
    "data-colour": peg?.colour,
  };
  if (action) return h("button", { ...attributes, type: "button", onclick: action }, peg?.symbol);
  return h("span", attributes, peg?.symbol);
}

/**
 * @param {Mark[] | null} marks
 * @param {number} length
 */
function drawMarks(marks, length) {
  const spoken = marks && (marks.map(({ mark }) => t(`piece-${mark}`)).join(", ") || t("piece-no-marks"));
  const written = marks?.some((mark) => mark.symbol !== null);
  const parts = times(length, (place) => h("i", { class: marks?.[place]?.mark }, marks?.[place]?.symbol));
  return h(
    "span",
    { class: classes("marks", written && "written"), role: spoken && "img", "aria-label": spoken },
    parts,
  );
}

/**
 * @param {Code} code
 * @param {(line: string) => void} play
 */
function compose(code, play) {
  /** @type {(Peg | undefined)[]} */
  const chosen = times(code.length, () => undefined);
  const pegs = h("span", { class: "pegs" });
  /** @type {(place: number, peg?: Peg) => void} */
  const put = (place, peg) => {
    if (place >= 0) chosen[place] = peg;
    fill(
      pegs,
      chosen.map((peg, place) => drawPeg(peg, peg && (() => put(place)))),
    );
    submit.disabled = chosen.includes(undefined);
  };
  const submit = iconButton("tick", t("try-code"), () => play(chosen.map((peg) => peg?.symbol).join("")), {
    class: "button primary",
  });
  const erase = iconButton("erase", t("erase"), () => put(chosen.findLastIndex(Boolean)), { class: "button" });
  const choices = code.palette.map((peg) => drawPeg(peg, () => put(chosen.indexOf(undefined), peg)));
  put(-1);
  return { pegs, palette: h("div", { class: "palette" }, h("div", {}, choices), h("div", {}, erase, submit)) };
}
