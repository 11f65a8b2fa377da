// The keys that work in a room with nothing in focus.

/** @import { Scene } from "../types.js" */

/**
 * @param {KeyboardEvent} event
 * @param {Scene} scene
 * @param {{enter: (line: string) => void, startTyping: () => void}} page
 */
export function pressKey(event, scene, { enter, startTyping }) {
  const target = event.target instanceof Element ? event.target : document.body;
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (event.defaultPrevented || modified || target.closest("input:not([type=radio]), select, dialog")) return;
  if (event.key === "Enter" || event.key === " ") {
    if (target.closest("button, a, input") || event.repeat) return;
    event.preventDefault();
    const go = /** @type {HTMLElement | null} */ (document.querySelector(":not([hidden]) > .go"));
    if (go) go.click();
    else if (event.key === "Enter" && scene.prompt?.default) enter(scene.prompt.default);
    else if (!scene.cue) startTyping();
  } else if (scene.prompt?.entry === "letter" && /^\p{L}$/u.test(event.key)) {
    enter(event.key);
  } else if (event.key.length === 1 && !scene.cue) {
    startTyping();
  }
}
