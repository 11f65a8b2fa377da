// Below or beside the table: one line of news, what the turn needs, and a row of buttons that never moves.

import { chips } from "../chrome.js";
import { Slot, button, fill, h, keepingFocus } from "../dom.js";
import { settle } from "../taps.js";
import { t } from "../words.js";
import { drawActions } from "./actions.js";
import { drawEnding } from "./ending.js";
import { entryList } from "./entries.js";
import { joinLink } from "./invitation.js";
import { News } from "./news.js";
import { drawPrompt } from "./prompt.js";
import { claimButtons, joinForm, waysIn } from "./seating.js";
import { moreTools, toolButtons } from "./tools.js";

/** @import { Pace, Frame, TableFrame, Room } from "../types.js" */

/** @type {Pace[]} */
const PACES = ["manual", "slow", "steady", "fast"];

/** In a game without decisions, so many of its tools stay in view. */
const TOOLS_IN_VIEW = 2;

/** An ending takes no tap for this long, since the last one was meant for the game. */
const ENDING_MS = 900;

export class Controls {
  #turn = new Slot("turn");
  #tools = new Slot("choices tools");
  #actions = new Slot("actions");
  /** The main button of the moment, or else the question. */
  #main = h("div", { class: "main-action" });
  #usual = new Slot("usual");
  #join = new Slot("latecomer");
  #claims = new Slot("choices claims");
  #joinLink = new Slot("join-link");
  #phase = "";
  #turnKind = "";

  /**
   * @param {Room} room
   * @param {HTMLElement} aside What a large screen shows between the news and the inputs.
   */
  constructor(room, aside) {
    this.room = room;
    this.news = new News(room);
    const slots = [this.#join, this.#claims, this.#tools, this.#turn].map((slot) => slot.element);
    const row = h("div", { class: "action-row" }, this.#actions.element, this.#main);
    this.element = h(
      "aside",
      { class: "controls" },
      this.news.log,
      this.news.line,
      aside,
      this.#joinLink.element,
      h("div", { class: "inputs" }, slots),
      row,
    );
    this.#turn.element.addEventListener("click", () => this.#keepHeight());
  }

  /**
   * @param {Frame} state
   * @param {TableFrame} table
   */
  show(state, table) {
    const { scene, phase, can } = table;
    const turn = this.#turn.element;
    const paced =
      state.host && phase !== "over" && (state.seats.length === 0 || !state.decisions) && state.family !== "reflexes";
    const ending = phase === "over" && [scene.ending, scene.tools, can, state.players, table.daily];
    const shown = scene.prompt
      ? [table.stamp, scene.prompt]
      : [paced && state.pace, table.conflict, table.failure, ending];
    this.#turn.show(shown, () => this.#drawTurn(state, table, paced));
    // At a real table no computer moves in between, so each kind of entry can have its own height, as each board does.
    const kind = JSON.stringify([
      phase === "over" || phase === "conflict",
      scene.panels.map((panel) => panel.widget),
      state.mode === "assist" && scene.prompt?.forms.map((form) => form.label),
      state.mode === "assist" && !state.decisions && scene.prompt?.choices.length,
    ]);
    if (kind !== this.#turnKind) turn.style.minHeight = "";
    this.#turnKind = kind;
    this.#keepHeight();
    if (phase === "over" && this.#phase !== "over" && this.#phase) settle(this.element, ENDING_MS);
    this.#phase = phase;

    const { byName, free } = waysIn(state);
    this.#join.show(byName, () => byName && joinForm(this.room));
    this.#claims.show(free, () => claimButtons(free, this.room));
    const showsTools = !state.decisions && phase !== "over";
    this.#tools.show(
      showsTools && scene.tools,
      () =>
        showsTools && [
          toolButtons(scene.tools.slice(0, TOOLS_IN_VIEW), this.room),
          scene.tools.length > TOOLS_IN_VIEW && moreTools(this.room),
        ],
    );
    this.#actions.show([can, phase === "over", state.coaching, state.seats, table.daily?.counts], () =>
      drawActions(state, table, this.room),
    );
    this.element.style.setProperty("--actions-width", `calc(${this.#actions.element.offsetWidth}px + 0.8rem)`);
    this.#joinLink.show(state.open, () => state.open && joinLink(this.room.id));
    this.#showUsual(state, table);
  }

  /** The turn keeps the height that it has needed, or the board above it would jump at every move. */
  #keepHeight() {
    const turn = this.#turn.element;
    turn.style.minHeight = `${turn.offsetHeight}px`;
  }

  /** Puts `controls` in the main place, or with none what is usually there. @param {HTMLElement} [controls] */
  offer(controls = this.#usual.element) {
    if (this.#main.firstChild !== controls) keepingFocus(this.#main, () => fill(this.#main, controls));
  }

  /** Lets typing begin anywhere on the page. */
  focusEntry() {
    const entry = /** @type {HTMLInputElement | null} */ (this.element.querySelector(".entry input"));
    entry?.form?.classList.remove("folded");
    entry?.focus();
  }

  /** @type {(state: Frame, table: TableFrame) => void} */
  #showUsual({ host, players, seats, mode }, { scene: { prompt, pause }, question, asked, seat }) {
    const names = players.flatMap((player) => (player.moving ? [player.name] : [])).join(", ");
    // Where people share the screen, it must say whom it asks.
    const name = mode === "play" && seats.length > 1 && seat !== null && players[seat - 1]?.name;
    const words = question ?? prompt?.question ?? "";
    const [asking, label] = [
      prompt && (name && !words.includes(name) ? `${name} · ${words}` : words),
      host && pause?.label,
    ];
    this.#usual.show([asking, label, !asked && names], () => {
      if (asking) return h("p", { class: "question" }, asking);
      if (label) return button(label, () => this.room.go(), { class: "button primary go" });
      return !asked && names && h("p", { class: "waiting" }, t("waiting-for", { names }));
    });
  }

  /**
   * @param {Frame} state
   * @param {TableFrame} table
   * @param {boolean} paced Whether the game can run by itself.
   */
  #drawTurn(state, table, paced) {
    const { prompt } = table.scene;
    if (table.failure) return h("p", { class: "trouble" }, table.failure);
    if (table.phase === "conflict")
      return [h("p", { class: "trouble" }, t("conflict")), entryList(table.conflict, this.room)];
    if (table.phase === "over") return drawEnding(state, table, this.room);
    if (prompt) return drawPrompt(prompt, (line) => this.room.enter(line));
    const setPace = (/** @type {Pace} */ pace) => this.room.send({ type: "pace", pace });
    return (
      paced &&
      chips(
        t("pace"),
        PACES.map((pace) => [pace, t(`pace-${pace}`)]),
        state.pace,
        setPace,
        "chips segments unlabelled",
      )
    );
  }
}
