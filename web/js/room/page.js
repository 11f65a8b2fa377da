// A room's page: it follows the room's state, and passes on what the person does.

import { backend } from "../backend/index.js";
import { clearRefusal, clearToast, closeDialog, confirmThen, download, openDialog, ownLink, toast } from "../chrome.js";
import { Slot, button, fill, h, listen } from "../dom.js";
import { noteRoom } from "../memory.js";
import { absorbSecondTap, settle } from "../taps.js";
import { t } from "../words.js";
import { drawBar } from "./bar.js";
import { Board } from "./board.js";
import { drawCheer } from "./cheer.js";
import { Controls } from "./controls.js";
import { CuePad } from "./cue.js";
import { entryList, openCorrection } from "./entries.js";
import { Hold } from "./hold.js";
import { Lobby } from "./lobby.js";
import { openMenu } from "./menu.js";
import { call, markers } from "./preferences.js";
import { pickFrom } from "./prompt.js";
import { ReviewDialog } from "./review.js";
import { openRuling } from "./ruling.js";
import { askNamesake, seatHolders } from "./seating.js";
import { pressKey } from "./shortcuts.js";
import { allowSpeech } from "./sound.js";
import { LARGE_SCREEN, Stage, isStaged } from "./stage.js";
import { keepAwake } from "./wake-lock.js";

/** @import { Hint, Request, Frame, Ruling, Scene, Start, TableFrame, Update } from "../types.js" */

/**
 * What a room is opened for, if not to play: its review, at a decision if it has that one, or a sitting.
 * @typedef {{review?: {position: number}, sitting?: Start}} Purpose
 */

/** When a turn comes back, the board takes no tap for this long. */
const NEW_TURN_MS = 200;

