// Beside or below the table: what just happened, and what this device can do about it.

import { backend } from "../backend/index.js";
import { chips, iconButton } from "../chrome.js";
import { Slot, button, classes, fill, h, paragraphs } from "../dom.js";
import { t } from "../words.js";
import { closingTools, drawActions } from "./actions.js";
import { entryList } from "./entries.js";
import { drawForms } from "./forms.js";
import { joinLink } from "./invitation.js";
import { claimButtons, joinForm, waysIn } from "./seating.js";

/** @import { Hint, Pace, Prompt, Frame, TableFrame, Room } from "../types.js" */

const NEWS_KEPT = 200;
const LINE_LENGTH = 2000;

/** @type {Pace[]} */
const PACES = ["manual", "slow", "steady", "fast"];

export class Controls {
  #news = h("ol", { class: "news", role: "log", "aria-live": "polite", "aria-label": t("news"), tabindex: 0 });
  #preface = h("li", { class: "preface", "aria-live": "off" });
  #advice = h("div", { class: "advice", "aria-live": "polite" });
  #turn = new Slot("turn");
  #actions = new Slot("actions");
  #join = new Slot("latecomer");
  #claims = new Slot("choices claims");
  #joinLink = new Slot("join-link");
  element = h(
    "aside",
    { class: "controls" },
    this.#joinLink.element,
    this.#news,
    h(
      "div",
      { class: "inputs" },
      this.#join.element,
      this.#claims.element,
      this.#advice,
      this.#turn.element,
      this.#actions.element,
    ),
  );

