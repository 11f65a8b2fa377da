// A board of guessed pegs and their marks, with a row to compose.

import { icon, iconButton } from "../chrome.js";
import { button, classes, fill, h, times } from "../dom.js";
import { t } from "../words.js";
import { withExtras } from "./part.js";

/** @import { Code, Handlers, Mark, Peg } from "../types.js" */

/** A board with more rows than this shows only the latest. */
const MOST_ROWS = 12;

/**
 * @param {Code} code
 * @param {Handlers} handlers
 */
export function drawCode(code, { play }) {
  /** @type {(number: number | string, pegs: HTMLElement, marks: Mark[] | null, name?: string | false) => HTMLElement} */
  const row = (number, pegs, marks, name) =>
    h("li", { class: classes("row", name) }, h("small", {}, number), pegs, drawMarks(marks, code.length));
  const drawPegs = (/** @type {(Peg | undefined)[]} */ pegs) =>
    h(
      "span",
      { class: "pegs" },
      pegs.map((peg) => drawPeg(peg)),
    );
  const holes = () => drawPegs(times(code.length, () => undefined));
  const pegsOf = (/** @type {string | undefined} */ line) => {
    const pegs = [...(line ?? "").replace(/\s/g, "")].map((symbol) =>
      code.palette.find((peg) => peg.symbol === symbol),
    );
    return pegs.length === code.length && pegs.every(Boolean) ? pegs : undefined;
  };

  const rows = code.rows.map(({ pegs, marks, disputed }, index) =>
    row(index + 1, drawPegs(pegs), marks, disputed ? "disputed" : index === code.rows.length - 1 && "latest"),
  );
  const composer = play && code.composing ? compose(code, play) : undefined;
  const next = composer ? [row(rows.length + 1, composer.pegs, null, "composing")] : [];
  const capacity = Math.min(code.capacity ?? MOST_ROWS, MOST_ROWS);
  const list = h("ol");
  const showRows = (/** @type {HTMLElement[]} */ coming) => {
    const used = rows.length + coming.length;
    const unused = times(capacity - used, (index) => row(used + index + 1, holes(), null, "unused"));
    fill(list, [...rows, ...coming].slice(-MOST_ROWS), unused);
  };
  showRows(next);

  const hidden = () => times(code.length, () => h("span", { class: "peg hidden", "aria-hidden": "true" }, "?"));
  const secret = h(
    "div",
    { class: "secret", role: "group", "aria-label": t("secret") },
    code.secret?.map((peg) => drawPeg(peg)) ?? hidden(),
  );
  const legend = code.legend.map(({ mark, meaning }) => h("li", {}, drawMarks([mark], 1), meaning));
  const widget = h(
    "div",
    { class: "code", "--length": code.length },
    h("div", { class: "rows" }, secret, list),
    h("div", { class: "side" }, legend.length > 0 && h("ul", { class: "legend" }, legend), composer?.palette),
  );
  return withExtras(widget, {
    controls: composer?.controls,
    showMoves({ best, played }) {
      if (composer) return composer.suggest(pegsOf(best));
      /** @type {(line: string | undefined, name: string) => HTMLElement[]} */
      const shown = (line, name) => {
        const pegs = pegsOf(line);
        return pegs ? [row(rows.length + 1, drawPegs(pegs), null, name)] : [];
      };
      showRows([...shown(played, "played"), ...shown(best, "best")]);
    },
  });
}

/** Dark figures go on a light peg. @param {string} rgb */
function isLight(rgb) {
  const [red, green, blue] = [1, 3, 5].map((place) => parseInt(rgb.slice(place, place + 2), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue > 145;
}

/**
 * @param {Peg} [peg] Without one it is a hole.
 * @param {() => void} [action]
 */
export function drawPeg(peg, action) {
  const attributes = {
    class: classes("peg", !peg && "hole", peg && !peg.rgb && "digit", peg?.rgb && isLight(peg.rgb) && "light"),
    "--colour": peg?.rgb,
    title: peg?.name,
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
  /** @type {Peg[]} */
  const chosen = [];
  /** @type {(Peg | undefined)[]} */
  let suggested = [];
  const pegs = h("span", { class: "pegs" });
  const show = () => {
    const holes = times(code.length, (place) => drawPeg(chosen[place] ?? suggested[place]));
    holes.forEach((hole, place) => hole.classList.toggle("best", !chosen[place] && Boolean(suggested[place])));
    fill(pegs, holes);
    submit.disabled = row().length < code.length;
  };
  // Advice can be played as it stands.
  const row = () => (chosen.length > 0 ? chosen : suggested);
  const submit = button(
    [icon("tick"), t("try-code")],
    () =>
      play(
        row()
          .map((peg) => peg?.symbol)
          .join(""),
      ),
    { class: "button primary" },
  );
  const erase = iconButton("erase", t("erase"), () => chosen.pop() && show(), { class: "button" });
  const choices = code.palette.map((peg) =>
    drawPeg(peg, () => chosen.length < code.length && chosen.push(peg) && show()),
  );
  show();
  return {
    pegs,
    palette: h("div", { class: "palette" }, choices),
    controls: h("div", { class: "composing-controls" }, erase, submit),
    /** @param {(Peg | undefined)[]} advice */
    suggest(advice = []) {
      suggested = advice;
      show();
    },
  };
}
