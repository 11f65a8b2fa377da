// A room that waits for its people.

import { showError, toggle } from "../chrome.js";
import { Slot, button, classes, h } from "../dom.js";
import { t } from "../words.js";
import { invitation } from "./invitation.js";
import { joinForm } from "./seating.js";

/** @import { PlayerStatus, Frame, Room } from "../types.js" */

export class Lobby {
  #seats = new Slot("stack");
  #actions = new Slot("stack");
  element = h(
    "main",
    { class: "lobby" },
    h("section", { class: "paper stack" }, h("h2", {}, t("players")), this.#seats.element, this.#actions.element),
  );

  /**
   * @param {string} id
   * @param {Room} room
   */
  constructor(id, room) {
    this.room = room;
    invitation(id).then(
      (shown) => this.element.append(h("section", { class: "paper stack" }, h("h2", {}, t("invite")), shown)),
      showError,
    );
  }

  /** @param {Frame} state */
  show(state) {
    const { room } = this;
    const seated = state.seats.length > 0;
    this.#seats.show([state.players, state.seats], () =>
      state.players.map((player, index) => nameplate(player, index, state)),
    );
    this.#actions.show([seated, state.host], () => [
      !seated && joinForm(room),
      state.host
        ? [coachingToggle(state, room), button(t("start-now"), () => room.send({ type: "start" }))]
        : h("p", { class: "aside" }, t(seated ? "lobby-wait" : "lobby-watch")),
    ]);
  }
}

/**
 * @param {PlayerStatus} player
 * @param {number} index
 * @param {Frame} state
 */
export function nameplate(player, index, state) {
  const vacant = player.free && !state.table;
  const remarks = [
    state.seats.length === 1 && state.seats[0] === index + 1 && t("you"),
    player.role !== "human" && !state.open && t(`level-${player.role}`),
    player.away && t("away"),
  ];
  return h(
    "div",
    { class: classes("nameplate", vacant && "vacant", player.moving && "moving", player.away && "away") },
    h("span", { class: "pawn", "--seat": index }, index + 1),
    h("b", {}, vacant ? t("free-seat") : player.name),
    h("small", {}, remarks.filter(Boolean).join(", ")),
  );
}

/**
 * @param {Frame} state
 * @param {Room} room
 */
export function coachingToggle({ host, coaching }, room) {
  return (
    host && coaching !== null && toggle(t("coaching"), coaching, (allowed) => room.send({ type: "coaching", allowed }))
  );
}
