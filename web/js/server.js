// The server's routes, and the page's words, which come from it.

import { recall, remember } from "./memory.js";

export const LANGUAGES = { en: "English", it: "Italiano" };

/** @type {Record<string, string>} */
let words = {};

export function language() {
  const wishes = [recall("lang", ""), new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages];
  return wishes.map((wish) => wish.slice(0, 2)).find((code) => code in LANGUAGES) ?? "en";
}

/** @param {string} [code] Chooses this language from now on. */
export async function loadWords(code) {
  if (code) remember("lang", code);
  words = await ask("words");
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

/**
 * @param {string} route
 * @param {Record<string, string>} query
 */
export function address(route, query = {}) {
  return `/api/v1/${route}?${new URLSearchParams({ ...query, lang: language() })}`;
}

/**
 * Fetches from the server. A refusal is thrown, with the server's reason as its message.
 * @param {string} url
 * @param {RequestInit} [init]
 */
export async function request(url, init) {
  const response = await fetch(url, init).catch(() => {
    throw new Error(words.offline ?? "The server does not answer. Il server non risponde.");
  });
  if (response.ok) return response;
  const isJson = response.headers.get("content-type") === "application/json";
  throw new Error(isJson ? (await response.json()).error : await response.text());
}

/**
 * @param {string} route
 * @param {unknown} [body] Makes it a POST.
 */
export async function ask(route, body) {
  const post = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  return (await request(address(route), body === undefined ? undefined : post)).json();
}
