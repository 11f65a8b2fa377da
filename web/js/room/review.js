// The review of a finished game: one decision at a time, starting from the costliest.

import { backend } from "../backend/index.js";
import { lineChart } from "../chart.js";
import { iconButton, openDialog, showError, visit } from "../chrome.js";
import { button, fill, h } from "../dom.js";
import { absorbSecondTap } from "../taps.js";
import { t } from "../words.js";
import { Board } from "./board.js";

/** @import { GradedGame, Room, Scene } from "../types.js" */

export class ReviewDialog {
  #board = new Board();
  #caption = h("div", { class: "caption", "aria-live": "polite" });
  #current = 0;

  /**
   * @param {GradedGame} review
   * @param {Room} room
   * @param {number} [position] That of the decision to start from.
   */
  constructor({ summary, decisions }, room, position) {
    this.room = room;
    this.decisions = decisions;
    this.chart = lineChart(
      decisions.map(({ value, unit, grade, counts }) => ({ value, unit, kind: counts ? grade : "forced" })),
      t("value-chart"),
    );
    this.slider = h("input", { type: "range", min: 0, max: decisions.length - 1, "aria-label": t("value-chart") });
    this.slider.addEventListener("input", () => this.#goTo(Number(this.slider.value)));
    const stepper = h(
      "div",
      { class: "stepper" },
      iconButton("back", t("previous-move"), () => this.#goTo(this.#current - 1)),
      h("div", {}, this.chart, this.slider),
      iconButton("next", t("next-move"), () => this.#goTo(this.#current + 1)),
    );
    const told = h(
      "div",
      { class: "summary" },
      summary.map((line) => h("p", {}, line)),
    );
    if (decisions.length === 0) {
      openDialog(t("review"), told);
      return;
    }
    const ways = h(
      "div",
      { class: "choices" },
      button(t("try-again"), () => this.#tryAgain(), { class: "button primary" }),
      button(t("play-on"), () => this.#playOn().catch(showError)),
    );
    const contents = h(
      "div",
      { class: "review" },
      this.#board.element,
      h("div", {}, this.#caption, stepper, ways, told),
    );
    const dialog = openDialog(t("review"), contents);
    dialog.classList.add("whole-screen");
    // It fills the screen, so a phone's Back must close it and not the game.
    const game = `/r/${room.id}`;
    if (backend.path() === game) history.pushState(null, "", backend.href(`${game}/review`));
    dialog.addEventListener("close", () => history.replaceState(null, "", backend.href(game)));
    const losses = decisions.map((decision) => decision.loss);
    const worst = Math.max(...losses);
    // With no slip to show, the last move has the most on the board.
    const usual = worst > 0 ? losses.indexOf(worst) : decisions.length - 1;
    const wanted = decisions.findIndex((decision) => decision.position === position);
    this.#goTo(wanted < 0 ? usual : wanted);
  }

  /** Makes Back return to the decision on show, and gives its position. */
  #leave() {
    const { position } = this.decisions[this.#current];
    history.replaceState(null, "", backend.href(`/r/${this.room.id}/review/${position}`));
    return position;
  }

  #tryAgain() {
    visit(`/r/${this.room.id}/try/${this.#leave()}`);
  }

  async #playOn() {
    absorbSecondTap();
    visit(`/r/${await backend.startGame({ type: "play-on", room: this.room.id, position: this.#leave() })}`);
  }

  /** @type {(scene: Scene, position: number) => void} */
  recall(scene, position) {
    const { play, best, position: wanted } = this.decisions[this.#current];
    if (position !== wanted) return;
    this.#board.show(scene.panels, {}, { position, moved: false });
    this.#board.showMoves({ best, played: play === best ? undefined : play });
  }

  /** @param {number} index */
  #goTo(index) {
    const { decisions } = this;
    if (!decisions[index]) return;
    const { position, name, said, best_said, grade, verdict, why, counts, loss } = decisions[index];
    const several = decisions.some((other) => other.name !== name);
    this.#current = index;
    this.slider.value = String(index);
    this.chart.querySelectorAll("circle").forEach((dot, place) => dot.classList.toggle("current", place === index));
    fill(
      this.#caption,
      h(
        "p",
        {},
        h("b", {}, t("move-of", { number: index + 1, count: decisions.length }), several && ` · ${name}`),
        h("span", { class: `grade ${counts ? grade : "forced"}` }, counts ? verdict : t("forced")),
      ),
      h(
        "p",
        {},
        h("span", { class: loss > 0 ? "key played" : "key best" }, t("played", { move: said })),
        loss > 0 && h("span", { class: "key best" }, t("better", { move: best_said })),
      ),
      h("small", {}, why),
    );
    this.room.send({ type: "recall", position });
  }
}
