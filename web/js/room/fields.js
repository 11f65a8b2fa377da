// One field of a form, of any kind.

import { chips } from "../chrome.js";
import { withCounter } from "../counter.js";
import { button, classes, h, times } from "../dom.js";
import { recall } from "../memory.js";
import { t } from "../words.js";

/** @import { Choice, Field } from "../types.js" */

/** More options than this are listed in a menu. */
const MOST_CHIPS = 30;

/** Buttons with longer labels are set three to a row, so that each has the same place every time. */
const LONGEST_SIGN = 8;
const PER_ROW = 3;

/** @param {string[]} items */
const listed = (items) => items.join(", ");

/**
 * Buttons for some choices.
 * @param {Choice[]} choices
 * @param {(choice: Choice) => HTMLElement} draw
 * @param {import("../dom.js").Attributes} [attributes]
 */
export function choiceButtons(choices, draw, attributes = {}) {
  const inRows = choices.some(({ label, place }) => place !== undefined || /^\p{L}{3}/u.test(label));
  const isLong = choices.some(({ label }) => label.length > LONGEST_SIGN);
  const isFew = choices.every(({ place }) => typeof place === "number" && place < 2 * PER_ROW);
  const buttons = choices.map((choice) => {
    const drawn = draw(choice);
    const { place } = choice;
    if (typeof place === "number")
      drawn.style.gridArea = `${Math.floor(place / PER_ROW) + 1} / ${(place % PER_ROW) + 1}`;
    return drawn;
  });
  return h(
    "fieldset",
    { class: classes("choices many", inRows && "rows", isLong && "long", isFew && "few"), ...attributes },
    buttons,
  );
}

/**
 * What a field holds before it is touched, or null if it has to be.
 * @param {Field} field
 * @returns {string | null}
 */
export function initial(field) {
  switch (field.kind) {
    case "pick": {
      const { options, chosen } = field;
      return chosen ?? (options.length === 1 || options.length > MOST_CHIPS ? options[0].play : null);
    }
    case "several":
      return field.chosen.length >= field.least ? listed(field.chosen) : null;
    case "names":
      return firstNames(field).length >= field.least ? listed(firstNames(field)) : null;
    default:
      return String(field.initial);
  }
}

/** @param {Extract<Field, {kind: "names"}>} field */
function firstNames({ initial, most }) {
  const remembered = recall("table-names", /** @type {string[]} */ ([]));
  return (initial.length > 0 ? initial : remembered).slice(0, most);
}

/**
 * @param {Field} field
 * @param {(value: string | null) => void} change
 */
export function drawField(field, change) {
  if (field.kind === "several") return drawSeveral(field, change);
  if (field.kind === "names") return drawNames(field, change);
  if (field.kind === "pick" && field.options.length <= MOST_CHIPS) {
    return chips(
      field.label,
      field.options.map((option) => [option.play, option.label]),
      initial(field),
      change,
    );
  }
  const control = fieldControl(field);
  control.addEventListener("input", () => change(control.value));
  return h("label", { class: "setting" }, h("span", {}, field.label), withCounter(control));
}

/**
 * @param {Extract<Field, {kind: "several"}>} field
 * @param {(value: string | null) => void} change
 */
function drawSeveral({ label, options, least, most, chosen }, change) {
  const picked = new Set(chosen);
  const count = h("p", { class: "aside", role: "status" });
  const wanted = least === most ? least : `${least}–${most}`;
  const show = () => (count.textContent = t("picked", { count: picked.size, wanted }));
  const draw = (/** @type {Choice} */ { label, play }) => {
    const flip = () => {
      if (!picked.delete(play)) picked.add(play);
      option.setAttribute("aria-pressed", String(picked.has(play)));
      show();
      change(picked.size >= least && picked.size <= most ? listed([...picked]) : null);
    };
    const option = button(label, flip, { "aria-pressed": String(picked.has(play)) });
    return option;
  };
  show();
  return h("div", { class: "several" }, choiceButtons(options, draw, { "aria-label": label }), count);
}

/**
 * @param {Extract<Field, {kind: "names"}>} field
 * @param {(value: string | null) => void} change
 */
function drawNames(field, change) {
  const given = firstNames(field);
  const read = () => {
    const names = inputs.map((input) => input.value.replace(/,/g, " ").trim()).filter(Boolean);
    change(names.length >= field.least ? listed(names) : null);
  };
  const inputs = times(field.most, (place) =>
    h("input", {
      type: "text",
      value: given[place],
      placeholder: t("nth-player", { number: place + 1 }),
      "aria-label": t("nth-player", { number: place + 1 }),
      autocomplete: "off",
      autocorrect: "off",
      autocapitalize: "words",
      enterkeyhint: "next",
      oninput: read,
      /** Enter after a name goes on to the next, and in an empty field ends the list. @param {KeyboardEvent} event */
      onkeydown(event) {
        if (event.key !== "Enter" || !inputs[place].value || !inputs[place + 1]) return;
        event.preventDefault();
        inputs[place + 1].focus();
      },
    }),
  );
  return h("fieldset", { class: "names", "aria-label": field.label }, inputs);
}

/** @param {Extract<Field, {kind: "pick" | "number" | "text"}>} field */
function fieldControl(field) {
  switch (field.kind) {
    case "pick":
      return h(
        "select",
        {},
        field.options.map(({ label, play }) => h("option", { value: play, selected: play === field.chosen }, label)),
      );
    case "number":
      return h("input", {
        type: "number",
        inputmode: "numeric",
        min: field.min,
        max: field.max,
        value: field.initial,
        required: true,
      });
    case "text":
      return h("input", { type: "text", value: field.initial, autocomplete: "off", autocorrect: "off" });
  }
}
