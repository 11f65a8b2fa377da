// The bar above a room: who is there, and the ways to the invitation, the rules and the settings.

import { backend } from "../backend/index.js";
import { showError, icon, iconButton, openDialog, ownLink } from "../chrome.js";
import { h, paragraphs } from "../dom.js";
import { t } from "../words.js";
import { openInvitation } from "./invitation.js";
import { nameplate } from "./lobby.js";

/** @import { Options, Frame } from "../types.js" */

/** More names than this would be cut short. */
const MOST_GUESTS_NAMED = 6;

/**
 * @param {Frame} state
 * @param {import("../types.js").Room} room
 * @param {() => void} openSettings
 */
export function drawBar(state, { id, wayOut }, openSettings) {
  const label = t(wayOut === "/" ? "all-games" : "back-to-review");
  const back = ownLink(wayOut, { class: "icon-button", "aria-label": label, title: label }, icon("back"));
  const vacated = state.table?.scene.vacated ?? [];
  const count = state.player_count - vacated.length;
  const isCrowd = state.player_count > state.players.length || (state.open && count > MOST_GUESTS_NAMED);
  const crowd = isCrowd && h("p", {}, t("player-count", { count }));
  const plates =
    state.table &&
    count > 1 &&
    !isCrowd &&
    state.players.map((player, index) => !vacated.includes(index + 1) && nameplate(player, index, state));
  return [
    back,
    h("h1", {}, state.title),
    h("div", { class: "players" }, plates, crowd),
    state.open && state.table && iconButton("invite", t("invite"), () => openInvitation(id)),
    iconButton("book", t("rules"), () => openRules(state.game).catch(showError)),
    iconButton("menu", t("settings"), openSettings),
  ];
}

/** @param {string} game */
async function openRules(game) {
  /** @type {Options} */
  const { title, rules, moves } = await backend.get(`games/${game}`);
  const typing =
    matchMedia("(any-pointer: fine)").matches && h("details", {}, h("summary", {}, t("typing")), paragraphs(moves));
  openDialog(title, paragraphs(rules), typing);
}
