// Moves put together from parts.

import { chips } from "../chrome.js";
import { button, fill, h } from "../dom.js";

/** @import { Field, Form } from "../types.js" */

/** More options than this are listed in a menu. */
const MOST_CHIPS = 30;

/**
 * Several forms, one at a time. Those without fields are plain buttons.
 * @param {Form[]} forms
 * @param {(line: string) => void} enter
 */
export function drawForms(forms, enter) {
  const withFields = forms.filter((form) => form.fields.length > 0);
  const buttons = forms.filter((form) => form.fields.length === 0).map((form) => button(form.label, () => enter(form.template)));
  const shown = h("div", {}, withFields[0] && drawForm(withFields[0], enter));
  const choose = (/** @type {string} */ index) => fill(shown, drawForm(withFields[Number(index)], enter));
  const tabs = withFields.length > 1 && chips("", withFields.map((form, index) => [String(index), form.label]), "0", choose, "chips tabs");
  return [tabs, withFields.length > 0 && shown, buttons.length > 0 && h("div", { class: "choices" }, buttons)];
}

/**
 * @param {Form} form
 * @param {(line: string) => void} enter
 */
export function drawForm({ label, template, fields }, enter) {
  /** @type {(string | null)[]} */
  const values = fields.map(initial);
  const line = () => template.split("{}").map((piece, place) => piece + (values[place] ?? "")).join("");
  const submit = h("button", { class: "button primary", disabled: values.includes(null) }, label);
  const controls = fields.map((field, place) =>
    drawField(field, (value) => {
      values[place] = value;
      submit.disabled = values.includes(null);
    }),
  );
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    enter(line());
  };
  return h("form", { class: "move-form", onsubmit }, controls, submit);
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
    return chips(field.label, field.options.map((option) => [option.play, option.label]), initial(field), change);
  }
  const control = fieldControl(field);
  control.addEventListener("input", () => change(control.value));
  return h("label", { class: "setting" }, h("span", {}, field.label), control);
}

/** @param {Field} field */
function fieldControl(field) {
  switch (field.kind) {
    case "pick": return h("select", {}, field.options.map((option) => h("option", { value: option.play }, option.label)));
    case "number": return h("input", { type: "number", min: field.min, max: field.max, value: field.initial, required: true });
    case "text": return h("input", { type: "text", value: field.initial, autocomplete: "off" });
  }
}
