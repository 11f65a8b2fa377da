// The correcting of what was entered.

import { confirmThen, iconButton, openDialog } from "../chrome.js";
import { button, h } from "../dom.js";
import { t } from "../words.js";
import { drawForms } from "./forms.js";

/** @import { Entry, Room } from "../types.js" */

/**
 * Typed entries, each of which can be changed or removed. Where there were few answers, another is one tap.
 * @param {(Entry & {yours?: boolean})[]} entries
 * @param {Room} room
 */
export function entryList(entries, room) {
  const item = (/** @type {typeof entries[number]} */ { number, said, meaning, alternatives, forms, yours = true }) => {
    const fix = (/** @type {string} */ line) => room.enter(`:fix ${number} ${line}`);
    const told = h("p", {}, meaning || said);
    if (!yours) return h("li", {}, told);
    if (alternatives.length + forms.length > 0) {
      const another = () => openDialog(t("fix"), h("p", {}, meaning || said), drawForms(forms, fix));
      const others = alternatives.map(({ label, play }) => button(label, () => fix(play), { class: "button small" }));
      return h(
        "li",
        { class: "answered" },
        told,
        h(
          "div",
          { class: "choices", role: "group", "aria-label": t("instead") },
          h("small", {}, t("instead")),
          others,
          forms.length > 0 && button(t("something-else"), another, { class: "button small" }),
        ),
      );
    }
    const text = h("input", {
      value: said,
      "aria-label": t("entry", { number }),
      autocapitalize: "off",
      autocorrect: "off",
    });
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      fix(text.value);
    };
    const drop = () => confirmThen(t("drop"), meaning || said, () => room.enter(`:drop ${number}`));
    const form = h(
      "form",
      { onsubmit },
      text,
      h("button", { class: "button small" }, t("fix")),
      iconButton("bin", t("drop"), drop),
    );
    return h("li", {}, meaning !== said && told, form);
  };
  return h("ol", { class: "entries" }, entries.map(item));
}
