// Boards of cells: noughts and crosses, a sea, numbers that light up, and tickets.

import { icon } from "../chrome.js";
import { button, classes, h, svg, times } from "../dom.js";
import { t } from "../words.js";

/** @import { Cell, Grid, Handlers } from "../types.js" */

/** Whether pieces are laid downwards. It lasts from one piece to the next. */
let turned = false;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const STROKES = { cross: "M22 22L78 78M78 22L22 78", nought: "M50 20a30 30 0 1 0 .1 0" };

/**
 * @param {Grid} grid
 * @param {Handlers} handlers
 */
export function drawGrid(grid, handlers) {
  const cells = grid.rows.map((row, y) => row.map((cell, x) => drawCell(grid, cell, y, x)));
  const labelled = grid.row_labels.length > 0;
  const label = (/** @type {string} */ text, /** @type {string} */ role) =>
    h("span", { class: "coordinate", role }, h("span", {}, text));
  const row = (/** @type {HTMLElement[]} */ parts) => h("div", { role: "row" }, parts);
  const corner = labelled ? [label("", "gridcell")] : [];
  const whole = h(
    "div",
    {
      class: classes("grid", grid.style === "board" ? "numbers" : grid.style, labelled && "labelled"),
      role: "grid",
      "--columns": Math.max(1, grid.rows[0]?.length ?? 0),
    },
    grid.column_labels.length > 0 && row([...corner, ...grid.column_labels.map((text) => label(text, "columnheader"))]),
    cells.map((line, y) => row(labelled ? [label(grid.row_labels[y], "rowheader"), ...line] : line)),
  );
  if (grid.style === "ticket" && handlers.markers) coverByHand(grid, cells, handlers.markers);
  if (whole.querySelector(".coverable")) moveByArrows(whole, cells);
  if (!handlers.play || !grid.rows.flat().some((cell) => cell.play || cell.play_turned)) return whole;
  moveByArrows(whole, cells);
  return h("div", { class: "with-controls" }, whole, offerMoves(grid, cells, handlers.play));
}

/**
 * @param {Grid} grid
 * @param {Cell} cell
 * @param {number} y
 * @param {number} x
 */
function drawCell(grid, cell, y, x) {
  const place = `${grid.column_labels[x] ?? ""}${grid.row_labels[y] ?? ""}`;
  const heat = cell.heat === undefined ? "" : `${Math.round(100 * cell.heat)}%`;
  const attributes = {
    class: classes(
      "cell",
      cell.face,
      cell.lit && "lit",
      cell.marked && "marked",
      heat && "heated",
      ...hull(grid, y, x),
    ),
    role: "gridcell",
    "aria-label": [place, spoken(cell), heat].filter(Boolean).join(", "),
    "--heat": cell.heat,
  };
  if (cell.face !== "cross" && cell.face !== "nought") return h("span", attributes, h("i", {}, cell.number));
  return h(
    "span",
    attributes,
    svg("svg", { viewBox: "0 0 100 100" }, svg("path", { d: STROKES[cell.face], pathLength: 1 })),
  );
}

/** @param {Cell} cell */
function spoken({ face, lit, number = 0 }) {
  if (face !== "number") return t(`piece-${face}`);
  return lit ? t("piece-lit", { number }) : String(number);
}

/**
 * The sides on which a ship's cell goes on into another, so that hulls are drawn whole.
 * A scene does not say where touching ships end, so each cell is taken to lie along its longer run.
 * @param {Grid} grid
 * @param {number} y
 * @param {number} x
 */
function hull({ rows }, y, x) {
  /** @type {(y: number, x: number) => string | undefined} */
  const kind = (y, x) => (rows[y]?.[x]?.face === "hit" ? "ship" : rows[y]?.[x]?.face);
  const own = kind(y, x);
  if (own !== "ship" && own !== "sunk") return [];
  /** @type {(y: number, x: number, dy: number, dx: number) => number} */
  const run = (y, x, dy, dx) => (kind(y + dy, x + dx) === own ? 1 + run(y + dy, x + dx, dy, dx) : 0);
  /** @type {(y: number, x: number) => boolean} */
  const liesAcross = (y, x) => run(y, x, 0, -1) + run(y, x, 0, 1) >= run(y, x, -1, 0) + run(y, x, 1, 0);
  const across = liesAcross(y, x);
  const sides = across ? { west: [y, x - 1], east: [y, x + 1] } : { north: [y - 1, x], south: [y + 1, x] };
  return Object.entries(sides).map(([side, [y, x]]) => kind(y, x) === own && liesAcross(y, x) === across && side);
}

