// The review of a finished game.

import { openDialog } from "../chrome.js";
import { button, h } from "../dom.js";
import { t } from "../words.js";
import { Board } from "./board.js";

/** @import { GradedGame, Room, Scene } from "../types.js" */

/** A finished game's decisions, each with its grade and the table as it then stood. */
export class ReviewDialog {
  #board = new Board();

  /**
   * @param {GradedGame} review
   * @param {Room} room
   */
  constructor({ summary, decisions }, room) {
    const several = new Set(decisions.map((decision) => decision.name)).size > 1;
    const items = decisions.map(({ position, name, said, grade, verdict, why }) => {
      const choose = () => {
        items.forEach((other) => other.setAttribute("aria-pressed", String(other === item)));
        room.send({ type: "recall", position });
      };
      const parts = [
        h("b", {}, several ? `${name}: ${said}` : said),
        h("span", { class: `grade ${grade}` }, verdict),
        h("small", {}, why),
      ];
      const item = button(parts, choose, { class: "suggestion" });
      return item;
    });
    const list = h("div", { class: "decisions" }, items);
    const dialog = openDialog(
      t("review"),
      summary.map((line) => h("p", {}, line)),
      items.length > 0 && h("div", { class: "review" }, this.#board.element, list),
    );
    dialog.classList.add("wide");
    items[
      Math.max(
        0,
        decisions.findIndex((decision) => decision.grade !== "best"),
      )
    ]?.click();
  }

  /** @type {(scene: Scene, position: number) => void} */
  recall(scene, position) {
    this.#board.show(scene.panels, {}, { position, moved: false });
  }
}
