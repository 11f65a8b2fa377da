// A room's page: it follows the room's state, and passes on what the person does.

import { backend } from "../backend/index.js";
import {
  clearRefusal,
  closeDialog,
  showError,
  download,
  openDialog,
  ownLink,
  languageAndTheme,
  toast,
} from "../chrome.js";
import { Slot, button, fill, h } from "../dom.js";
import { noteRoom } from "../memory.js";
import { t } from "../words.js";
import { drawBar } from "./bar.js";
import { markers, call, preferenceToggles } from "./preferences.js";
import { CuePad } from "./cue.js";
import { Controls } from "./controls.js";
import { entryList } from "./entries.js";
import { Board } from "./board.js";
import { Lobby, coachingToggle } from "./lobby.js";
import { ReviewDialog } from "./review.js";
import { seatHolders } from "./seating.js";

/** @import { Hint, Request, Frame, TableFrame, Update } from "../types.js" */

export class RoomPage {
  /** @type {Frame | undefined} */
  #state;
  /** @type {Lobby | undefined} */
  #lobby;
  /** @type {ReviewDialog | undefined} */
  #review;
  /** The seat whose private view has been uncovered. @type {number | null} */
  #looking = null;
  /** The stamp on which a move has been sent and not yet answered. A double tap sends nothing more. */
  #sent = "";
  #bar = new Slot("bar");
  #status = new Slot("status");
  #cover = new Slot("cover");
  #body = h("div", { class: "body" });
  #board = new Board();
  #controls = new Controls(this);
  #offline = h("p", { class: "offline", role: "status", hidden: true }, t("reconnecting"));
  element = h("div", { class: "room" }, h("header", {}, this.#bar.element), this.#offline, this.#body);

  /**
   * @param {string} id
   * @param {boolean} forReview Whether to open the review at once.
   * @param {AbortSignal} leaving
   */
  constructor(id, forReview, leaving) {
    this.forReview = forReview;
    this.id = id;
    this.cue = new CuePad((line) => this.enter(line), leaving);
    this.playArea = h(
      "main",
      { class: "play-area" },
      this.#status.element,
      this.cue.element,
      this.#board.element,
      this.#cover.element,
    );
    this.link = backend.connect(id, { update: (update) => this.#receive(update), lost: () => this.#lose() }, leaving);
    addEventListener("keydown", (event) => this.#press(event), { signal: leaving });
  }

  /** @param {Request} request */
  send(request) {
    const sent = this.link.send(request);
    if (!sent) toast(t("reconnecting"), "refusal");
    else if (request.type === "hint" || request.type === "review") this.element.ariaBusy = "true";
    return sent;
  }

  /** @param {string} line */
  enter(line) {
    this.#decide((stamp) => ({ type: "line", line, stamp }));
  }

  go() {
    this.#decide((stamp) => ({ type: "go", stamp }));
  }

  again() {
    this.#decide((stamp) => ({ type: "again", stamp }));
  }

  /** @param {(stamp: string) => Request} request */
  #decide(request) {
    const stamp = this.#state?.table?.stamp;
    if (!stamp || stamp === this.#sent) return;
    if (this.send(request(stamp))) this.#sent = stamp;
  }

  #lose() {
    this.#offline.hidden = false;
    this.cue.interrupt();
  }

  /** @param {Update} update */
  #receive(update) {
    const answered = this.#sent !== "" && (update.type !== "state" || update.table?.stamp !== this.#sent);
    const granted = answered && update.type !== "refused";
    if (granted && document.querySelector("dialog form")) closeDialog();
    if (granted || update.type === "seated") clearRefusal();
    if (answered || (update.type === "state" && update.table?.retold)) this.#sent = "";
    this.#offline.hidden = true;
    this.element.ariaBusy = null;
    switch (update.type) {
      case "state":
        return this.#follow(update);
      case "seated":
        return noteRoom(this.id, { token: update.token });
      case "refused":
        return this.#refused(update.reason);
      case "told":
        return this.#tell(update.lines);
      case "export":
        return download(update.name, new Blob([update.contents], { type: "text/plain" }));
      case "hint":
        return update.stamp === this.#state?.table?.stamp && this.#advise(update.hint);
      case "entries":
        return openDialog(t("entries"), entryList(update.entries.reverse(), this));
      case "seats":
        return openDialog(t("seats"), seatHolders(update.seats, this));
      case "review":
        return (this.#review = new ReviewDialog(update, this));
      case "recall":
        return this.#review?.recall(update.scene, update.position);
      case "closed":
        return this.#close(update.reason);
    }
  }

  /** @param {string[]} lines */
  #tell(lines) {
    this.#controls.note(lines);
    if (lines.length === 1) toast(lines[0]);
    else
      openDialog(
        this.#state?.title ?? "",
        lines.map((line) => h("p", {}, line)),
      );
  }

  /** @param {string} reason */
  #refused(reason) {
    toast(reason, "refusal");
    const table = this.#state?.table;
    if (!table?.scene.cue) return;
    this.cue.interrupt();
    this.cue.show(table.scene.cue, table.stamp);
  }

  /** @param {string} reason */
  #close(reason) {
    fill(
      this.element,
      h("main", { class: "dead-end" }, h("p", {}, reason), ownLink("/", { class: "button" }, t("all-games"))),
    );
  }

  /** @param {Hint | null} hint */
  #advise(hint) {
    // Advice at a real table comes unasked, so the lack of any is not worth saying.
    const isEmpty = this.#state?.mode === "assist" && hint?.notes.join() === t("no-advice");
    this.#controls.advise(isEmpty ? null : hint);
    this.#board.showHeat(hint);
  }