/**
 * Makes the grid one stop for Tab, within which the arrows move and Enter or Space chooses.
 * @param {HTMLElement} whole
 * @param {HTMLElement[][]} cells
 */
function moveByArrows(whole, cells) {
  cells.forEach((row, y) =>
    row.forEach((cell, x) => {
      cell.tabIndex = x + y === 0 ? 0 : -1;
      cell.addEventListener("focus", () => {
        whole.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
        cell.tabIndex = 0;
      });
      cell.addEventListener("keydown", (event) => {
        const step = ARROWS[event.key];
        if (step) cells[y + step[0]]?.[x + step[1]]?.focus();
        else if (event.key === "Enter" || event.key === " ") cell.click();
        else return;
        event.preventDefault();
      });
    }),
  );
}

/**
 * Lets cells be chosen, and returns the button that turns the piece being placed, if there is one.
 * @param {Grid} grid
 * @param {HTMLElement[][]} cells
 * @param {(line: string) => void} play
 */
function offerMoves(grid, cells, play) {
  const length = grid.piece ?? 0;
  const downwards = () => turned && length > 1;
  const lineOf = (/** @type {Cell} */ cell) => (downwards() ? cell.play_turned : cell.play);
  /** @param {(element: HTMLElement, cell: Cell, y: number, x: number) => void} visit */
  const eachCell = (visit) =>
    cells.forEach((row, y) => row.forEach((element, x) => visit(element, grid.rows[y][x], y, x)));
  const showLines = () =>
    eachCell((element, cell) => {
      if (lineOf(cell)) element.dataset.play = lineOf(cell);
      else delete element.dataset.play;
    });
  const clearPreview = () => eachCell((element) => element.classList.remove("move-preview"));
  eachCell((element, cell, y, x) => {
    element.addEventListener("click", () => element.dataset.play && play(element.dataset.play));
    if (length === 0) return;
    const showPreview = () => {
      clearPreview();
      const covered = times(length, (step) => (downwards() ? cells[y + step]?.[x] : cells[y][x + step]));
      if (lineOf(cell)) covered.forEach((part) => part?.classList.add("move-preview"));
    };
    for (const name of ["pointerenter", "focus"]) element.addEventListener(name, showPreview);
    for (const name of ["pointerleave", "blur"]) element.addEventListener(name, clearPreview);
  });
  showLines();
  if (length < 2) return null;
  const caption = h("span", {}, t(turned ? "lying-down" : "lying-across"));
  const turn = () => {
    turned = !turned;
    caption.textContent = t(turned ? "lying-down" : "lying-across");
    showLines();
  };
  return button([icon("turn"), caption], turn);
}

/**
 * Hides what is drawn until the player covers it. Only a number that is out can be covered.
 * @param {Grid} grid
 * @param {HTMLElement[][]} cells
 * @param {NonNullable<Handlers["markers"]>} markers
 */
function coverByHand(grid, cells, markers) {
  const ticket = grid.rows[0].map((cell) => cell.number ?? "").join(".");
  grid.rows.flat().forEach((cell, index) => {
    if (cell.face !== "number") return;
    const [element, key] = [cells.flat()[index], `${ticket}:${cell.number}`];
    const show = () => {
      element.classList.toggle("lit", markers.has(key));
      element.setAttribute("aria-label", spoken({ ...cell, lit: markers.has(key) }));
    };
    // A new round uncovers them all.
    if (!cell.lit && markers.has(key)) markers.set(key, false);
    element.classList.remove("marked");
    element.classList.add("coverable");
    element.addEventListener("click", () => {
      if (cell.lit) markers.set(key, !markers.has(key));
      else element.animate({ opacity: [1, 0.3, 1] }, 250);
      show();
    });
    show();
  });
}
