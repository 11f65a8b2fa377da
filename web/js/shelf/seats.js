// Who sits where.

import { backend } from "../backend/index.js";
import { iconButton } from "../chrome.js";
import { button, fill, h, keepingFocus } from "../dom.js";
import { recall } from "../memory.js";
import { t } from "../words.js";

/** @import { SeatOrder, Seating } from "../types.js" */

export const NAME_LENGTH = 24;

/**
 * @param {Seating} seating
 * @param {SeatOrder[]} before The seats of another variant, whose people keep their names.
 * @returns {SeatOrder[]}
 */
export function usualSeats({ usual, latecomers }, before) {
  // This screen may be the television: whoever plays says so, here or from their phone.
  if (latecomers && backend.qrCode) return before;
  const names = before.flatMap(({ who, name }) => (who === "here" ? [name] : []));
  if (names.length === 0) names.push(recall("name", ""));
  return usual.map((role) =>
    role === "human" || role === "bot" ? { who: "here", name: names.shift() ?? "" } : { who: role, name: "" },
  );
}

/**
 * @param {SeatOrder[]} seats Is changed in place.
 * @param {Seating} seating
 * @param {{computers: boolean, friends: boolean}} allowed
 */
export function seatsEditor(seats, seating, allowed) {
  if (seating.most === 0) return null;
  /** @type {SeatOrder["who"][]} */
  const kinds = ["here"];
  const suitsFriends = allowed.friends && seating.most > 1;
  if (suitsFriends && backend.qrCode && !seating.latecomers) kinds.push("friend");
  if (allowed.computers) kinds.push("casual", "best", "random");
  else if (seats.some((seat) => seat.who === "casual")) kinds.push("casual");
  const editor = h("fieldset", { class: "seats" });

  /** @param {() => unknown} change */
  const changing = (change) => () => {
    change();
    keepingFocus(editor, draw);
  };
  /** @type {(seat: SeatOrder, index: number) => HTMLElement} */
  const row = (seat, index) => {
    const options = kinds.map((kind) => h("option", { value: kind, selected: kind === seat.who }, t(`who-${kind}`)));
    const who = h("select", { "aria-label": t("seat", { number: index + 1 }) }, options);
    who.addEventListener(
      "change",
      changing(() => Object.assign(seat, { who: who.value, name: "" })),
    );
    const name = h("input", {
      value: seat.name,
      maxlength: NAME_LENGTH,
      autocorrect: "off",
      placeholder: t("name"),
      "aria-label": t("name"),
    });
    name.addEventListener("input", () => (seat.name = name.value));
    const remove =
      seats.length > seating.least &&
      iconButton(
        "close",
        t("remove-seat"),
        changing(() => seats.splice(index, 1)),
      );
    const fields = h("div", {}, kinds.length > 1 && who, seat.who === "here" && name);
    return h("div", { class: "seat" }, h("span", { class: "pawn", "--seat": index }, index + 1), fields, remove);
  };
  function draw() {
    const add = changing(() => seats.push({ who: kinds.includes("friend") ? "friend" : "here", name: "" }));
    fill(
      editor,
      h("legend", {}, t("players")),
      seats.map(row),
      seats.length < seating.most && button(t("add-seat"), add, { class: "button quiet" }),
      backend.qrCode
        ? seating.latecomers && h("p", { class: "aside" }, t("latecomers"))
        : (suitsFriends || seating.latecomers) && h("p", { class: "aside" }, t("needs-server")),
    );
  }
  draw();
  return editor;
}