export class RoomPage {
  /** @type {Frame | undefined} */
  #state;
  /** As it is on show, which behind a cover is without its secrets. @type {Scene | undefined} */
  #scene;
  /** @type {Hint | null} */
  #hint = null;
  /** @type {Lobby | undefined} */
  #lobby;
  /** @type {ReviewDialog | undefined} */
  #review;
  /** The seat whose private view has been uncovered. @type {number | null} */
  #looking = null;
  /** The stamp on which a move has been sent and not yet answered. */
  #sent = "";
  #bar = new Slot("bar");
  #status = new Slot("status");
  #cover = new Slot("cover");
  #absent = new Slot("absent");
  #body = h("div", { class: "body" }, h("p", { class: "dead-end", role: "status" }, t("opening")));
  #board = new Board();
  #stage = new Stage();
  #cheer = new Slot("own-cheer");
  #controls = new Controls(this, this.#stage.aside);
  #offline = h("p", { class: "offline", role: "status", hidden: true }, t("reconnecting"));
  element = h("div", { class: "room" }, h("header", {}, this.#bar.element, this.#offline), this.#body);

  /**
   * @param {string} id
   * @param {Purpose} purpose
   * @param {AbortSignal} leaving
   */
  constructor(id, { review, sitting }, leaving) {
    this.id = id;
    this.forReview = review;
    this.wayOut = sitting?.type === "retry" ? `/r/${id}/review/${sitting.position}` : "/";
    this.cue = new CuePad((line) => this.enter(line), leaving);
    const parts = [this.#absent, this.#status, this.cue, this.#board, this.#stage, this.#cheer, this.#cover];
    this.playArea = h(
      "main",
      { class: "play-area" },
      parts.map((part) => part.element),
    );
    /** @type {import("../types.js").Listener} */
    const listener = { update: (update) => this.#receive(update), lost: () => this.#lose() };
    this.link = sitting ? backend.sit(sitting, listener, leaving) : backend.connect(id, listener, leaving);
    this.hold = new Hold(this, leaving);
    listen(LARGE_SCREEN, "change", () => this.#redraw(), leaving);
    const keys = {
      enter: (/** @type {string} */ line) => this.enter(line),
      startTyping: () => this.#controls.focusEntry(),
    };
    listen(window, "keydown", (event) => this.#scene && pressKey(event, this.#scene, keys), leaving);
    leaving.addEventListener("abort", () => keepAwake(false));
    this.element.addEventListener("click", allowSpeech, { once: true });
    this.#board.element.addEventListener("click", () => this.#withdrawProposal(), true);
    this.#board.element.addEventListener("click", (event) => this.#explainTap(event));
  }

  get scene() {
    return this.#scene;
  }

  /** @param {Request} request */
  send(request) {
    const sent = this.link.send(request);
    if (!sent) toast(t("not-sent"), "refusal");
    else if (request.type === "hint" || request.type === "review") this.element.ariaBusy = "true";
    return sent;
  }

  /** @param {string} line */
  enter(line) {
    const choice = this.#scene?.prompt?.choices.find(({ play }) => play === line);
    this.#decideWarily(choice?.label, (stamp) => ({ type: "line", line, stamp }));
  }

  go() {
    this.#decideWarily(this.#scene?.pause?.label, (stamp) => ({ type: "go", stamp }));
  }

  again() {
    this.#decide((stamp) => ({ type: "again", stamp }));
  }

  /**
   * Asks first, if going on with the game costs something.
   * @param {string | undefined} label That of the button which goes on, if this is what it does.
   * @param {(stamp: string) => Request} request
   */
  #decideWarily(label, request) {
    const caution = this.#scene?.caution;
    if (label && caution) confirmThen(label, caution, () => this.#decide(request));
    else this.#decide(request);
  }

  /** @param {(stamp: string) => Request} request */
  #decide(request) {
    const stamp = this.#state?.table?.stamp;
    if (!stamp || stamp === this.#sent) return;
    absorbSecondTap();
    this.#controls.news.markRead();
    if (this.send(request(stamp))) this.#sent = stamp;
  }

  /** A move that costs something takes a second tap, in another place. @type {import("../types.js").Propose} */
  #propose(parts, line, label) {
    parts.forEach((part) => part.classList.add("proposed"));
    this.#controls.offer(button(label, () => this.enter(line), { class: "button primary go confirm" }));
  }

  #withdrawProposal() {
    this.#board.element.querySelectorAll(".proposed").forEach((part) => part.classList.remove("proposed"));
    this.#controls.offer(this.#board.controls());
  }

  /** A tap on a piece that cannot be played says why. @param {MouseEvent} event */
  #explainTap({ target }) {
    const table = this.#state?.table;
    const piece =
      target instanceof Element && target.closest(".cell, .letter, .match, .die, .person, .card, .crate, .is-offer");
    if (
      !table ||
      !piece ||
      !this.#state?.decisions ||
      piece.matches("button, [data-play]") ||
      piece.querySelector("button")
    )
      return;
    const why =
      table.phase === "over"
        ? "tap-over"
        : !table.asked
          ? "tap-not-yours"
          : piece.closest(".placing")
            ? "tap-no-room"
            : "tap-not-now";
    toast(t(why));
  }

  #lose() {
    if (this.#sent) toast(t("maybe-not-sent"), "refusal");
    this.#sent = "";
    this.#offline.hidden = false;
    this.cue.interrupt();
  }

  /** @param {Update} update */
  #receive(update) {
    const answered = this.#sent !== "" && (update.type !== "state" || update.table?.stamp !== this.#sent);
    const granted = answered && update.type !== "refused";
    if (granted && document.querySelector("dialog form, dialog .entries")) closeDialog();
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
        return "ruling" in update ? this.#showRuling(update.ruling, answered) : this.#tell(update.lines);
      case "namesake":
        return askNamesake(update, this);
      case "export":
        return download(update.name, new Blob([update.contents], { type: "text/plain" }));
      case "hint":
        return update.stamp === this.#state?.table?.stamp && this.#advise(update.hint);
      case "entries":
        return openDialog(t("entries"), entryList(update.entries.reverse(), this));
      case "reopened":
        return openCorrection(update, this);
      case "seats":
        return openDialog(t("seats"), seatHolders(update.seats, this));
      case "review":
        return (this.#review = new ReviewDialog(update, this, this.forReview?.position));
      case "recall":
        return this.#review?.recall(update.scene, update.position);
      case "closed":
        return fill(
          this.element,
          h(
            "main",
            { class: "dead-end" },
            h("p", {}, update.reason),
            ownLink("/", { class: "button" }, t("all-games")),
          ),
        );
    }
  }

  /** Those who only watch are sent the host's rulings unasked. @type {(ruling: Ruling, wasAsked: boolean) => void} */
  #showRuling(ruling, wasAsked) {
    if (wasAsked || this.#state?.host || this.#state?.seats.length) openRuling(t("ruling"), ruling, this);
    else this.#stage.showRuling(ruling);
  }

  /** @param {string[]} lines */
  #tell(lines) {
    this.#controls.news.note(lines);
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

  /** @param {Hint | null} hint */
  #advise(hint) {
    // Advice at a real table comes unasked, so the lack of any is not worth saying.
    this.#hint = hint?.silent && this.#state?.mode === "assist" ? null : hint;
    this.#controls.news.advise(this.#hint);
    this.#drawAdvice();
  }

  #drawAdvice() {
    const best = this.#hint?.moves[0]?.play;
    this.#board.showMoves({ best, heat: this.#hint?.heat });
    for (const choice of /** @type {NodeListOf<HTMLElement>} */ (
      this.#controls.element.querySelectorAll("[data-play]")
    ))
      choice.classList.toggle("best", choice.dataset.play === best);
  }

