// The first page: every game's box, on its shelf.

import { backend } from "../backend/index.js";
import { languageAndTheme, ownLink } from "../chrome.js";
import { fill, h } from "../dom.js";
import { t } from "../words.js";
import { boxArt } from "./art.js";
import { when } from "./history.js";
import { todayShelf } from "./today.js";

/** @import { Catalogue, GameSummary } from "../types.js" */

const UNFINISHED_SHOWN = 4;

/** @param {AbortSignal} leaving */
export async function shelvesPage(leaving) {
  /** @type {Catalogue} */
  const { shelves } = await backend.get("games");
  document.title = "Ludoteca";
  // So the short shelves end up side by side.
  const longestFirst = [...shelves].sort((a, b) => b.games.length - a.games.length);
  const shelf = (/** @type {Catalogue["shelves"][number]} */ { family, title, games }) =>
    h(
      "section",
      { class: "shelf", "data-family": family, "--boxes": games.length },
      h("h2", {}, title),
      h("ul", {}, games.map(box)),
    );
  return h(
    "div",
    { class: "shelves" },
    h(
      "header",
      { class: "masthead" },
      languageAndTheme(),
      h("h1", {}, h("img", { src: new URL("../../icon.svg", import.meta.url).href, alt: "" }), "Ludoteca"),
      h("p", {}, t("tagline")),
      h(
        "nav",
        {},
        ownLink("/games", { class: "button" }, t("your-games")),
        ownLink("/progress", { class: "button" }, t("progress")),
      ),
    ),
    unfinished(),
    todayShelf(leaving),
    h("main", {}, longestFirst.map(shelf)),
  );
}

/** @param {GameSummary} game */
function box(game) {
  return h(
    "li",
    {},
    ownLink(`/g/${game.name}`, { class: "box" }, boxArt(game), h("h3", {}, game.title), h("p", {}, game.about)),
  );
}

/** The latest unfinished games. Their row is there before they are known, so that nothing shifts under a finger. */
function unfinished() {
  const row = h("nav", { class: "unfinished", "aria-label": t("go-on") });
  /** @param {import("../types.js").ListedGame} game */
  const link = (game) =>
    !("damage" in game || game.over) &&
    ownLink(
      `/r/${game.id}`,
      { class: "button", "data-family": game.family },
      h("b", {}, game.title),
      h("small", {}, when(game)),
    );
  const show = (/** @type {import("../types.js").ListedGame[]} */ games) => {
    const links = games.map(link).filter(Boolean).slice(0, UNFINISHED_SHOWN);
    fill(row, links.length > 0 ? links : h("p", { class: "aside" }, t("pick-a-game")));
  };
  backend.games().then(show, () => show([]));
  return row;
}
