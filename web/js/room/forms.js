// Moves put together from parts.

import { chips } from "../chrome.js";
import { withCounter } from "../counter.js";
import { button, classes, fill, h, keepingFocus } from "../dom.js";
import { absorbSecondTap } from "../taps.js";

/** @import { Field, Form } from "../types.js" */

/** More options than this are listed in a menu. */
const MOST_CHIPS = 30;

/** A form with more picks than this would hide the table on a phone. */
const MOST_PICKS_AT_ONCE = 1;

/**
 * Several forms, one at a time. Those without fields are plain buttons.
 * @param {Form[]} forms
 * @param {(line: string) => void} enter
 */
export function drawForms(forms, enter) {
  const withFields = forms.filter((form) => form.fields.length > 0);
  const buttons = forms
    .filter((form) => form.fields.length === 0)
    .map((form) => button(form.label, () => enter(form.template)));
  const shown = h("div", {}, withFields[0] && drawForm(withFields[0], enter));
  const choose = (/** @type {string} */ index) => fill(shown, drawForm(withFields[Number(index)], enter));
  const tabs =
    withFields.length > 1 &&
    chips(
      "",
      withFields.map((form, index) => [String(index), form.label]),
      "0",
      choose,
      "chips tabs",
    );
  return [tabs, withFields.length > 0 && shown, buttons.length > 0 && h("div", { class: "choices" }, buttons)];
}

/**
 * @param {Form} form
 * @param {(line: string) => void} enter
 */
export function drawForm({ label, template, fields }, enter) {
  /** @type {(string | null)[]} */
  const values = fields.map(initial);
  const line = () =>
    template
      .split("{}")
      .map((piece, place) => piece + (values[place] ?? ""))
      .join("");
  const submit = h("button", { class: "button primary", disabled: values.includes(null) }, label);
  /** @type {(place: number, value: string) => void} */
  const change = (place, value) => {
    values[place] = value;
    submit.disabled = values.includes(null);
  };
  const picks = fields.filter((field) => field.kind === "pick");
  const inSteps = picks.length === fields.length && picks.length > MOST_PICKS_AT_ONCE;
  const controls = inSteps
    ? drawSteps(picks, values, change)
    : fields.map((field, place) => drawField(field, (value) => change(place, value)));
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    enter(line());
  };
  return h(
    "form",
    {
      class: classes("move-form", inSteps && "in-steps", fields.length === 1 && picks.length === 0 && "one-line"),
      onsubmit,
    },
    controls,
    submit,
  );
}

/**
 * Asks one pick at a time, a tap each. Those already made stay in view, and a tap on one reopens it.
 * @param {Extract<Field, {kind: "pick"}>[]} picks
 * @param {(string | null)[]} values
 * @param {(place: number, value: string) => void} change
 */
function drawSteps(picks, values, change) {
  const steps = h("div", { class: "steps" });
  const show = (/** @type {number} */ open) => {
    const made = picks.map(({ label, options }, place) => {
      const chosen = options.find((option) => option.play === values[place]);
      return chosen && place !== open && button(chosen.label, () => show(place), { class: "made", title: label });
    });
    const choose = (/** @type {string} */ value) => {
      change(open, value);
      absorbSecondTap();
      show(values.indexOf(null));
    };
    const asked = picks[open];
    const options = asked?.options.map(({ label, play }) => button(label, () => choose(play)));
    const listed = asked && h("fieldset", { class: "choices many", "aria-label": asked.label }, options);
    keepingFocus(steps.closest("form") ?? steps, () =>
      fill(steps, h("div", {}, made, asked && h("b", {}, asked.label)), listed),
    );
  };
  show(values.indexOf(null));
  return steps;
}

/** @param {Field} field */
function initial(field) {
  if (field.kind !== "pick") return String(field.initial);
  return field.options.length === 1 || field.options.length > MOST_CHIPS ? field.options[0].play : null;
}

/**
 * @param {Field} field
 * @param {(value: string) => void} change
 */
function drawField(field, change) {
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

/** @param {Field} field */
function fieldControl(field) {
  switch (field.kind) {
    case "pick":
      return h(
        "select",
        {},
        field.options.map((option) => h("option", { value: option.play }, option.label)),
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
