// Draws any widget of a scene. All are sized in em, so one font size scales a whole table.

import { h } from "../dom.js";
import { drawCards } from "./cards.js";
import { drawCode } from "./code.js";
import { drawDice } from "./dice.js";
import { drawFigure } from "./figure.js";
import { drawGrid } from "./grid.js";
import { drawBanner, drawLetters, drawMatches, drawReels, drawRing, drawWord } from "./pieces.js";
import { drawRiver } from "./river.js";
import { drawBars, drawSheet } from "./sheet.js";

/**
 * @param {import("../types.js").Panel} panel
 * @param {import("../types.js").Handlers} handlers
 * @returns {Element}
 */
export function drawWidget(panel, handlers) {
  switch (panel.widget) {
    case "note":
      return h("p", { class: "note" }, panel.text);
    case "banner":
      return drawBanner(panel);
    case "bars":
      return drawBars(panel);
    case "cards":
      return drawCards(panel, handlers);
    case "code":
      return drawCode(panel, handlers);
    case "dice":
      return drawDice(panel, handlers);
    case "figure":
      return drawFigure(panel);
    case "grid":
      return drawGrid(panel, handlers);
    case "letters":
      return drawLetters(panel, handlers);
    case "matches":
      return drawMatches(panel, handlers);
    case "reels":
      return drawReels(panel);
    case "ring":
      return drawRing(panel, handlers);
    case "river":
      return drawRiver(panel, handlers);
    case "sheet":
      return drawSheet(panel, handlers);
    case "word":
      return drawWord(panel, handlers);
  }
}
