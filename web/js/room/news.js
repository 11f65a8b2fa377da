// The one line below the table: the latest news, or the goal, or advice. A tap on it opens the rest.

import { closeDialog, icon, openDialog } from "../chrome.js";
import { button, fill, h } from "../dom.js";
import { drawPeg } from "../widgets/code.js";
import { t } from "../words.js";

/** @import { Hint, Room, TableFrame } from "../types.js" */

const NEWS_KEPT = 200;

export class News {
  /** All that has happened. Screen readers follow it, and others open it. */
  log = h("ol", { class: "news", role: "log", "aria-live": "polite", "aria-label": t("news") });
  #words = h("span");
  #sign = h("span", { class: "sign" });
  line = button([this.#words, this.#sign], () => this.#open(), { class: "line" });
  /** The news of the last move. @type {string[]} */
  #latest = [];
  /** That of the one before, if this device has not moved since. @type {string[]} */
  #before = [];
  #isRead = true;
  /** @type {string[]} */
  #goal = [];
  /** @type {Hint | null} */
  #hint = null;

  /** @param {Room} room */
  constructor(room) {
    this.room = room;
    new ResizeObserver(() => this.#show()).observe(this.line);
  }

  /**
   * @param {Pick<TableFrame, "news" | "retold" | "goal">} table
   * @param {boolean} [plays] Whether this device makes moves, and so must not miss what came of its own.
   */
  tell({ news, retold, goal }, plays = false) {
    if (retold) fill(this.log);
    this.log.append(
      ...news.map((lines) =>
        h(
          "li",
          {},
          lines.map((line) => h("p", {}, line)),
        ),
      ),
    );
    while (this.log.children.length > NEWS_KEPT) this.log.firstElementChild?.remove();
    if (retold || news.length > 0) {
      const before = news[news.length - 2] ?? (this.#isRead ? [] : this.#latest);
      [this.#before, this.#latest, this.#isRead] = [plays && !retold ? before : [], news[news.length - 1] ?? [], false];
    }
    this.#goal = goal;
    this.#show();
  }

  markRead() {
    this.#isRead = true;
  }

  /** Keeps a short answer, such as the verdict on a claim, among the news. @param {string[]} lines */
  note(lines) {
    if (lines.length === 1) this.tell({ news: [lines], retold: false, goal: [] });
  }

  /** @param {Hint | null} hint */
  advise(hint) {
    this.#hint = hint;
    this.#show();
  }

  #show() {
    const [hint, best] = [this.#hint, this.#hint?.moves[0]];
    const advice = hint && [...(best ? [`${best.said}: ${best.remark ?? best.worth}.`] : []), ...hint.notes];
    const texts = advice ?? (this.#goal.length > 0 ? this.#goal : this.#latest);
    // Some news is a bare answer, which needs a full stop before another follows on the same line.
    const stopped = texts.map((text, nth) => (nth < texts.length - 1 ? text.replace(/[\p{L}\d]$/u, "$&.") : text));
    const sentences = stopped.flatMap((text) => text.replace(/([.!?]) (?=\p{Lu})/gu, "$1\n").split("\n"));
    this.line.classList.toggle("advice", Boolean(hint));
    this.line.ariaLive = hint ? "polite" : "off";
    this.line.title = t(hint ? "advice" : "news");
    fill(this.#sign, icon(hint ? "bulb" : "list"));
    // Whole sentences give way, and then the size, so that nothing is cut through.
    this.#words.style.fontSize = "";
    fill(this.#words, [...(texts === this.#latest ? this.#before : []), ...sentences].join(" "));
    if (this.#fits()) return;
    for (let count = sentences.length; count >= Math.min(1, sentences.length); count--) {
      fill(this.#words, sentences.slice(0, count).join(" "));
      if (this.#fits()) return;
    }
    for (let size = 0.9; size > 0.6 && !this.#fits(); size -= 0.1) this.#words.style.fontSize = `${size}em`;
  }

  /** What the last move did. */
  latest() {
    return this.#latest.join(" ");
  }

  #fits() {
    return this.#words.offsetHeight <= this.line.clientHeight;
  }

  #open() {
    if (this.#hint) this.#openAdvice(this.#hint);
    else this.openLog();
  }

  openLog() {
    const latestFirst = [...this.log.children].reverse().map((item) => item.cloneNode(true));
    openDialog(t("news"), h("ol", { class: "story" }, latestFirst));
  }

  /** @param {Hint} hint */
  #openAdvice({ title, moves, notes }) {
    const move = (/** @type {Hint["moves"][number]} */ { play, said, pegs, worth, remark }) => {
      const choose = () => {
        closeDialog();
        this.room.enter(play);
      };
      const row = pegs.map((peg) => drawPeg(peg));
      const shown = row.length > 0 ? h("b", { class: "pegs", role: "img", "aria-label": said }, row) : h("b", {}, said);
      return button([shown, h("span", {}, worth), remark && h("small", {}, remark)], choose, {
        class: "suggestion",
      });
    };
    openDialog(
      t("advice"),
      moves.length > 0 && [h("p", { class: "aside" }, title), h("div", { class: "suggestions" }, moves.map(move))],
      notes.map((note) => h("p", {}, note)),
    );
  }
}
