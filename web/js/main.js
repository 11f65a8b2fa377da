// Shows the page that the address names: the shelves, one game's box, or a room.

import { applyTheme, closeDialog, visit } from "./chrome.js";
import { fill, h } from "./dom.js";
import { RoomPage } from "./room/page.js";
import { loadWords } from "./server.js";
import { boxPage } from "./shelf/box.js";
import { shelvesPage } from "./shelf/shelves.js";

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
let currentPage = new AbortController();

async function route() {
  currentPage.abort();
  currentPage = new AbortController();
  const { signal } = currentPage;
  const [, kind, name] = location.pathname.split("/");
  const pages = { g: () => boxPage(name), r: () => new RoomPage(name.toLowerCase(), signal).element };
  const shown = await (kind === "g" || kind === "r" ? pages[kind]() : shelvesPage());
  if (signal.aborted) return;
  closeDialog();
  fill(page, shown);
  scrollTo(0, 0);
}

/** @param {Error} error */
function fail(error) {
  fill(
    page,
    h("main", { class: "dead-end" }, h("p", {}, error.message), h("a", { class: "button", href: "/" }, "Ludoteca")),
  );
}

/** Follows the page's own links without loading it again. @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a[data-own]") : null;
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  visit(link.getAttribute("href") ?? "/");
}

applyTheme();
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", applyTheme);
addEventListener("popstate", () => route().catch(fail));
addEventListener("click", followLink);
loadWords().then(route).catch(fail);
