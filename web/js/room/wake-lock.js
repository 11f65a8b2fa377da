// Keeps the screen on while a game runs by itself or is only watched, where the browser offers that.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let held;

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  if (wanted === Boolean(held) || !("wakeLock" in navigator)) return;
  held?.then((lock) => lock?.release());
  const asked = wanted ? navigator.wakeLock.request("screen").catch(() => undefined) : undefined;
  held = asked;
  // The browser lets go of it when the page is hidden.
  asked?.then((lock) => lock?.addEventListener("release", () => held === asked && (held = undefined)));
}
