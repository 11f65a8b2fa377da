// A room's menu: the tools of a game with decisions, what is out of view, and the settings.

import { closeDialog, languageAndTheme, openDialog, ownLink } from "../chrome.js";
import { button, h } from "../dom.js";
import { t } from "../words.js";
import { drawPanel } from "./board.js";
import { renameButton } from "./entries.js";
import { openInvitation } from "./invitation.js";
import { coachingToggle } from "./lobby.js";
import { preferenceToggles } from "./preferences.js";
import { toolButtons } from "./tools.js";

/** @import { Frame, Panel, Room } from "../types.js" */

/**
 * @param {Frame} state
 * @param {Room} room
 * @param {{panels: Panel[], openLog: () => void, redraw: () => void}} page `panels` are those that may be seen.
 */
export function openMenu(state, room, { panels, openLog, redraw }) {
  const { table } = state;
  const isGame = !table?.exercise;
  const showAll = () => {
    const table = h(
      "div",
      { class: "board whole-table" },
      panels.map((panel) => drawPanel({ ...panel, minor: false }, {}, false)),
    );
    openDialog(t("whole-table"), table);
    table.style.setProperty("--room", `${table.clientWidth - 20}px`);
  };
  const listSeats = () => {
    closeDialog();
    room.send({ type: "seats" });
  };
  openDialog(
    t("settings"),
    table && state.decisions && toolButtons(table.scene.tools, room),
    panels.some((panel) => panel.optional || panel.minor) && button(t("whole-table"), showAll),
    table && button(t("news"), openLog),
    isGame && renameButton(state, room),
    preferenceToggles(state, redraw),
    isGame && coachingToggle(state, room),
    isGame && button(t("invite"), () => openInvitation(room.id)),
    state.host && state.guest_seats && button(t("seats"), listSeats),
    ownLink(`/g/${state.game}`, { class: "button" }, t("new-game")),
    languageAndTheme(),
  );
}
