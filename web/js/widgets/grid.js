// Boards of cells: noughts and crosses, a sea, numbers that light up, and tickets.

import { icon } from "../chrome.js";
import { button, classes, h, svg, times } from "../dom.js";
import { t } from "../words.js";
import { withExtras } from "./part.js";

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
      class: classes(
        "grid",
        grid.style === "board" ? "numbers" : grid.style,
        labelled && "labelled",
        grid.piece !== null && "placing",
      ),
      role: "grid",
      "--columns": Math.max(1, grid.rows[0]?.length ?? 0),
    },
    grid.column_labels.length > 0 && row([...corner, ...grid.column_labels.map((text) => label(text, "columnheader"))]),
    cells.map((line, y) => row(labelled ? [label(grid.row_labels[y], "rowheader"), ...line] : line)),
  );
  if (grid.style === "ticket" && handlers.markers) coverByHand(grid, cells, handlers.markers);
  if (whole.querySelector(".coverable")) moveByArrows(whole, cells);
  if (!handlers.play || !grid.rows.flat().some((cell) => cell.play || cell.play_turned)) return whole;
  whole.classList.add("playable");
  moveByArrows(whole, cells);
  return withExtras(whole, { controls: offerMoves(grid, cells, handlers) });
}

/**
 * @param {Grid} grid
 * @param {Cell} cell
 * @param {number} y
 * @param {number} x
 */
function drawCell(grid, cell, y, x) {
  const [column, row] = [grid.column_labels[x] ?? "", grid.row_labels[y] ?? ""];
  // The letter comes first, whichever side has the letters.
  const place = /^\d/.test(column) ? row + column : column + row;
  const heat = typeof cell.heat === "number" ? `${Math.round(100 * cell.heat)}%` : "";
  const attributes = {
    class: classes(
      "cell",
      cell.face,
      "lit" in cell && cell.lit && "lit",
      cell.marked && "marked",
      heat && "heated",
      ...(cell.joins ?? []),
    ),
    role: "gridcell",
    "aria-label": [place, spoken(cell), heat].filter(Boolean).join(", "),
    "data-move": cell.play,
    "--heat": cell.heat,
  };
  if (cell.face === "hit" && "number" in cell) return h("span", attributes, h("i"), h("b", {}, cell.number));
  if (cell.face !== "cross" && cell.face !== "nought")
    return h("span", attributes, h("i", {}, "number" in cell && cell.number));
  return h(
    "span",
    attributes,
    svg("svg", { viewBox: "0 0 100 100" }, svg("path", { d: STROKES[cell.face], pathLength: 1 })),
  );
}

/** @param {Cell} cell */
function spoken(cell) {
  if (cell.face === "hit" && "number" in cell) return t("piece-hit-on", { length: cell.number });
  if (cell.face !== "number") return t(`piece-${cell.face}`);
  return cell.lit ? t("piece-lit", { number: cell.number }) : String(cell.number);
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
 * @param {Handlers} handlers
 */
function offerMoves(grid, cells, { play, propose }) {
  const length = grid.piece ?? 0;
  const downwards = () => turned && length > 1;
  const lineOf = (/** @type {Cell} */ cell) => (downwards() ? cell.play_turned : cell.play);
  /** @param {(element: HTMLElement, cell: Cell, y: number, x: number) => void} visit */
  const eachCell = (visit) =>
    cells.forEach((row, y) => row.forEach((element, x) => visit(element, grid.rows[y][x], y, x)));
  const showLines = () =>
    eachCell((element, cell) => {
      const line = lineOf(cell);
      if (line) element.dataset.play = element.dataset.move = line;
      else delete element.dataset.play;
    });
  const clearPreview = () => eachCell((element) => element.classList.remove("move-preview"));
  eachCell((element, cell, y, x) => {
    const covered = () =>
      times(length, (step) => (downwards() ? cells[y + step]?.[x] : cells[y][x + step])).filter(Boolean);
    element.addEventListener("click", () => {
      const line = lineOf(cell);
      // On a piece that is down already, the same line takes it back.
      if (line && grid.last_piece && cell.face === "empty") propose?.(covered(), line, t("place-and-start"));
      else if (line) play?.(line);
    });
    if (length === 0) return;
    const showPreview = () => {
      clearPreview();
      if (lineOf(cell) && cell.face === "empty") covered().forEach((part) => part.classList.add("move-preview"));
    };
    for (const name of ["pointerenter", "focus"]) element.addEventListener(name, showPreview);
    for (const name of ["pointerleave", "blur"]) element.addEventListener(name, clearPreview);
  });
  showLines();
  if (length < 2) return undefined;
  const caption = h("span", {}, t(turned ? "lying-down" : "lying-across"));
  const turn = () => {
    turned = !turned;
    caption.textContent = t(turned ? "lying-down" : "lying-across");
    showLines();
  };
  return button([icon("turn"), caption], turn);
}

/**
 * Lets the numbers of a drawn grid be tapped, and returns the way to show which are picked.
 * @param {HTMLElement} whole
 * @param {(number: number) => void} tap
 */
export function pickNumbers(whole, tap) {
  const cells = [...whole.children].map((row) => /** @type {HTMLElement[]} */ ([...row.children]));
  whole.classList.add("picking");
  moveByArrows(whole, cells);
  for (const cell of cells.flat()) cell.addEventListener("click", () => tap(Number(cell.textContent)));
  return (/** @type {number[]} */ picked) =>
    cells
      .flat()
      .forEach((cell) => cell.setAttribute("aria-selected", String(picked.includes(Number(cell.textContent)))));
}

/**
 * Hides what is drawn until the player covers it. Only a number that is out can be covered.
 * @param {Grid} grid
 * @param {HTMLElement[][]} cells
 * @param {NonNullable<Handlers["markers"]>} markers
 */
function coverByHand(grid, cells, markers) {
  const ticket = grid.rows[0].map((cell) => ("number" in cell ? cell.number : "")).join(".");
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
