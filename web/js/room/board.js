// The table itself: a scene's panels, as large as the screen allows.

import { classes, h, keepingFocus } from "../dom.js";
import { drawWidget } from "../widgets/index.js";
import { extras } from "../widgets/part.js";

/** @import { Handlers, Panel } from "../types.js" */

/** A table's font size, in rem. Below `cramped` optional notes are put away, and below `tight` all that can be. */
const SIZES = { least: 0.7, most: 1.8, upright: 1.35, cramped: 1, tight: 0.8 };
const HALVINGS = 5;

/** The ways of setting panels out, each with how much it is preferred. */
const FLOWS = { stack: 1.1, rows: 1, columns: 0.97 };

export class Board {
  element = h("div", { class: "board" });
  /** @type {Map<string, HTMLElement>} */
  #drawn = new Map();
  /** The kinds of panel for which the size was chosen. */
  #shape = "";

  constructor() {
    new ResizeObserver(() => this.#keepingScroll(() => this.#fit())).observe(this.element, { box: "border-box" });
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
    const wasHidden = [...this.element.children].map((panel) => panel.hasAttribute("hidden"));
    const optional = [...drawn.values()].map((panel) => panel.matches(".optional"));
    [...drawn.values()].forEach((panel, index) => (panel.hidden = optional[index] && Boolean(wasHidden[index])));
    const shape = panels.map((panel, index) => [panel.widget, optional[index]]).join();
    this.#keepingScroll(() => {
      keepingFocus(this.element, () => this.#arrange([...drawn.values()]));
      // The size is kept while it serves, so that the pieces do not jump from move to move.
      if (shape !== this.#shape || !this.#fits()) this.#fit();
    });
    this.#shape = shape;
  }

  /** A long sheet stays where its reader left it. @param {() => void} change */
  #keepingScroll(change) {
    const { scrollTop = 0, scrollLeft = 0 } = this.element.querySelector(".sheet") ?? {};
    change();
    this.element.querySelector(".sheet")?.scrollTo(scrollLeft, scrollTop);
  }

  /** The buttons that a widget on show brings with it. */
  controls() {
    return this.#extras().find((offered) => offered.controls)?.controls;
  }

  /**
   * Draws advice, or a move beside a better one. With nothing, it clears them.
   * @param {{best?: string, played?: string, heat?: Record<string, number>}} moves
   */
  showMoves(moves) {
    for (const part of /** @type {NodeListOf<HTMLElement>} */ (this.element.querySelectorAll("[data-move]"))) {
      const line = part.dataset.move ?? "";
      part.classList.toggle("hinted", moves.heat?.[line] !== undefined);
      part.classList.toggle("best", moves.best === line);
      part.classList.toggle("played", moves.played === line);
      part.style.setProperty("--worth", String(moves.heat?.[line] ?? 0));
    }
    this.#extras().forEach((offered) => offered.showMoves?.(moves));
  }

  #extras() {
    return [...this.#drawn.values()].flatMap((panel) => extras.get(panel.lastElementChild ?? panel) ?? []);
  }

  /** Moves no panel that is in place already, as that would restart its animation. @param {HTMLElement[]} panels */
  #arrange(panels) {
    for (const old of [...this.element.children]) if (!panels.some((panel) => panel === old)) old.remove();
    panels.forEach((panel, index) => {
      if (this.element.children[index] !== panel)
        this.element.insertBefore(panel, this.element.children[index] ?? null);
    });
  }

  #fit() {
    const { element } = this;
    if (!element.isConnected) return;
    element.classList.remove("tight", "scrolling");
    const margin = 2 * parseFloat(getComputedStyle(element).paddingBottom);
    element.style.setProperty("--room", `${element.clientWidth - margin}px`);
    element.style.setProperty("--room-height", `${element.clientHeight - margin}px`);
    element.classList.toggle("wide", element.clientWidth > 1.25 * element.clientHeight);
    const optional = [.../** @type {NodeListOf<HTMLElement>} */ (element.querySelectorAll(".optional"))];
    optional.forEach((panel) => (panel.hidden = false));
    // The least important go first.
    for (const panel of optional.reverse()) {
      if (this.#takeBestFlow(panel.matches(".holds-note") ? SIZES.cramped : SIZES.tight)) return;
      panel.hidden = true;
    }
    if (this.#takeBestFlow(SIZES.tight)) return;
    element.classList.add("tight");
    if (this.#takeBestFlow(SIZES.least)) return;
    element.classList.add("scrolling");
    this.#set("rows", SIZES.tight);
  }

  /** Takes whichever flow lets the panels be largest, with a leaning to the tidier ones. @param {number} least */
  #takeBestFlow(least) {
    const most = this.element.clientWidth < this.element.clientHeight ? SIZES.upright : SIZES.most;
    const [best] = Object.entries(FLOWS)
      .map(([flow, leaning]) => ({ flow, leaning, size: this.#largestSize(flow, least, most) }))
      .filter(({ size }) => size > 0)
      .sort((a, b) => b.size * b.leaning - a.size * a.leaning);
    if (best) this.#set(best.flow, best.size);
    return Boolean(best);
  }

  /** Zero if none fits. @type {(flow: string, least: number, most: number) => number} */
  #largestSize(flow, least, most) {
    const fitsAt = (/** @type {number} */ size) => {
      this.#set(flow, size);
      return this.#fits();
    };
    if (fitsAt(most)) return most;
    if (!fitsAt(least)) return 0;
    for (let halving = 0; halving < HALVINGS; halving++) {
      const size = (least + most) / 2;
      if (fitsAt(size)) least = size;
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
    return /** @type {HTMLElement[]} */ ([...children]).every((panel) => {
      const sheet = panel.querySelector(".sheet");
      return (
        panel.offsetLeft + panel.offsetWidth <= clientWidth - margin &&
        panel.offsetTop + panel.offsetHeight <= clientHeight - margin &&
        (!sheet || sheet.scrollWidth <= sheet.clientWidth)
      );
    });
  }
}

/**
 * @param {Panel} panel
 * @param {Handlers} handlers
 * @param {boolean} moved
 */
export function drawPanel(panel, handlers, moved) {
  const widget = drawWidget(panel, handlers);
  // Whoever is to play on it cannot do without it.
  const optional = panel.optional && !widget.querySelector("[data-play]");
  const kinds = [`holds-${panel.widget}`, optional && "optional", panel.minor && "minor"];
  return h(
    "section",
    { class: classes("panel", ...kinds, moved && "moved", moved && panel.fresh && "fresh"), "aria-label": panel.title },
    panel.title && h("h2", {}, panel.title),
    widget,
  );
}
