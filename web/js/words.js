// The reader's language, and the page's words in it.

import { recall } from "./memory.js";

export const LANGUAGES = { en: "English", it: "Italiano" };

/** @type {Record<string, string>} */
let words = {};

export function language() {
  const wishes = [recall("lang", ""), new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages];
  return wishes.map((wish) => wish.slice(0, 2)).find((code) => code in LANGUAGES) ?? "en";
}

/** @param {Record<string, string>} given */
export function setWords(given) {
  words = given;
  document.documentElement.lang = language();
}

/**
 * One of the page's words, with its blanks filled in.
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function t(key, values = {}) {
  if (!(key in words)) console.error(`no words for ${key}`);
  return (words[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** Why a fetch failed, which may have been that of the words themselves. @param {string} key */
export function unreachable(key) {
  return new Error(words[key] ?? "There is no connection. Non c’è connessione.");
}

/** Today's date where the device is, as YYYY-MM-DD. */
export function localDate() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
