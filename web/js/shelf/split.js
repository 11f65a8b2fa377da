// The shares of a pot: a field for each prize, with what it would pay.

import { withCounter } from "../counter.js";
import { h } from "../dom.js";
import { language, t } from "../words.js";

/** @import { Split } from "../types.js" */

const USUAL_STAKES = 10;
const MOST_STAKES = 100;

/**
 * @param {string} title
 * @param {Split} split
 * @param {string} usual The weights to start from, with commas between them.
 * @param {(value: string) => void} change
 * @param {(flag: string) => string | undefined} valueOf Another flag as it stands. A part that is no flag has none.
 */
export function splitFields(title, { price, parts, most }, usual, change, valueOf) {
  /** @type {(value: string | number, min: number, max: number) => HTMLInputElement} */
  const number = (value, min, max) => h("input", { type: "number", inputmode: "numeric", min, max, value });
  const weights = usual.split(",").map((weight) => number(weight, 0, most));
  const amounts = parts.map(() => h("output"));
  const rows = parts.map((name, place) =>
    h("label", { class: "share" }, h("span", {}, name), weights[place], amounts[place]),
  );
  const stakes = number(USUAL_STAKES, 1, MOST_STAKES);
  const euros = new Intl.NumberFormat(language(), { style: "currency", currency: "EUR" });

  const refresh = () => {
    rows.forEach((row, place) => (row.hidden = valueOf(parts[place]) === "false"));
    const counted = weights.map((weight, place) => (rows[place].hidden ? 0 : Math.max(0, Number(weight.value))));
    let pot = Math.round(100 * Number(valueOf(price)?.replace(",", "."))) * Number(stakes.value);
    let left = counted.reduce((sum, weight) => sum + weight);
    const isPaid = pot > 0 && left > 0;
    // As the game does it: each prize takes its share of what is left, so that no cent is lost.
    counted.forEach((weight, place) => {
      const cents = Math.floor((pot * weight) / left) || 0;
      [pot, left] = [pot - cents, left - weight];
      amounts[place].textContent = isPaid ? euros.format(cents / 100) : "–";
    });
  };
  for (const weight of weights)
    weight.addEventListener("input", () => change(weights.map(({ value }) => value || 0).join()));
  const example = h("label", { class: "setting aside" }, h("span", {}, t("split-example")), withCounter(stakes));
  return { element: h("fieldset", { class: "split" }, h("legend", {}, title), rows, example), refresh };
}
