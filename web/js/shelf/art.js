// The picture on a box: a piece of the game itself, or its emblem.

import { backend } from "../backend/index.js";
import { fill, h } from "../dom.js";
import { language } from "../words.js";
import { drawEmblem } from "../widgets/emblems.js";
import { drawWidget } from "../widgets/index.js";

/** @import { GameSummary, Panel } from "../types.js" */

/** @type {Record<string, Promise<Record<string, Panel>>>} */
const coversByLanguage = {};

/** @param {GameSummary} game */
export function boxArt(game) {
  const art = h("div", { class: "art", "aria-hidden": "true", inert: true });
  coversByLanguage[language()] ??= backend.get("covers").catch(() => ({}));
  coversByLanguage[language()].then((covers) => {
    const panel = covers[game.name];
    const picture = h(
      "div",
      { class: "picture" },
      game.emblem ? drawEmblem(game.emblem) : panel && drawWidget(panel, {}),
    );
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
