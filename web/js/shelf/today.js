// The top of the shelves: the games of the day, and how many positions are due.

import { backend } from "../backend/index.js";
import { icon, ownLink, showError, visit } from "../chrome.js";
import { button, classes, fill, h } from "../dom.js";
import { absorbSecondTap } from "../taps.js";
import { t } from "../words.js";

/** @import { Today } from "../types.js" */

/**
 * Its place is kept before it is known, so that nothing shifts under a finger.
 * @param {AbortSignal} leaving
 */
export function todayShelf(leaving) {
  const games = h("div", { class: "dailies" });
  const due = h("small");
  const follow = async () => {
    let today = await backend.today(false);
    fill(games, today.games.map(daily));
    fill(due, today.due_words);
    while (today.ungraded > 0 && !leaving.aborted) {
      today = await backend.today(true);
      fill(due, today.due_words);
    }
  };
  // Whatever stops it is told to whoever opens a game.
  follow().catch(() => {});
  return h(
    "section",
    { class: "today" },
    h("h2", {}, t("games-of-the-day")),
    games,
    ownLink("/practice", { class: "button" }, icon("bulb"), h("b", {}, t("practice")), due),
  );
}

/** @param {Today["games"][number]} game */
function daily({ game, family, title, done, streak, words, room }) {
  const open = async () => {
    absorbSecondTap();
    visit(`/r/${room ?? (await backend.startGame({ type: "daily", game }))}`);
  };
  const state = h("small", {}, done && icon("tick"), streak > 1 ? t("streak-days", { count: streak }) : words);
  return button([h("b", {}, title), state], () => open().catch(showError), {
    class: classes("button", done && "done"),
    "data-family": family,
    "aria-label": `${title}: ${words}`,
  });
}
