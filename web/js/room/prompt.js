// What a question needs besides the board: its buttons, its forms, and a field where something must be typed.

import { closeDialog, confirmThen, openDialog } from "../chrome.js";
import { button, classes, h } from "../dom.js";
import { t } from "../words.js";
import { choiceButtons } from "./fields.js";
import { drawForms } from "./forms.js";

/** @import { Choice, Prompt } from "../types.js" */

const LINE_LENGTH = 2000;

/** More buttons than this are small ones. */
const MOST_LARGE_CHOICES = 5;

/**
 * @param {Prompt} prompt
 * @param {(line: string) => void} enter
 */
export function drawPrompt(prompt, enter) {
  const { choices, forms } = prompt;
  const draw = (/** @type {Choice} */ { label, play, warning }) =>
    button(label, () => (warning ? confirmThen(label, warning, () => enter(play)) : enter(play)), {
      class: classes("button", play === prompt.default && "primary"),
      "data-play": play,
    });
  const isFull = choices.length > MOST_LARGE_CHOICES || choices.some((choice) => choice.place !== undefined);
  return [
    choices.length > 0 && (isFull ? choiceButtons(choices, draw) : h("div", { class: "choices" }, choices.map(draw))),
    drawForms(forms, enter, choices.length > 1 && forms.length > 1),
    drawEntry(prompt, enter),
  ];
}

/**
 * Asks which of a few things is meant, and enters it.
 * @param {string} title
 * @param {Choice[]} choices
 * @param {(line: string) => void} enter
 */
export function pickFrom(title, choices, enter) {
  const draw = (/** @type {Choice} */ { label, play }) => {
    const choose = () => {
      closeDialog();
      enter(play);
    };
    return button(label, choose, { "data-play": play });
  };
  openDialog(title, h("div", { class: "picker" }, choices.map(draw)));
}

/**
 * Where every move can be pointed at, the field stays folded until a key is pressed, and then teaches the notation.
 * @param {Prompt} prompt
 * @param {(line: string) => void} enter
 */
function drawEntry(prompt, enter) {
  const pointable =
    prompt.entry === "optional" ||
    prompt.entry === "letter" ||
    (prompt.entry === "text" &&
      prompt.forms.some(({ fields }) => fields.some(({ kind }) => kind === "text" || kind === "names")));
  const hasOwnButton = prompt.choices.some((choice) => choice.play === prompt.default);
  const input = h("input", {
    type: prompt.entry === "secret" ? "password" : "text",
    inputmode: prompt.entry === "number" && "decimal",
    enterkeyhint: "go",
    "aria-label": prompt.question,
    placeholder: (hasOwnButton ? null : prompt.default) ?? t(pointable ? "or-type" : "type-here"),
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    maxlength: LINE_LENGTH,
  });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    enter(input.value);
    input.select();
  };
  return h(
    "form",
    { class: classes("entry", pointable && "folded"), onsubmit },
    pointable && h("p", { class: "aside notation" }, prompt.question),
    input,
    h("button", { class: classes("button", !pointable && "primary") }, t("enter")),
  );
}
