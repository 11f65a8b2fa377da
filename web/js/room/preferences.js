// What each device chooses for itself: the caller's voice, and marking tickets by hand.

import { toggle } from "../chrome.js";
import { knownRoom, noteRoom, recall, remember } from "../memory.js";
import { allowSpeech } from "./sound.js";
import { language, t } from "../words.js";

/** @import { Handlers, Panel, Frame } from "../types.js" */

/** The host's device calls unless told not to, and the others keep quiet unless told to. @param {Frame} state */
function voiceKey(state) {
  return state.host ? "host-voice" : "guest-voice";
}

/**
 * Reads out the call of each fresh banner.
 * @param {Frame} state
 * @param {Panel[]} panels
 */
export function call(state, panels) {
  if (!("speechSynthesis" in window) || !recall(voiceKey(state), state.host)) return;
  for (const panel of panels) {
    if (panel.widget !== "banner" || !panel.fresh || !panel.call) continue;
    // A caller who has fallen behind skips to the latest.
    if (speechSynthesis.pending) speechSynthesis.cancel();
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(panel.call), { lang: language() }));
  }
}

/**
 * @param {string} room
 * @returns {Handlers["markers"]}
 */
export function markers(room) {
  if (!recall("by-hand", false)) return undefined;
  const placed = () => knownRoom(room)?.beans ?? [];
  return {
    has: (key) => placed().includes(key),
    set: (key, covered) =>
      noteRoom(room, { beans: [...placed().filter((other) => other !== key), ...(covered ? [key] : [])] }),
  };
}

/**
 * The switches that this scene has a use for.
 * @param {Frame} state
 * @param {() => void} redraw
 */
export function preferenceToggles(state, redraw) {
  const panels = state.table?.scene.panels ?? [];
  /** @type {(label: string, key: string, usual: boolean) => HTMLElement} */
  const remembered = (label, key, usual) =>
    toggle(t(label), recall(key, usual), (on) => {
      remember(key, on);
      allowSpeech();
      redraw();
    });
  const calls = state.open || panels.some((panel) => panel.widget === "banner" && panel.call);
  return [
    calls && "speechSynthesis" in window && remembered("voice", voiceKey(state), state.host),
    panels.some((panel) => panel.widget === "grid" && panel.style === "ticket") &&
      remembered("by-hand", "by-hand", false),
  ];
}