  /** @param {Room} room */
  constructor(room) {
    this.room = room;
    new ResizeObserver(() => this.#news.scrollTo(0, this.#news.scrollHeight)).observe(this.#news);
  }

  /** On a wide screen the news opens with the rules. @param {string} game */
  async preface(game) {
    fill(this.#preface, paragraphs((await backend.get(`games/${game}`)).rules));
    this.#news.scrollTo(0, this.#news.scrollHeight);
  }

  /** @param {Pick<TableFrame, "news" | "retold">} table */
  tell({ news, retold }) {
    if (retold) this.#news.replaceChildren(this.#preface);
    if (news.length === 0) return;
    this.#news.querySelectorAll(".latest").forEach((item) => item.classList.remove("latest"));
    const isLatest = (/** @type {number} */ index) => !retold || index === news.length - 1;
    this.#news.append(
      ...news.map((lines, index) =>
        h(
          "li",
          { class: isLatest(index) && "latest" },
          lines.map((line) => h("p", {}, line)),
        ),
      ),
    );
    while (this.#news.children.length > NEWS_KEPT) this.#news.firstElementChild?.remove();
    this.#news.scrollTo(0, this.#news.scrollHeight);
  }

  /** Keeps a short answer, such as the verdict on a claim, among the news. @param {string[]} lines */
  note(lines) {
    if (lines.length === 1) this.tell({ news: [lines], retold: false });
  }

  /**
   * @param {Frame} state
   * @param {TableFrame} table
   */
  show(state, table) {
    const { scene, phase, can } = table;
    const waitingFor = state.players.filter((player) => player.moving).map((player) => player.name);
    const shown = scene.prompt
      ? [table.stamp, scene.prompt]
      : [
          phase,
          scene.pause,
          state.pace,
          table.conflict,
          table.failure,
          table.verdict,
          phase === "over" && scene.tools,
          waitingFor,
          can,
          table.asked,
        ];
    this.#turn.show(shown, () => this.#drawTurn(state, table, waitingFor));
    const { byName, free } = waysIn(state);
    this.#join.show(byName, () => byName && joinForm(this.room));
    this.#claims.show(free, () => claimButtons(free, this.room));
    this.#actions.show([can, scene.tools, table.asked, phase], () => drawActions(state, table, this.room));
    this.#joinLink.show(state.open, () => state.open && joinLink(this.room.id));
  }

  /** @param {Hint | null} hint */
  advise(hint) {
    const move = (/** @type {Hint["moves"][number]} */ { play, said, worth, remark }) =>
      button([h("b", {}, said), h("span", {}, worth), remark && h("small", {}, remark)], () => this.room.enter(play), {
        class: "suggestion",
      });
    const moves = hint &&
      hint.moves.length > 0 && [h("h2", {}, hint.title), h("div", { class: "suggestions" }, hint.moves.map(move))];
    fill(
      this.#advice,
      moves,
      hint?.notes.map((note) => h("p", {}, note)),
    );
  }

  /** Lets typing begin anywhere on the page. */
  focusEntry() {
    const entry = /** @type {HTMLInputElement | null} */ (this.element.querySelector(".entry input"));
    entry?.form?.classList.remove("folded");
    entry?.focus();
  }

  /**
   * @param {Frame} state
   * @param {TableFrame} table
   * @param {string[]} waitingFor
   */
  #drawTurn(state, table, waitingFor) {
    const { prompt, pause } = table.scene;
    if (table.failure) return h("p", { class: "trouble" }, table.failure);
    if (table.phase === "conflict")
      return [h("p", { class: "trouble" }, t("conflict")), entryList(table.conflict, this.room)];
    if (table.phase === "over") return this.#drawEnd(state, table);
    if (prompt) return this.#drawPrompt(prompt, table.question ?? prompt.question);
    if (pause && state.host) return this.#drawPause(pause.label, state.pace);
    if (table.asked || waitingFor.length === 0) return null;
    return h("p", { class: "waiting" }, t("waiting-for", { names: waitingFor.join(", ") }));
  }

  /**
   * @param {Prompt} prompt
   * @param {string} wording Its question, until the player starts to type.
   */
  #drawPrompt(prompt, wording) {
    const enter = (/** @type {string} */ line) => this.room.enter(line);
    const choices = prompt.choices.map(({ label, play }) =>
      button(label, () => enter(play), {
        class: classes("button", play === prompt.default && "primary"),
        "data-play": play,
      }),
    );
    const pointable = prompt.entry === "optional" || prompt.entry === "letter";
    const hasOwnButton = prompt.choices.some((choice) => choice.play === prompt.default);
    const asked = h("p", {}, wording);
    const input = h("input", {
      type: prompt.entry === "secret" ? "password" : "text",
      inputmode: prompt.entry === "number" && "decimal",
      "aria-label": prompt.question,
      placeholder: (hasOwnButton ? null : prompt.default) ?? t(pointable ? "or-type" : "type-here"),
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      maxlength: LINE_LENGTH,
      onfocus: () => fill(asked, prompt.question),
    });
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      enter(input.value);
      input.select();
    };
    const entry = h(
      "form",
      { class: classes("entry", pointable && "folded"), onsubmit },
      input,
      h("button", { class: classes("button", !pointable && "primary") }, t("enter")),
    );
    const question = h(
      "div",
      { class: "question" },
      asked,
      pointable && iconButton("keyboard", t("or-type"), () => this.focusEntry()),
    );
    return [
      question,
      choices.length > 0 && h("div", { class: "choices" }, choices),
      drawForms(prompt.forms, enter),
      entry,
    ];
  }

  /**
   * @param {string} label
   * @param {Pace} pace
   */
  #drawPause(label, pace) {
    const setPace = (/** @type {Pace} */ pace) => this.room.send({ type: "pace", pace });
    return [
      button(label, () => this.room.go(), { class: "button primary large go" }),
      chips(
        t("pace"),
        PACES.map((pace) => [pace, t(`pace-${pace}`)]),
        pace,
        setPace,
        "chips segments unlabelled",
      ),
    ];
  }

  /**
   * @param {Frame} state
   * @param {TableFrame} table
   */
  #drawEnd({ host }, table) {
    const { verdict, can } = table;
    const ways = closingTools(table);
    const first = (/** @type {boolean} */ isFirst) => ({ class: classes("button", isFirst && "primary") });
    return [
      h("p", { class: classes("verdict", verdict) }, t(verdict === "win" ? "won" : "over")),
      h(
        "div",
        { class: "choices" },
        ways.map((tool, index) => button(tool.label, () => this.room.enter(tool.template), first(index === 0))),
        host && button(t(ways.length > 0 ? "afresh" : "again"), () => this.room.again(), first(ways.length === 0)),
        can.review && button(t("review"), () => this.room.send({ type: "review" })),
      ),
    ];
  }
}
