// The table on a screen that a whole room reads: each panel has its zone, which never moves.

import { Slot, h } from "../dom.js";
import { drawPanel } from "./board.js";
import { drawCheer } from "./cheer.js";
import { drawRuling } from "./ruling.js";

/** @import { Frame, Handlers, Panel, Ruling, Scene, Zone } from "../types.js" */

export const LARGE_SCREEN = matchMedia("(min-width: 56rem) and (min-height: 32rem) and (min-aspect-ratio: 13/10)");

/** Font sizes, in rem. Below the least, nothing can be read from a sofa. */
const SIZES = { least: 0.5, most: 1.7, step: 0.05 };

/** A longer sheet in the centre goes on in another column. */
const MOST_ROWS = 25;

/** About how many times wider than high one of its rows is. The columns together make a square. */
const ROW_SHAPE = 11;

const RULING_MS = 20_000;

/**
 * A guest with a seat wants their own things large instead.
 * @param {Frame} state
 * @param {Scene} scene
 */
export function isStaged({ host, seats }, { panels }) {
  return LARGE_SCREEN.matches && (host || seats.length === 0) && panels.some((panel) => panel.zone);
}

export class Stage {
  #call = new Slot("zone call");
  #stakes = new Slot("zone stakes");
  #centre = new Slot("zone centre");
  #crowd = new Slot("crowd");
  #standings = new Slot("standings");
  #cheer = new Slot("spotlight");
  #ruling = new Slot("spotlight");
  #rulingTimer = 0;
  #wings = h("div", { class: "zone wings" }, this.#crowd.element, this.#standings.element);
  element = h("div", { class: "stage", hidden: true }, this.#call.element, this.#stakes.element, this.#centre.element);
  /** What stands beside the stage, among the controls. */
  aside = h("div", { class: "stage-aside", hidden: true }, this.#wings, this.#cheer.element, this.#ruling.element);

  constructor() {
    const observer = new ResizeObserver(() => this.#fit());
    [this.element, this.aside].forEach((part) => observer.observe(part));
  }

  /**
   * @param {Scene | null} scene With none, the stage is put away.
   * @param {Handlers} handlers
   * @param {{position: number, moved: boolean}} moment
   */
  show(scene, handlers, { position, moved }) {
    this.element.hidden = this.aside.hidden = !scene;
    /** @type {[Zone, Slot][]} */
    const zones = [
      ["call", this.#call],
      ["stakes", this.#stakes],
      ["centre", this.#centre],
      ["crowd", this.#crowd],
      ["standings", this.#standings],
    ];
    for (const [zone, slot] of zones) {
      const panels = scene?.panels.filter((panel) => panel.zone === zone) ?? [];
      const shown = [panels, Object.values(handlers).map(Boolean), panels.some((panel) => panel.fresh) && position];
      slot.show(shown, () => panels.flatMap(inColumns).map((panel) => drawPanel(panel, handlers, moved)));
    }
    const cheer = scene?.cheer;
    this.#cheer.show(cheer, () => cheer && drawCheer(cheer, true));
    if (moved) this.showRuling(null);
    this.#fit();
  }

  /** It stays until the next move, or for long enough to read. @param {Ruling | null} ruling */
  showRuling(ruling) {
    clearTimeout(this.#rulingTimer);
    this.#ruling.show(ruling, () => ruling && drawRuling(ruling));
    if (!ruling) return;
    this.#rulingTimer = setTimeout(() => this.showRuling(null), RULING_MS);
    fit(this.#ruling.element);
  }

  #fit() {
    if (this.element.hidden) return;
    const centre = this.#centre.element;
    centre.style.setProperty("--room", `${Math.min(centre.clientWidth, 1.1 * centre.clientHeight)}px`);
    if (centre.querySelector(".sheet")) fit(centre);
    else centre.style.fontSize = "";
    [this.#cheer, this.#ruling].forEach((slot) => fit(slot.element));
    // Both if they can be read, else everybody's own things, else the standings.
    const [crowd, standings] = [this.#crowd.element, this.#standings.element];
    crowd.hidden = standings.hidden = false;
    if (fit(this.#wings, 0.9) || !crowd.firstChild) return void fit(this.#wings);
    standings.hidden = true;
    if (fit(this.#wings)) return;
    [crowd.hidden, standings.hidden] = [true, false];
    fit(this.#wings);
  }
}

/**
 * Takes the largest font size at which all that is in `box` is in view, and says whether there is one.
 * @param {HTMLElement} box
 */
function fit(box, least = SIZES.least) {
  const fits = (/** @type {number} */ steps) => {
    box.style.fontSize = `${least + steps * SIZES.step}rem`;
    return box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth;
  };
  let [low, high] = [0, Math.round((SIZES.most - least) / SIZES.step)];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle - 1;
  }
  return fits(low);
}

/** @param {Panel} panel */
function inColumns(panel) {
  if (panel.widget !== "sheet" || panel.rows.length <= MOST_ROWS) return [panel];
  const count = Math.round(Math.sqrt(panel.rows.length / ROW_SHAPE));
  const length = Math.ceil(panel.rows.length / count);
  return Array.from({ length: count }, (_, column) => ({
    ...panel,
    title: column === 0 ? panel.title : null,
    rows: panel.rows.slice(column * length, (column + 1) * length),
  }));
}
