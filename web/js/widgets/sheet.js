// Things written on paper: score sheets, notebooks and bar charts.

import { button, classes, h, times } from "../dom.js";
import { t } from "../words.js";
import { part } from "./part.js";

/** @import { Bars, Handlers, Sheet, SheetCell } from "../types.js" */

/** A longer sheet of few columns is set in two halves, side by side, so that its rows can be tall enough to tap. */
const MOST_ROWS_IN_ONE = 12;
const MOST_COLUMNS_IN_HALVES = 4;
const MOST_ROWS_IN_HALVES = 20;

/**
 * @param {Sheet} sheet
 * @param {Handlers} handlers
 */
export function drawSheet({ columns, rows, active }, handlers) {
  const width = Math.max(columns.length, ...rows.map((row) => row.cells.length));
  const heading = (/** @type {string} */ name, /** @type {number} */ column) =>
    h("th", { scope: "col", class: column === active && "active", title: name }, name);
  const line = (/** @type {Sheet["rows"][number]} */ { label, kind, cells, explain }) => {
    if (kind === "heading") return h("tr", { class: kind }, h("th", { colspan: width + 1, scope: "colgroup" }, label));
    const filled = times(width, (column) =>
      drawCell(cells[column] ?? { kind: "empty", play: null }, [label, columns[column]], column === active, handlers),
    );
    const { ask } = handlers;
    const name = explain && ask ? button(label, () => ask(explain), { class: "plain" }) : label;
    return h("tr", { class: kind }, h("th", { scope: "row" }, name), filled);
  };
  const table = (/** @type {Sheet["rows"]} */ rows) =>
    h(
      "table",
      {},
      columns.length > 0 && h("thead", {}, h("tr", {}, h("td"), columns.map(heading))),
      h("tbody", {}, rows.map(line)),
    );
  const middle =
    rows.length > MOST_ROWS_IN_ONE &&
    rows.length <= MOST_ROWS_IN_HALVES &&
    width <= MOST_COLUMNS_IN_HALVES &&
    breakNearMiddle(rows);
  const isTapped = rows.some(({ cells }) => cells.some((cell) => cell.explain || cell.choices || cell.entry));
  if (!middle) return h("div", { class: classes("sheet", isTapped && "tapped") }, table(rows));
  return h(
    "div",
    { class: classes("sheet halves", width > 2 && "crowded"), "--columns": width },
    table(rows.slice(0, middle)),
    table(rows.slice(middle)),
  );
}

/** A sheet may break before a heading or after a total. @param {Sheet["rows"]} rows */
function breakNearMiddle(rows) {
  const allowed = (/** @type {number} */ place) =>
    rows[place].kind === "heading" || (rows[place - 1]?.kind === "total" && rows[place].kind !== "total");
  const offCentre = (/** @type {number} */ place) => Math.abs(place - rows.length / 2);
  const near = [...rows.keys()].filter((place) => allowed(place) && offCentre(place) <= rows.length / 4);
  return near.sort((a, b) => offCentre(a) - offCentre(b))[0];
}

/**
 * @param {SheetCell} cell
 * @param {[string, string | undefined]} headings Of its row and its column.
 * @param {boolean} active
 * @param {Handlers} handlers
 */
function drawCell(cell, [row, column], active, handlers) {
  const [shown, spoken] = contents(cell);
  const { propose } = handlers;
  const label = propose && cell.play ? `${row}: ${spoken}` : spoken;
  /** What is written on a sheet stays there, so it is confirmed. @type {Handlers} */
  const careful = {
    play: propose && ((line) => propose([inside], line, shown ? t("write-in", { value: shown, row }) : row)),
  };
  const title = [column, row].filter(Boolean).join(" · ");
  const opens = opener(cell, title, handlers);
  const inside = opens
    ? button(shown, opens, { class: cell.choices ? "open" : "plain", "aria-label": `${title}: ${spoken}` })
    : cell.play || shown !== spoken
      ? part(careful, cell.play, { "aria-label": label }, shown)
      : h("span", {}, shown);
  return h(
    "td",
    { class: classes(`is-${cell.kind}`, active && "active"), "--share": cell.kind === "share" && cell.value },
    inside,
  );
}

/**
 * What a tap does on a cell that is no move by itself.
 * @param {SheetCell} cell
 * @param {string} title
 * @param {Handlers} handlers
 */
function opener({ choices, entry, explain }, title, { choose, correct, ask }) {
  if (choices && choose) return () => choose(title, choices);
  if (entry && correct) return () => correct(entry);
  return explain && ask ? () => ask(explain) : undefined;
}

/**
 * @param {SheetCell} cell
 * @returns {[string, string]} For the eye, and for a screen reader.
 */
function contents(cell) {
  switch (cell.kind) {
    case "empty":
      return ["", ""];
    case "yes":
      return ["✓", t("piece-yes")];
    case "no":
      return ["×", t("piece-no")];
    case "offer":
      return [cell.value, t("piece-offer", { value: cell.value })];
    case "share":
      return [percent(cell.value), percent(cell.value)];
    default:
      return [cell.value, cell.value];
  }
}

/** Only certainty is none or all. @param {number} share */
function percent(share) {
  if (share < 0.01) return "<1%";
  return share > 0.99 ? ">99%" : `${Math.round(100 * share)}%`;
}

/** @param {Bars} chart */
export function drawBars({ bars }) {
  const longest = Math.max(...bars.map((bar) => bar.size)) || 1;
  const rows = bars.map(({ label, size, caption }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      h("td", { class: "length" }, h("i", { "--share": size / longest })),
      h("td", { class: "is-figure" }, caption),
    ),
  );
  return h("div", { class: "sheet chart" }, h("table", {}, h("tbody", {}, rows)));
}
