// Your games: those to go on with, and then the finished ones.

import { backend } from "../backend/index.js";
import { confirmThen, download, icon, iconButton, ownLink, showError, subPage, visit } from "../chrome.js";
import { button, classes, fill, h } from "../dom.js";
import { language, t } from "../words.js";

/** @import { ListedGame } from "../types.js" */

/** @param {ListedGame} game */
export function when({ updated }) {
  return new Date(updated).toLocaleString(language(), {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
}

export async function historyPage() {
  const lists = h("div", { class: "stack" });
  const show = async () => {
    const games = await backend.games();
    /** @type {(title: string, over: boolean) => HTMLElement | false} */
    const section = (title, over) => {
      const items = games.filter((game) => ("damage" in game || game.over) === over).map((game) => item(game, show));
      return (
        items.length > 0 && h("section", { class: "paper" }, h("h2", {}, title), h("ul", { class: "games" }, items))
      );
    };
    const none = games.length === 0 && h("p", { class: "paper" }, t("no-games"));
    fill(lists, section(t("go-on"), false), section(t("finished"), true), none);
  };
  await show();
  return subPage(t("your-games"), lists, importer());
}

/**
 * @param {ListedGame} game
 * @param {() => Promise<void>} refresh
 */
function item(game, refresh) {
  const { records } = backend;
  const name = "damage" in game ? "ludoteca" : game.game;
  const save = () => records?.export(game.id).then((file) => download(`${name}-${game.id}.jsonl`, file), showError);
  const remove = () => backend.remove(game.id).then(refresh).catch(showError);
  return h(
    "li",
    { "data-family": "family" in game && game.family },
    "damage" in game ? h("p", { class: "trouble" }, game.damage) : description(game),
    records && iconButton("download", t("export"), save),
    iconButton("bin", t("remove-game"), () => confirmThen(t("remove-game"), t("remove-game-about"), remove)),
  );
}

/** @param {Exclude<ListedGame, {damage: string}>} game */
function description(game) {
  const figures = game.ending
    ? [game.ending.detail ?? game.ending.headline]
    : game.status.map(({ label, value }) => `${label} ${value}`);
  return ownLink(
    `/r/${game.id}${game.over ? "/review" : ""}`,
    {},
    h("b", {}, game.variant),
    h(
      "small",
      {},
      game.verdict && h("span", { class: classes("result", game.verdict) }, t(`result-${game.verdict}`)),
      [...figures, when(game)].join(" · "),
    ),
  );
}

function importer() {
  const { records } = backend;
  if (!records) return null;
  const picker = h("input", { type: "file", hidden: true });
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (!file) return;
    const imported = records.import(file).then((id) => visit(`/r/${id}`), showError);
    imported.finally(() => (picker.value = ""));
  });
  return h(
    "section",
    { class: "paper stack" },
    h("p", { class: "aside" }, t("stored-here")),
    button([icon("upload"), t("import")], () => picker.click()),
    picker,
  );
}
