// Taking a seat, and the host's handing of one from device to device.

import { confirmThen } from "../chrome.js";
import { button, h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { t } from "../words.js";
import { NAME_LENGTH } from "../shelf/seats.js";

/** @import { Holding, Room, Frame } from "../types.js" */

/** @param {Room} room */
export function joinForm(room) {
  const name = h("input", {
    value: recall("name", ""),
    required: true,
    maxlength: NAME_LENGTH,
    placeholder: t("your-name"),
    "aria-label": t("your-name"),
  });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    remember("name", name.value);
    room.send({ type: "join", name: name.value, careful: true });
  };
  return h("form", { class: "join", onsubmit }, name, h("button", { class: "button primary" }, t("join")));
}

/**
 * The host wrote this name down, perhaps for somebody else who has it too.
 * @param {{seat: number, name: string}} namesake
 * @param {Room} room
 */
export function askNamesake({ seat, name }, room) {
  confirmThen(t("namesake"), t("namesake-about", { name }), () => room.send({ type: "claim", seat }));
}

/**
 * The ways in which a device can get a seat in a game that has begun. Where a name will do, no other's is offered.
 * @param {Frame} state
 * @returns {{byName: boolean, free: {seat: number, name: string}[]}}
 */
export function waysIn({ seats, host, open, players }) {
  if (seats.length > 0 || (host && open)) return { byName: false, free: [] };
  const free = players.flatMap(({ free, name }, index) => (free ? [{ seat: index + 1, name }] : []));
  return { byName: open, free: open ? [] : free };
}

/**
 * @param {{seat: number, name: string}[]} free
 * @param {Room} room
 */
export function claimButtons(free, room) {
  return free.map(({ seat, name }) => button(t("claim", { name }), () => room.send({ type: "claim", seat })));
}

/**
 * Every person's seat, for the host to free or to take.
 * @param {Holding[]} seats
 * @param {Room} room
 */
export function seatHolders(seats, room) {
  const item = (/** @type {Holding} */ { seat, name, device }) => {
    const isFree = device === "nowhere";
    const act = () => {
      room.send({ type: isFree ? "claim" : "release", seat });
      room.send({ type: "seats" });
    };
    return h(
      "li",
      {},
      h("span", { class: "pawn", "--seat": seat - 1 }, seat),
      h("p", {}, h("b", {}, name), h("small", {}, t(`device-${device}`))),
      button(t(isFree ? "claim-here" : "release"), act, { class: "button small" }),
    );
  };
  return [h("p", { class: "aside" }, t("seats-about")), h("ul", { class: "seat-holders" }, seats.map(item))];
}
