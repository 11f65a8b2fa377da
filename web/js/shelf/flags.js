// A game's flags as a form.

import { toggle } from "../chrome.js";
import { withCounter } from "../counter.js";
import { h } from "../dom.js";
import { splitFields } from "./split.js";

/** @import { FlagOption } from "../types.js" */

/**
 * @param {FlagOption[]} flags
 * @param {Record<string, string>} usuals The values to start from.
 * @param {Record<string, string>} given Receives the values that are changed.
 */
export function flagFields(flags, usuals, given) {
  const valueOf = (/** @type {string} */ name) => {
    const isSwitch = flags.some((flag) => flag.name === name && flag.kind === "switch");
    return given[name] ?? usuals[name] ?? (isSwitch ? "false" : undefined);
  };
  /** The fields that show what follows from the others. @type {(() => void)[]} */
  const dependants = [];
  return flags.map((flag) => {
    const usual = usuals[flag.name] ?? "";
    const change = (/** @type {string} */ value) => {
      if (value === usual || value === "") delete given[flag.name];
      else given[flag.name] = value;
      dependants.forEach((refresh) => refresh());
    };
    if (flag.kind === "switch") return toggle(flag.help, usual === "true", (on) => change(String(on)));
    if (flag.split) {
      const { element, refresh } = splitFields(flag.help, flag.split, usual, change, valueOf);
      dependants.push(refresh);
      refresh();
      element.addEventListener("input", refresh);
      return element;
    }
    const control = flagControl(flag, usual);
    if (flags.some(({ split }) => split?.price === flag.name)) control.inputMode = "decimal";
    control.addEventListener("input", () => change(control.value.trim()));
    return h("label", { class: "setting" }, h("span", {}, flag.help), withCounter(control));
  });
}

/**
 * @param {Exclude<FlagOption, {kind: "switch"}>} flag
 * @param {string} value
 */
function flagControl(flag, value) {
  const { name } = flag;
  if (flag.kind === "number")
    return h("input", { name, type: "number", inputmode: "numeric", min: flag.min, max: flag.max, value });
  if (flag.kind !== "choice") {
    // The shape of a list shows how to write one. Any other is an English word.
    const placeholder = "shape" in flag && flag.shape.includes(",") && flag.shape;
    return h("input", { name, type: "text", placeholder, value, autocapitalize: "off" });
  }
  const options = value ? flag.options : ["", ...flag.options];
  return h(
    "select",
    { name },
    options.map((option) => h("option", { value: option, selected: option === value }, flag.titles[option] ?? "")),
  );
}
