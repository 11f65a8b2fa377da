// The correcting of what was entered.

import { chips, confirmThen, icon, iconButton, openDialog } from "../chrome.js";
import { button, h } from "../dom.js";
import { t } from "../words.js";
import { Board } from "./board.js";
import { drawForm } from "./forms.js";
import { drawPrompt, pickFrom } from "./prompt.js";

/** @import { Entry, Frame, Reopened, Room } from "../types.js" */

/**
 * Turns, each of which can be changed or removed.
 * @param {(Entry & {yours?: boolean})[]} entries
 * @param {Room} room
 */
export function entryList(entries, room) {
  const item = (/** @type {typeof entries[number]} */ entry) => {
    const { number, meaning, parts, alternatives, yours = true } = entry;
    if (!yours) return h("li", {}, h("p", {}, meaning));
    const last = parts[parts.length - 1].number;
    const reopen = () => room.send({ type: "reopen", number: alternatives.length > 0 ? last : number });
    // Where there were few answers, another is one tap.
    const others = alternatives.map(({ label, play }) =>
      button(label, () => room.enter(`:fix ${last} ${play}`), { class: "button small" }),
    );
    return h(
      "li",
      { class: others.length > 0 && "answered" },
      button([h("span", {}, meaning), icon("pencil")], reopen, { class: "sentence", title: t("fix") }),
      iconButton("bin", t("drop"), () => askToDrop(entry, room)),
      others.length > 0 && h("div", { class: "choices" }, h("small", {}, t("instead")), others),
    );
  };
  return h("ol", { class: "entries" }, entries.map(item));
}

/** @type {(entry: Entry, room: Room) => void} */
function askToDrop({ number, meaning }, room) {
  confirmThen(t("drop"), meaning, () => room.enter(`:drop ${number}`));
}

/**
 * Asks for one move of a turn again, as it was asked at the time.
 * @param {Reopened} reopened
 * @param {Room} room
 */
export function openCorrection({ entry, number, play, scene }, room) {
  const fix = (/** @type {string} */ line) => room.enter(`:fix ${number} ${line}`);
  const reopen = (/** @type {string} */ part) => room.send({ type: "reopen", number: Number(part) });
  /** @type {[string, string][]} */
  const parts = entry.parts.map(({ number, said }, place) => {
    // An answer may repeat its question.
    const before = `${entry.parts[place - 1]?.said}: `;
    return [String(number), said.startsWith(before) ? said.slice(before.length) : said];
  });
  const board = new Board();
  const { prompt } = scene;
  if (prompt?.forms.length === 1) prompt.forms[0].label = t("save");
  const asked = prompt ? drawPrompt(prompt, fix) : [];
  const controls = h("div", { class: "turn" }, ...asked);
  const dialog = openDialog(
    t("fix"),
    h("p", { class: "entries" }, entry.meaning),
    parts.length > 1 && chips("", parts, String(number), reopen, "chips tabs"),
    board.element,
    controls,
    button([icon("bin"), t("drop")], () => askToDrop(entry, room), { class: "button quiet" }),
  );
  dialog.classList.add("correction");

  /** @type {import("../types.js").Handlers} */
  const handlers = {
    play: fix,
    propose: (_, line) => fix(line),
    choose: (title, choices) => pickFrom(title, choices, fix),
  };
  board.show(scene.panels, handlers, { position: 0, moved: false });
  const playable = scene.panels.filter((_, place) => board.element.children[place].querySelector("button"));
  board.show(playable, handlers, { position: 0, moved: false });
  board.showMoves({ played: play });
  if (playable.length === 0) board.element.remove();
  else dialog.classList.add("whole-screen");
  controls.append(board.controls() ?? "");
  for (const choice of /** @type {NodeListOf<HTMLElement>} */ (controls.querySelectorAll("[data-play]")))
    choice.setAttribute("aria-pressed", String(choice.dataset.play === play));
}

/**
 * The button that renames a player, where this device can.
 * @param {Frame} state
 * @param {Room} room
 */
export function renameButton({ players, player_count, seats, host, mode, table }, room) {
  // A helper with one seat is nobody's at the table, and keeps any names itself.
  if (!table || (mode === "assist" && player_count === 1)) return false;
  const people = players.flatMap(({ name, role }, place) =>
    role === "human" && (host || seats.includes(place + 1)) ? [{ label: name, play: String(place + 1) }] : [],
  );
  const isCrowd = players.length < player_count;
  if (isCrowd ? !host && seats.length === 0 : people.length === 0) return false;
  /** @type {import("../types.js").Field[]} */
  const who = !isCrowd
    ? [{ label: t("player"), kind: "pick", options: people, chosen: null }]
    : host
      ? [{ label: t("player"), kind: "text", initial: "" }]
      : [];
  /** @type {import("../types.js").Form} */
  const form = {
    label: t("rename"),
    template: `:rename ${who.length > 0 ? "{}" : seats[0]}, {}`,
    fields: [...who, { label: t("new-name"), kind: "text", initial: "" }],
    host_only: false,
  };
  const open = () =>
    openDialog(
      form.label,
      drawForm(form, (line) => room.enter(line)),
    );
  return button(form.label, open);
}
