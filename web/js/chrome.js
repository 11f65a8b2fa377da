// What every page has: icons, dialogs, notices, and the choice of language and theme.

import { backend } from "./backend/index.js";
import { button, fill, h, svg } from "./dom.js";
import { recall, remember } from "./memory.js";
import { absorbSecondTap } from "./taps.js";
import { LANGUAGES, language, setWords, t } from "./words.js";

const ICONS = {
  back: "M15 5l-7 7 7 7",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  book: "M12 6c-2-2-5-2-8-2v14c3 0 6 0 8 2 2-2 5-2 8-2V4c-3 0-6 0-8 2v14",
  bulb: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  close: "M6 6l12 12M18 6L6 18",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  erase: "M9 5h12v14H9l-6-7zM12 9l5 6M17 9l-5 6",
  invite: "M9 11a4 4 0 1 0 0-8 4 4 0 0 0 0 8M2 21c0-4 3-7 7-7s7 3 7 7M19 7v6M16 10h6",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  menu: "M4 7h16M4 12h16M4 17h16",
  more: "M5 12a.6.6 0 1 0 .1 0M12 12a.6.6 0 1 0 .1 0M19 12a.6.6 0 1 0 .1 0",
  next: "M9 5l7 7-7 7",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  theme: "M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10",
  tick: "M5 13l5 5 9-12",
  turn: "M20 12a8 8 0 1 1-3-6.2M18 2v5h-5",
  undo: "M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  upload: "M12 15V4M7 9l5-5 5 5M5 20h14",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));
}

/**
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {() => void} action
 * @param {import("./dom.js").Attributes} attributes
 */
export function iconButton(name, label, action, attributes = {}) {
  return button(icon(name), action, { class: "icon-button", "aria-label": label, title: label, ...attributes });
}

/**
 * Opens a dialog in place of any other.
 * @param {string} title
 * @param {(import("./dom.js").Child | import("./dom.js").Child[])[]} contents
 */
export function openDialog(title, ...contents) {
  closeDialog();
  const heading = h(
    "header",
    {},
    h("h2", {}, title),
    iconButton("close", t("close"), () => dialog.close()),
  );
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    heading,
    h("div", { class: "stack" }, ...contents),
  );
  dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  absorbSecondTap();
  return dialog;
}

export function closeDialog() {
  document.querySelector("dialog")?.remove();
}

/**
 * Asks before doing something that cannot be undone.
 * @param {string} label What the action is called.
 * @param {string} consequence
 * @param {() => unknown} action
 */
export function confirmThen(label, consequence, action) {
  const confirm = () => {
    closeDialog();
    absorbSecondTap();
    action();
  };
  const choices = [button(t("cancel"), closeDialog), button(label, confirm, { class: "button primary" })];
  openDialog(label, h("p", {}, consequence), h("div", { class: "choices" }, choices));
}

/**
 * Shows a notice for about as long as it takes to read.
 * @param {string} text
 * @param {"plain" | "refusal"} tone
 */
export function toast(text, tone = "plain") {
  const notice = h("p", { class: `toast ${tone}`, onclick: () => notice.remove() }, text);
  const dialog = document.querySelector("dialog");
  dialog?.querySelector(".toast")?.remove();
  if (dialog) dialog.firstElementChild?.after(notice);
  else fill(/** @type {Element} */ (document.getElementById("toasts")), notice);
  setTimeout(() => notice.remove(), 3000 + 50 * text.length);
}

export function clearToast() {
  document.querySelector("#toasts .toast")?.remove();
}

/** A refusal no longer holds once a request has been granted. */
export function clearRefusal() {
  document.querySelector(".toast.refusal")?.remove();
}

/** @param {unknown} error */
export function showError(error) {
  toast(error instanceof Error ? error.message : String(error), "refusal");
}

/**
 * @param {string} name
 * @param {Blob} contents
 */
export function download(name, contents) {
  const href = URL.createObjectURL(contents);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Goes to one of the page's own addresses. @param {string} path */
export function visit(path) {
  absorbSecondTap();
  history.pushState(null, "", backend.href(path));
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * A link to one of the page's own addresses.
 * @param {string} path
 * @param {import("./dom.js").Attributes} attributes
 * @param {(import("./dom.js").Child | import("./dom.js").Child[])[]} children
 */
export function ownLink(path, attributes, ...children) {
  return h("a", { ...attributes, href: backend.href(path), "data-own": path }, ...children);
}

export function backToShelves() {
  return h("nav", {}, ownLink("/", { class: "button quiet" }, icon("back"), t("all-games")), languageAndTheme());
}

/**
 * A page of one column, a step from the shelves.
 * @param {string} title
 * @param {(import("./dom.js").Child | import("./dom.js").Child[])[]} contents
 */
export function subPage(title, ...contents) {
  document.title = `${title} · Ludoteca`;
  return h(
    "div",
    { class: "sub-page" },
    backToShelves(),
    h("main", { class: "stack" }, h("h1", {}, title), ...contents),
  );
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} change
 */
export function toggle(label, checked, change) {
  const box = h("input", { type: "checkbox", role: "switch", checked, onchange: () => change(box.checked) });
  return h("label", { class: "toggle" }, box, h("span", {}, label));
}

let groups = 0;

/**
 * One choice out of several, all in view.
 * @template {string} T
 * @param {string} label
 * @param {[T, import("./dom.js").Child | import("./dom.js").Child[]][]} options Each value with its label.
 * @param {T | null} chosen
 * @param {(value: T) => void} change
 */
export function chips(label, options, chosen, change, style = "chips") {
  const name = `group-${groups++}`;
  const chip = (/** @type {typeof options[number]} */ [value, shown]) => {
    const radio = h("input", { type: "radio", name, value, checked: value === chosen, onchange: () => change(value) });
    return h("label", {}, radio, h("span", {}, shown));
  };
  return h("fieldset", { class: style }, h("legend", {}, label), options.map(chip));
}

export function applyTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  document.documentElement.dataset.theme = recall("theme", system);
}

/** @param {string} [code] Chooses this language from now on. */
export async function loadWords(code) {
  if (code) remember("lang", code);
  setWords(await backend.get("words"));
}

export function languageAndTheme() {
  const [code, name] = Object.entries(LANGUAGES).find(([code]) => code !== language()) ?? [];
  const speak = () => loadWords(code).then(() => dispatchEvent(new PopStateEvent("popstate")), showError);
  const switchTheme = () => {
    remember("theme", document.documentElement.dataset.theme === "dark" ? "light" : "dark");
    applyTheme();
  };
  return h(
    "div",
    { class: "language-and-theme" },
    button(name, speak, { class: "button quiet", lang: code }),
    iconButton("theme", t("theme"), switchTheme),
  );
}
