// The picture on a box: a piece of the game itself, or else its shelf's emblem.

import { backend } from "../backend/index.js";
import { fill, h, svg } from "../dom.js";
import { language } from "../words.js";
import { drawWidget } from "../widgets/index.js";

/** @import { GameSummary, Panel } from "../types.js" */

const STOPWATCH = "M24 44a17 17 0 1 0 0-34 17 17 0 0 0 0 34M19 4h10M24 4v6M24 27l7-9M37 13l3-3";
const MAGNIFIER = "M20 34a14 14 0 1 0 0-28 14 14 0 0 0 0 28M30 30l13 13M12 20a8 8 0 0 1 8-8";
const STAR = "M24 5l6 13 13 1-10 10 3 14-12-8-12 8 3-14L5 19l13-1z";

/** @type {Record<string, string>} */
const EMBLEMS = { reflexes: STOPWATCH, deduction: MAGNIFIER };

/** @type {Record<string, Promise<Record<string, Panel>>>} */
const coversByLanguage = {};

/** @param {GameSummary} game */
export function boxArt(game) {
  const art = h("div", { class: "art", "aria-hidden": "true", inert: true });
  coversByLanguage[language()] ??= backend.get("covers").catch(() => ({}));
  coversByLanguage[language()].then((covers) => {
    const panel = covers[game.name];
    const emblem = () =>
      svg("svg", { class: "emblem", viewBox: "0 0 48 48" }, svg("path", { d: EMBLEMS[game.family] ?? STAR }));
    const picture = h("div", { class: "picture" }, panel ? drawWidget(panel, {}) : emblem());
    fill(art, picture);
    new ResizeObserver(() => {
      const scale = Math.min(
        (0.84 * art.clientWidth) / picture.offsetWidth,
        (0.84 * art.clientHeight) / picture.offsetHeight,
      );
      picture.style.setProperty("--scale", String(Math.min(scale, 1.4)));
    }).observe(art);
  });
  return art;
}
