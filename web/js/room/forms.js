// Moves put together from parts.

import { chips, openDialog } from "../chrome.js";
import { button, classes, fill, h, keepingFocus } from "../dom.js";
import { remember } from "../memory.js";
import { absorbSecondTap } from "../taps.js";
import { choiceButtons, drawField, initial } from "./fields.js";

/** @import { Choice, Field, Form } from "../types.js" */

/** A form with more picks than this would hide the table on a phone. */
const MOST_PICKS_AT_ONCE = 1;

/**
 * Several forms, one at a time. Those without fields are plain buttons.
 * @param {Form[]} forms
 * @param {(line: string) => void} enter
 * @param {boolean} folded Whether they are second to other buttons, and so open only on request.
 */
export function drawForms(forms, enter, folded = false) {
  const withFields = forms.filter((form) => form.fields.length > 0 && !folded);
  const use = (/** @type {Form} */ form) =>
    form.fields.length === 0 ? enter(form.template) : openDialog(form.label, drawForm(form, enter));
  const buttons = forms
    .filter((form) => !withFields.includes(form))
    .map((form) => button(form.label, () => use(form), { class: classes("button", folded && "quiet") }));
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
  /** @type {(place: number, value: string | null) => void} */
  const change = (place, value) => {
    values[place] = value;
    submit.disabled = values.includes(null);
  };
  const picks = fields.filter((field) => field.kind === "pick");
  const inSteps = picks.length === fields.length && picks.length > MOST_PICKS_AT_ONCE;
  const isOneLine = fields.length === 1 && ["text", "number"].includes(fields[0].kind);
  const controls = inSteps
    ? drawSteps(picks, values, change, () => enter(line()))
    : fields.map((field, place) => drawField(field, (value) => change(place, value)));
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const names = values[fields.findIndex((field) => field.kind === "names")];
    // A corrected list holds the size of each hand too, which is no part of a name.
    if (names) remember("table-names", names.replace(/ \(\d+\)/g, "").split(", "));
    enter(line());
  };
  return h(
    "form",
    {
      class: classes("move-form", inSteps && "in-steps", isOneLine && "one-line"),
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
 * @param {() => void} finish The tap that makes the last missing pick enters the move.
 */
function drawSteps(picks, values, change, finish) {
  const steps = h("div", { class: "steps" });
  const show = (/** @type {number} */ open) => {
    const made = picks.map(({ label, options }, place) => {
      const chosen = options.find((option) => option.play === values[place]);
      return chosen && place !== open && button(chosen.label, () => show(place), { class: "made", title: label });
    });
    const choose = (/** @type {string} */ value) => {
      const wasMissing = values[open] === null;
      change(open, value);
      absorbSecondTap();
      if (wasMissing && !values.includes(null)) return finish();
      show(values.indexOf(null));
    };
    const asked = picks[open];
    const option = (/** @type {Choice} */ { label, play }) =>
      button(label, () => choose(play), { "aria-pressed": play === values[open] && "true" });
    const listed = asked && choiceButtons(asked.options, option, { "aria-label": asked.label });
    keepingFocus(steps.closest("form") ?? steps, () =>
      fill(steps, h("div", {}, made, asked && h("b", {}, asked.label)), listed),
    );
  };
  show(values.indexOf(null));
  return steps;
}
