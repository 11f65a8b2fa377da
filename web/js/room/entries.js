// The correcting of what was entered.

import { confirmThen, iconButton, openDialog } from "../chrome.js";
import { button, h } from "../dom.js";
import { t } from "../words.js";
import { drawForms } from "./forms.js";

/** @import { Entry, Room } from "../types.js" */

/**
 * Typed entries, each of which can be changed or removed.
 * @param {(Entry & {yours?: boolean})[]} entries
 * @param {Room} room
 */
export function entryList(entries, room) {
  const item = (/** @type {typeof entries[number]} */ entry) => {
    const { number, said, meaning, alternatives, forms, yours = true } = entry;
    const told = () => h("p", {}, meaning || said);
    if (!yours) return h("li", {}, told());
    if (alternatives.length + forms.length === 0) return h("li", {}, meaning !== said && told(), retyping(entry, room));
    // Where there were few answers, another is one tap.
    const fix = (/** @type {string} */ line) => room.enter(`:fix ${number} ${line}`);
    const others = alternatives.map(({ label, play }) => button(label, () => fix(play), { class: "button small" }));
    const more = () =>
      openDialog(t("fix"), told(), drawForms(forms, fix), h("div", { class: "entries" }, retyping(entry, room)));
    const choices = [
      h("small", {}, t("instead")),
      ...others,
      button(t("something-else"), more, { class: "button small" }),
    ];
    return h("li", { class: "answered" }, told(), h("div", { class: "choices" }, choices));
  };
  return h("ol", { class: "entries" }, entries.map(item));
}

/**
 * @param {Entry} entry
 * @param {Room} room
 */
function retyping({ number, said, meaning }, room) {
  const text = h("input", {
    value: said,
    "aria-label": t("entry", { number }),
    autocapitalize: "off",
    autocorrect: "off",
  });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    room.enter(`:fix ${number} ${text.value}`);
  };
  const drop = () => confirmThen(t("drop"), meaning || said, () => room.enter(`:drop ${number}`));
  return h(
    "form",
    { onsubmit },
    text,
    h("button", { class: "button small" }, t("fix")),
    iconButton("bin", t("drop"), drop),
  );
}
