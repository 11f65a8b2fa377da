// The smaller widgets: a banner, matches, a word and its alphabet, a ring of people, and reels.

import { icon } from "../chrome.js";
import { button, classes, h, times } from "../dom.js";
import { language, t } from "../words.js";
import { part, withExtras } from "./part.js";

/** @import { Banner, Handlers, Letters, Matches, Reels, Ring, Word } from "../types.js" */

const MOST_MATCHES = 50;
const MOST_IN_A_CIRCLE = 36;
const SYMBOLS_IN_A_SPIN = 9;

/** Readers skip punctuation, so it is named. @type {Record<string, string>} */
const SYMBOL_NAMES = { $: "dollar", "!": "exclamation", "*": "star", "?": "question", " ": "space" };

/** @param {string} symbol */
function spoken(symbol) {
  return symbol in SYMBOL_NAMES ? t(`piece-${SYMBOL_NAMES[symbol]}`) : symbol;
}

/** @param {Banner} banner */
export function drawBanner({ value, caption }) {
  return h(
    "div",
    { class: "banner" },
    h("b", { class: value.length <= 4 ? "token" : "plaque", "--length": value.length }, h("span", {}, value)),
    caption && h("p", {}, caption),
  );
}

/**
 * @param {Matches} matches
 * @param {Handlers} handlers
 */
export function drawMatches({ left, taken, takes }, handlers) {
  const shown = Math.min(left, MOST_MATCHES);
  const match = (/** @type {number} */ index) => {
    const count = shown - index;
    const line = takes[count - 1];
    return part(
      handlers,
      line,
      { class: "match", "aria-label": line && t("take", { count }), "aria-hidden": !line && "true" },
      line && h("small", {}, count),
    );
  };
  const gone = times(Math.min(taken, MOST_MATCHES / 5), () => h("span", { class: "match taken" }));
  const pile = h("div", { class: "pile" }, times(shown, match), gone);
  const count = t("matches-left", { count: left.toLocaleString(language()) });
  return h("div", { class: "matches", role: "group", "aria-label": count }, pile, left > shown && h("p", {}, count));
}

/**
 * @param {Word} word
 * @param {Handlers} handlers
 */
export function drawWord({ letters, placing }, { play }) {
  const label = letters.map((letter) => (letter === null ? t("piece-blank") : spoken(letter))).join(", ");
  const tile = (/** @type {string | null} */ letter) =>
    h("span", { class: letter === null ? "blank" : /\p{L}/u.test(letter) ? "tile" : "" }, letter);
  const attributes = { class: "word", role: "img", "aria-label": label, "--length": letters.length };
  if (!play || !placing) return h("div", attributes, letters.map(tile));

  /** The places that hold the letter, from 1. @type {Set<number>} */
  let chosen = new Set();
  const enter = () => play([...chosen].sort((a, b) => a - b).join());
  const submit = button([icon("tick"), t("place-letter", { letter: placing })], enter, { class: "button primary" });
  const show = () => {
    tiles.forEach((gap, index) => {
      if (letters[index] !== null) return;
      gap.setAttribute("aria-pressed", String(chosen.has(index + 1)));
      gap.className = chosen.has(index + 1) ? "tile" : "blank";
      gap.textContent = chosen.has(index + 1) ? placing : "";
    });
    submit.disabled = chosen.size === 0;
  };
  const toggle = (/** @type {number} */ place) => {
    if (!chosen.delete(place)) chosen.add(place);
    show();
  };
  const gap = (/** @type {number} */ place) =>
    h("button", { type: "button", "aria-label": t("gap", { place }), onclick: () => toggle(place) });
  const tiles = letters.map((letter, index) => (letter === null ? gap(index + 1) : tile(letter)));
  show();
  return withExtras(h("div", { ...attributes, class: "word open", role: "group" }, tiles), {
    controls: submit,
    showMoves({ played }) {
      if (!played) return;
      const places = played.split(",").map(Number);
      chosen = new Set(places.filter((place) => letters[place - 1] === null));
      show();
    },
  });
}

/**
 * @param {Letters} alphabet
 * @param {Handlers} handlers
 */
export function drawLetters({ letters }, handlers) {
  const keys = letters.map(({ letter, state, play }) =>
    part(handlers, play, { class: `letter ${state}`, "aria-label": t(`letter-${state}`, { letter }) }, letter),
  );
  return h("div", { class: "letters" }, keys);
}

/**
 * @param {Ring} ring
 * @param {Handlers} handlers
 */
export function drawRing({ people, pointer }, handlers) {
  const round = people.length <= MOST_IN_A_CIRCLE;
  const figures = people.map(({ name, state, marked, play }, index) => {
    const attributes = {
      class: classes("person", state, marked && "marked", index === pointer && "pointed"),
      "aria-label": t(`person-${state}`, { name }),
      "--turn": index / people.length,
      "--seat": index,
    };
    return part(handlers, play, attributes, h("b", { class: name.length > 3 ? "named" : null }, name));
  });
  const needle = round && pointer !== null && h("span", { class: "needle", "--turn": pointer / people.length });
  return h("div", { class: round ? "ring" : "crowd", "--people": people.length }, needle, figures);
}

/** @param {Reels} reels */
export function drawReels({ showing, symbols, winning }) {
  const face = (/** @type {string} */ symbol) =>
    h("span", { "--seat": Math.max(0, symbols.indexOf(symbol)) }, symbol === "*" ? "✱" : symbol);
  const reel = (/** @type {string} */ symbol, /** @type {number} */ index) => {
    const passing = times(symbols.length && SYMBOLS_IN_A_SPIN, (step) => symbols[(index + step) % symbols.length]);
    return h("div", { class: "reel", "--index": index }, h("div", {}, [symbol, ...passing].map(face)));
  };
  return h(
    "div",
    { class: classes("reels", winning && "winning"), role: "img", "aria-label": showing.map(spoken).join(", ") },
    showing.map(reel),
  );
}
