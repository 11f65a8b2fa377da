// What opens over a room: the invitation, the rules, the list of entries and the review.

import { complain, iconButton, openDialog, toast } from "../chrome.js";
import { button, h, paragraphs } from "../dom.js";
import { recall, remember } from "../memory.js";
import { address, ask, t } from "../server.js";
import { NAME_LENGTH } from "../shelf/seats.js";
import { Felt } from "./felt.js";

/** @import { Catalogue, Entry, Options, Review, Scene, Room } from "../types.js" */

/** The link to a room, to read, to copy and to scan. @param {string} id */
export async function invitation(id) {
  /** @type {Catalogue} */
  const server = await ask("games");
  const link = h("input", { readonly: true, value: `${server.address}/r/${id}`, "aria-label": t("link"), onfocus: () => link.select() });
  // Browsers give the clipboard to a page on this machine, but not to one on the network.
  const copy = navigator.clipboard && button(t("copy"), () => navigator.clipboard.writeText(link.value).then(() => toast(t("copied")), () => link.select()));
  return h(
    "div",
    { class: "invitation stack" },
    server.lan && h("img", { src: address(`rooms/${id}/qr`), alt: t("qr") }),
    h("div", { class: "entry" }, link, copy),
    h("p", { class: "aside" }, t(server.lan ? "invite-network" : "invite-here")),
  );
}

/** The QR code that a big screen keeps in view while people can still join. @param {string} id */
export function doorSign(id) {
  const sign = h("div");
  const show = (/** @type {Catalogue} */ { lan }) => lan && sign.append(h("img", { src: address(`rooms/${id}/qr`), alt: t("qr") }), h("p", {}, t("scan")));
  ask("games").then(show, complain);
  return sign;
}

/** @param {Room} room */
export function joinForm(room) {
  const name = h("input", { value: recall("name", ""), required: true, maxlength: NAME_LENGTH, placeholder: t("your-name"), "aria-label": t("your-name") });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    remember("name", name.value);
    room.send({ type: "join", name: name.value });
  };
  return h("form", { class: "join", onsubmit }, name, h("button", { class: "button primary" }, t("join")));
}

/** @param {string} game */
export async function openRules(game) {
  /** @type {Options} */
  const { title, rules, moves } = await ask(`games/${game}`);
  openDialog(title, paragraphs(rules), h("h3", {}, t("typing")), paragraphs(moves));
}

/**
 * Typed entries, each of which can be changed or removed.
 * @param {Entry[]} entries
 * @param {Room} room
 */
export function entryList(entries, room) {
  const item = (/** @type {Entry} */ { number, said, meaning, yours = true }) => {
    const text = h("input", { value: said, "aria-label": t("entry", { number }), disabled: !yours, autocapitalize: "off" });
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      room.enter(`:fix ${number} ${text.value}`);
    };
    const actions = yours && [h("button", { class: "button small" }, t("fix")), iconButton("close", t("drop"), () => room.enter(`:drop ${number}`))];
    return h("li", { value: number }, meaning !== said && h("p", {}, meaning), h("form", { onsubmit }, text, actions));
  };
  return h("ol", { class: "entries" }, entries.map(item));
}

/** A finished game's decisions, each with its grade and the table as it then stood. */
export class ReviewDialog {
  #felt = new Felt();

  /**
   * @param {Review} review
   * @param {Room} room
   */
  constructor({ summary, decisions }, room) {
    const several = new Set(decisions.map((decision) => decision.name)).size > 1;
    const items = decisions.map(({ position, name, said, grade, verdict, why }) => {
      const choose = () => {
        items.forEach((other) => other.setAttribute("aria-pressed", String(other === item)));
        room.send({ type: "recall", position });
      };
      const parts = [h("b", {}, several ? `${name}: ${said}` : said), h("span", { class: `grade ${grade}` }, verdict), h("small", {}, why)];
      const item = button(parts, choose, { class: "suggestion" });
      return item;
    });
    const list = h("div", { class: "decisions" }, items);
    const dialog = openDialog(t("review"), summary.map((line) => h("p", {}, line)), items.length > 0 && h("div", { class: "review" }, this.#felt.element, list));
    dialog.classList.add("wide");
    items[Math.max(0, decisions.findIndex((decision) => decision.grade !== "best"))]?.click();
  }

  /** @type {(scene: Scene, position: number) => void} */
  recall(scene, position) {
    this.#felt.show(scene.panels, {}, { position, moved: false });
  }
}
