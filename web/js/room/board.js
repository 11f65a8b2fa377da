// The table itself: a scene's panels, as large as the screen allows.

import { classes, h, keepingFocus } from "../dom.js";
import { drawWidget } from "../widgets/index.js";

/** @import { Handlers, Hint, Panel } from "../types.js" */

/** A table's font size, in rem. Below `cramped` it had better scroll, and is then at most `scrolling`. */
const SIZES = { least: 0.8, most: 1.8, upright: 1.35, cramped: 0.92, scrolling: 1.15 };
const HALVINGS = 5;

/** The ways of setting panels out, each with how much it is preferred. */
const FLOWS = { stack: 1.1, rows: 1, columns: 0.97 };

export class Board {
  element = h("div", { class: "board" });
  /** @type {Map<string, HTMLElement>} */
  #drawn = new Map();
  /** The kinds of panel for which the size was chosen. */
  #shape = "";
  /** How many of the first panels must be seen without scrolling. */
  #inView = 0;

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(this.element, { box: "border-box" });
  }

  /**
   * Panels that have not changed stay as they are, with whatever is half chosen on them.
   * @param {Panel[]} panels
   * @param {Handlers} handlers
   * @param {{position: number, moved: boolean}} moment
   */
  show(panels, handlers, { position, moved }) {
    const drawn = new Map();
    panels.forEach((panel, index) => {
      const key = JSON.stringify([
        index,
        panel,
        Boolean(handlers.play),
        Boolean(handlers.markers),
        panel.fresh && position,
      ]);
      drawn.set(key, this.#drawn.get(key) ?? drawPanel(panel, handlers, moved));
    });
    this.#drawn = drawn;
    keepingFocus(this.element, () => this.#arrange([...drawn.values()]));
    const shape = panels.map((panel) => panel.widget).join();
    // The size is kept while it serves, so that the pieces do not jump from move to move.
    if (shape !== this.#shape || !this.#fits()) this.#fit();
    this.#shape = shape;
  }

  /** Colours the parts that a hint has valued, or clears them. @param {Hint | null} hint */
  showHeat(hint) {
    for (const part of /** @type {NodeListOf<HTMLElement>} */ (this.element.querySelectorAll("[data-play]"))) {
      const line = part.dataset.play ?? "";
      part.classList.toggle("hinted", hint?.heat[line] !== undefined);
      part.classList.toggle("best", hint?.moves[0]?.play === line);
      part.style.setProperty("--worth", String(hint?.heat[line] ?? 0));
    }
  }

  /** Moves no panel that is in place already, as that would restart its animation. @param {HTMLElement[]} panels */
  #arrange(panels) {
    for (const old of [...this.element.children]) if (!panels.some((panel) => panel === old)) old.remove();
    panels.forEach((panel, index) => {
      if (this.element.children[index] !== panel)
        this.element.insertBefore(panel, this.element.children[index] ?? null);
    });
  }

  /** Takes whichever flow lets the panels be largest, with a leaning to the tidier ones. */
  #fit() {
    if (!this.element.isConnected) return;
    const panels = [...this.element.children];
    const most = this.element.clientWidth < this.element.clientHeight ? SIZES.upright : SIZES.most;
    this.#inView = panels.length;
    this.element.classList.remove("cramped");
    const tried = Object.entries(FLOWS).map(([flow, leaning]) => ({
      flow,
      leaning,
      size: this.#largestSize(flow, most),
    }));
    const [best] = tried
      .filter(({ size }) => size >= SIZES.cramped)
      .sort((a, b) => b.size * b.leaning - a.size * a.leaning);
    if (best) return this.#set(best.flow, best.size);
    // What can be played on stays in view at a good size, and the rest is a scroll away.
    this.element.classList.add("cramped");
    this.#inView =
      1 +
      Math.max(
        0,
        panels.findLastIndex((panel) => panel.querySelector("button, [data-play]")),
      );
    this.#set("rows", this.#largestSize("rows", SIZES.scrolling));
  }

  /** @type {(flow: string, most: number) => number} */
  #largestSize(flow, most) {
    let { least } = SIZES;
    this.#set(flow, most);
    if (this.#fits()) return most;
    for (let halving = 0; halving < HALVINGS; halving++) {
      const size = (least + most) / 2;
      this.#set(flow, size);
      if (this.#fits()) least = size;
      else most = size;
    }
    return least;
  }

  /** @type {(flow: string, size: number) => void} */
  #set(flow, size) {
    this.element.dataset.flow = flow;
    this.element.style.fontSize = `${size}rem`;
  }

  /** Offsets are used since, unlike the scroll size, they ignore pieces in mid-flight. */
  #fits() {
    const { clientWidth, clientHeight, children } = this.element;
    const margin = parseFloat(getComputedStyle(this.element).paddingBottom) - 1;
    return /** @type {HTMLElement[]} */ ([...children]).every((panel, index) => {
      const sheet = panel.querySelector(".sheet");
      const narrowEnough =
        panel.offsetLeft + panel.offsetWidth <= clientWidth - margin &&
        (!sheet || sheet.scrollWidth <= sheet.clientWidth);
      return narrowEnough && (index >= this.#inView || panel.offsetTop + panel.offsetHeight <= clientHeight - margin);
    });
  }
}

/**
 * @param {Panel} panel
 * @param {Handlers} handlers
 * @param {boolean} moved
 */
function drawPanel(panel, handlers, moved) {
  const name = classes("panel", moved && "moved", moved && panel.fresh && "fresh");
  return h(
    "section",
    { class: name, "aria-label": panel.title },
    panel.title && h("h2", {}, panel.title),
    drawWidget(panel, handlers),
  );
}
