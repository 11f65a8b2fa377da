// Shows the page that the address names: the shelves, one game's box, your games or progress, practice, or a room.

import { backend } from "./backend/index.js";
import { applyTheme, clearToast, closeDialog, loadWords, visit } from "./chrome.js";
import { fill, h } from "./dom.js";
import { RoomPage } from "./room/page.js";
import { boxPage } from "./shelf/box.js";
import { historyPage } from "./shelf/history.js";
import { progressPage } from "./shelf/progress.js";
import { shelvesPage } from "./shelf/shelves.js";

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
let currentPage = new AbortController();

async function route() {
  currentPage.abort();
  currentPage = new AbortController();
  const { signal } = currentPage;
  backend.check?.();
  const [, kind, name = "", part, position] = backend.path().split("/");
  /** @type {Map<string, () => HTMLElement | Promise<HTMLElement>>} */
  const pages = new Map();
  pages.set("g", () => boxPage(name));
  const [room, decision] = [name.toLowerCase(), { position: Number(position) }];
  /** @type {import("./room/page.js").Purpose} */
  const purpose =
    part === "try" ? { sitting: { type: "retry", room, ...decision } } : part === "review" ? { review: decision } : {};
  pages.set("r", () => new RoomPage(room, purpose, signal).element);
  pages.set("practice", () => new RoomPage("", { sitting: { type: "sitting" } }, signal).element);
  pages.set("games", historyPage);
  pages.set("progress", () => progressPage(signal));
  const shown = await (pages.get(kind) ?? (() => shelvesPage(signal)))();
  if (signal.aborted) return;
  closeDialog();
  clearToast();
  fill(page, shown);
  scrollTo(0, 0);
  backend.shown?.();
}

/** @param {Error} error */
function fail(error) {
  fill(
    page,
    h(
      "main",
      { class: "dead-end" },
      h("p", {}, error.message),
      h("a", { class: "button", href: new URL(backend.href("/"), location.href).href.split("#")[0] }, "Ludoteca"),
    ),
  );
}

/** Follows the page's own links without loading it again. @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a[data-own]") : null;
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  visit(link.getAttribute("data-own") ?? "/");
}

applyTheme();
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", applyTheme);
addEventListener("popstate", () => route().catch(fail));
addEventListener("click", followLink);
loadWords().then(route).catch(fail);
