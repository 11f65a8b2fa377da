// The correcting of what was entered.

import { iconButton } from "../chrome.js";
import { h } from "../dom.js";
import { t } from "../words.js";

/** @import { Entry, Room } from "../types.js" */

/**
 * Typed entries, each of which can be changed or removed.
 * @param {Entry[]} entries
 * @param {Room} room
 */
export function entryList(entries, room) {
  const item = (/** @type {Entry} */ { number, said, meaning, yours = true }) => {
    const text = h("input", {
      value: said,
      "aria-label": t("entry", { number }),
      disabled: !yours,
      autocapitalize: "off",
    });
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      room.enter(`:fix ${number} ${text.value}`);
    };
    const actions = yours && [
      h("button", { class: "button small" }, t("fix")),
      iconButton("close", t("drop"), () => room.enter(`:drop ${number}`)),
    ];
    return h("li", { value: number }, meaning !== said && h("p", {}, meaning), h("form", { onsubmit }, text, actions));
  };
  return h("ol", { class: "entries" }, entries.map(item));
}
