// What a program can check of the page's rules on a phone. `faults` runs in the page.

/**
 * What is wrong with the screen as it stands. It remembers where the lasting controls were.
 * @returns {Promise<string[]>}
 */
export async function faults() {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const LEAST_TARGET = 30;
  const TERMINAL_WORDS = /(^|\s)(--[a-z]+|:[a-z]{3,})|\bbits?\b|\b(keep|tieni) \d{2,}|: \?$|\b[A-Z]{4,} [A-Z]{3,}\b/;
  const found = [];
  const all = (selector) => [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const name = (part) => `${part.className} "${part.ariaLabel ?? part.textContent}"`;
  const within = (inner, outer) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1;
  const box = (part) => part.getBoundingClientRect();

  // The board is the screen during a turn. Only a sheet too long for any phone may scroll, under its headings.
  const mayScroll =
    document.querySelectorAll(".play-area .sheet tbody tr").length > 20 ||
    document.querySelector(".room[data-phase=over], .room[data-phase=conflict]");
  for (const panel of mayScroll ? [] : all(".play-area .panel"))
    if (!within(box(panel), box(panel.parentElement))) found.push(`out of view: ${name(panel)}`);
  for (const part of all(mayScroll ? ".room:not([data-phase=conflict]) .inputs" : ".inputs, .sheet"))
    if (part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1)
      found.push(`scrolls: ${part.className}`);
  for (const text of all(".line > span, .bar h1, .question, .main-action .button")) {
    const frame = text.closest(".line, .bar, .action-row");
    if (!within(box(text), box(frame)) || text.scrollWidth > text.clientWidth + 1) found.push(`cut: ${name(text)}`);
  }

  const words = all(".bar, .play-area, .line, .inputs, .action-row, .toast").map((part) => part.innerText);
  found.push(
    ...words
      .flatMap((text) => text.split("\n"))
      .filter((line) => TERMINAL_WORDS.test(line))
      .map((line) => `terminal words: ${line}`),
  );

  for (const target of all(".room button, .room a, .room [data-play], .room input:not([role=switch])")) {
    const [width, height] = [target.offsetWidth, target.offsetHeight];
    if (Math.min(width, height) < LEAST_TARGET) found.push(`small (${width} × ${height}): ${target.className}`);
  }

  // Nothing moves under the finger.
  window.places ??= {};
  for (const control of all(".room:not([data-phase=over]) :is(.action, .main-action, .bar .icon-button)")) {
    const [key, { x, y, height }] = [control.className + control.ariaLabel, box(control)];
    const place = [x, y + height / 2].map(Math.round).join();
    if ((window.places[key] ??= place) !== place) found.push(`moved: ${key}`);
  }
  return found;
}