  /** @param {Frame} state */
  #follow(state) {
    const [before, { table }] = [this.#state, state];
    this.#state = state;
    if (!before && this.forReview && table?.can.review) this.send({ type: "review" });
    document.title = `${state.title} · Ludoteca`;
    Object.assign(this.element.dataset, {
      family: state.family,
      phase: table?.phase ?? "lobby",
      position: table?.position ?? 0,
    });
    this.#bar.show([state.title, state.players, state.player_count, state.seats, !table], () =>
      drawBar(state, this.id, () => this.#openSettings()),
    );
    if (!table) {
      this.#lobby ??= new Lobby(this.id, this);
      this.#lobby.show(state);
      if (!before) fill(this.#body, this.#lobby.element);
      return;
    }
    if (!before?.table) {
      fill(this.#body, this.playArea, this.#controls.element);
      this.#controls.preface(state.game).catch(showError);
    }
    const moved = !table.retold && table.position > (before?.table?.position ?? Infinity);
    this.#controls.tell(table);
    if (table.stamp !== before?.table?.stamp) this.#advise(null);
    this.#draw(state, table, moved);
    if (moved) call(state, table.scene.panels);
    if (table.advise && table.stamp !== before?.table?.stamp) this.send({ type: "hint" });
  }

  /**
   * @param {Frame} state
   * @param {TableFrame} table
   * @param {boolean} moved
   */
  #draw(state, table, moved) {
    const covered = table.private && table.seat !== this.#looking;
    const scene = covered ? { ...table.scene, status: [], panels: [], prompt: null } : table.scene;
    const uncover = () => {
      this.#looking = table.seat;
      this.#redraw();
    };
    const name = state.players[(table.seat ?? 0) - 1]?.name ?? "";
    this.#cover.show(
      covered && name,
      () =>
        covered && [
          h("p", {}, t("pass-to", { name })),
          button(t("uncover"), uncover, { class: "button primary large go" }),
        ],
    );
    this.#status.show(scene.status, () =>
      scene.status.map(({ label, value }) => h("p", {}, h("small", {}, label), " ", h("b", {}, value))),
    );
    // A timed game starts from the button on which it is played.
    const start =
      state.family === "reflexes" && state.host && scene.pause
        ? { label: scene.pause.label, action: () => this.go() }
        : undefined;
    this.#controls.show(state, {
      ...table,
      asked: table.asked && !covered,
      scene: start ? { ...scene, pause: null } : scene,
    });
    this.cue.show(scene.cue, table.stamp, start);
    const play = table.asked ? (/** @type {string} */ line) => this.enter(line) : undefined;
    this.#board.show(scene.panels, { play, markers: markers(this.id) }, { position: table.position, moved });
  }

  #redraw() {
    if (this.#state?.table) this.#draw(this.#state, this.#state.table, false);
  }

  #openSettings() {
    if (!this.#state) return;
    const change = ownLink(`/g/${this.#state.game}`, { class: "button" }, t("new-game"));
    const seats = this.#state.host && this.#state.guest_seats && button(t("seats"), () => this.send({ type: "seats" }));
    openDialog(
      t("settings"),
      preferenceToggles(this.#state, () => this.#redraw()),
      coachingToggle(this.#state, this),
      seats,
      change,
      languageAndTheme(),
    );
  }

  /** The keys that work with nothing in focus. @param {KeyboardEvent} event */
  #press(event) {
    const scene = this.#state?.table?.scene;
    const target = event.target instanceof Element ? event.target : document.body;
    const taken =
      event.defaultPrevented ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      target.closest("input:not([type=radio]), select, dialog");
    if (!scene || taken) return;
    const letter = scene.prompt?.entry === "letter" && /^\p{L}$/u.test(event.key);
    if (event.key === "Enter" || event.key === " ") {
      if (target.closest("button, a, input") || event.repeat) return;
      event.preventDefault();
      const go = /** @type {HTMLElement | null} */ (this.element.querySelector(":not([hidden]) > .go"));
      if (go) go.click();
      else if (event.key === "Enter" && scene.prompt?.default) this.enter(scene.prompt.default);
      else if (!scene.cue) this.#controls.focusEntry();
    } else if (letter && !this.#cover.element.firstChild) {
      this.enter(event.key);
    } else if (event.key.length === 1 && !scene.cue) {
      this.#controls.focusEntry();
    }
  }
}
