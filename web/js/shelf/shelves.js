// The first page: every game's box, on its shelf.

import { languageAndTheme } from "../chrome.js";
import { h } from "../dom.js";
import { knownRooms } from "../memory.js";
import { ask, language, t } from "../server.js";
import { boxArt } from "./art.js";

/** @import { Catalogue, GameSummary } from "../types.js" */

const UNFINISHED_SHOWN = 4;

export async function shelvesPage() {
  /** @type {Catalogue} */
  const { shelves } = await ask("games");
  document.title = "Ludoteca";
  // So the short shelves end up side by side.
  const longestFirst = shelves.toSorted((a, b) => b.games.length - a.games.length);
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
      h("h1", {}, h("img", { src: "/icon.svg", alt: "" }), "Ludoteca"),
      h("p", {}, t("tagline")),
    ),
    unfinished(shelves.flatMap((shelf) => shelf.games)),
    h("main", {}, longestFirst.map(shelf)),
  );
}

/** @param {GameSummary} game */
function box(game) {
  const link = { class: "box", href: `/g/${game.name}`, "data-own": true };
  return h("li", {}, h("a", link, boxArt(game), h("h3", {}, game.title), h("p", {}, game.about)));
}

/** @param {GameSummary[]} games */
function unfinished(games) {
  const when = new Intl.DateTimeFormat(language(), {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
  const links = knownRooms().flatMap((room) => {
    const game = games.find((game) => game.name === room.game);
    if (!game || room.over) return [];
    const link = { class: "button", href: `/r/${room.id}`, "data-own": true, "data-family": game.family };
    return [h("a", link, h("b", {}, game.title), h("small", {}, when.format(room.seen)))];
  });
  return (
    links.length > 0 && h("nav", { class: "unfinished" }, h("h2", {}, t("go-on")), links.slice(0, UNFINISHED_SHOWN))
  );
}