  /** @param {Frame} state */
  #follow(state) {
    const [before, { table }] = [this.#state, state];
    this.#state = state;
    document.title = `${state.title} · Ludoteca`;
    Object.assign(this.element.dataset, {
      family: state.family,
      phase: table?.phase ?? "lobby",
      position: table?.position ?? 0,
    });
    this.hold.follow(state);
    this.#bar.show([table?.scene.vacated, state.title, state.players, state.player_count, state.seats, !table], () =>
      drawBar(state, this, () => this.#openMenu()),
    );
    if (!table) {
      this.#lobby ??= new Lobby(this.id, this);
      this.#lobby.show(state);
      if (!before) fill(this.#body, this.#lobby.element);
      return;
    }
    if (!before?.table) fill(this.#body, this.playArea, this.#controls.element);
    if (!before && this.forReview && table.can.review) this.send({ type: "review" });
    const moved = !table.retold && table.position > (before?.table?.position ?? Infinity);
    const isNew = table.stamp !== before?.table?.stamp;
    if (table.asked && before?.table?.asked === false) settle(this.#board.element, NEW_TURN_MS);
    this.#controls.news.tell(table, state.decisions && state.seats.length > 0);
    if (isNew) this.#advise(null);
    if (isNew && table.exercise?.best) clearToast();
    this.#draw(state, table, moved);
    if (isNew || !this.#board.element.querySelector(".proposed")) this.#withdrawProposal();
    if (moved) call(state, table.scene.panels);
    if (table.advise && isNew) this.send({ type: "hint" });
    keepAwake(table.phase !== "over" && (state.pace !== "manual" || state.open));
  }

  /**
   * @param {Frame} state
   * @param {TableFrame} table
   * @param {boolean} moved
   */
  #draw(state, table, moved) {
    const covered = table.private && table.seat !== this.#looking;
    // Whoever looked last may have passed the screen on, so an undo must not show their side again.
    if (covered) this.#looking = null;
    const scene = covered ? { ...table.scene, status: [], panels: [], prompt: null } : table.scene;
    this.#scene = scene;
    const uncover = () => {
      this.#looking = table.seat;
      absorbSecondTap();
      this.#redraw();
    };
    const name = state.players[(table.seat ?? 0) - 1]?.name ?? "";
    this.#cover.show(
      covered && [name, table.position],
      () =>
        covered && [
          // The board has gone before its last move could be seen.
          h("p", { class: "last-move" }, this.#controls.news.latest()),
          h("p", {}, t("pass-to", { name })),
          button(t("uncover"), uncover, { class: "button primary large go" }),
        ],
    );
    this.#status.show(scene.status, () =>
      scene.status.map(({ label, value }) => h("p", {}, h("small", {}, label), " ", h("b", {}, value))),
    );
    const names = state.players.flatMap((player) => (player.away && !state.open ? [player.name] : [])).join(", ");
    this.#absent.show(names, () => names !== "" && h("p", { role: "status" }, t("has-left", { names })));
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
    /** @type {import("../types.js").Handlers} */
    const moves = {
      play: (line) => this.enter(line),
      propose: (parts, line, label) => this.#propose(parts, line, label),
      choose: (title, choices) => pickFrom(title, choices, (line) => this.enter(line)),
      ask: (command) => this.enter(command),
    };
    const correct = (/** @type {number} */ number) => this.send({ type: "reopen", number });
    const handlers = { ...(table.asked && moves), ...(table.can.correct && { correct }), markers: markers(this.id) };
    const [staged, moment] = [isStaged(state, scene), { position: table.position, moved }];
    this.element.classList.toggle("staged", staged);
    this.#board.show(staged ? [] : scene.panels, handlers, moment);
    this.#stage.show(staged ? scene : null, handlers, moment);
    const cheer = !staged && scene.cheer?.own && scene.cheer;
    this.#cheer.show(cheer, () => cheer && drawCheer(cheer, false));
    if (this.#hint) this.#drawAdvice();
    const { best, played } = table.exercise ?? {};
    if (best && played) this.#board.showMoves({ best, played: played === best ? undefined : played });
  }

  #redraw() {
    if (this.#state?.table) this.#draw(this.#state, this.#state.table, false);
    this.#withdrawProposal();
  }

  #openMenu() {
    const page = {
      panels: this.#scene?.panels ?? [],
      openLog: () => this.#controls.news.openLog(),
      redraw: () => this.#redraw(),
    };
    if (this.#state) openMenu(this.#state, this, page);
  }
}
