// Makes some move in any game, by tapping what is visible. It types only where a field is on show.

/** @import { Device } from "./harness.js" */

const NAMES = ["Anna", "Bruno", "Carla"];

const CONTROLS =
  ".go:visible, .pad:visible, .question, .verdict, .answered, .palette, .roll, .word button, .placing [data-play]";

/**
 * Returns false if the game is over instead.
 * @param {Device} device
 * @param {number} choice Which of the open moves to take, counted round.
 * @param {() => Promise<void>} [afterTap]
 */
export async function makeAnyMove(device, choice = 0, afterTap) {
  const { page } = device;
  const has = async (/** @type {string} */ selector) => (await page.locator(selector).count()) > 0;
  const pick = async (/** @type {string} */ selector, offset = 0) => {
    const count = await page.locator(selector).count();
    await page
      .locator(selector)
      .nth((choice + offset) % count)
      .click();
    await afterTap?.();
  };

  await page.locator(CONTROLS).first().waitFor();
  if (await has(".verdict")) return false;
  if (await has(".cover .go")) await pick(".cover .go");
  await device.move(async () => {
    if (await has(".cue:visible")) {
      if (await has(".cue .go")) await pick(".cue .go");
      await page.locator(".pad:not(.go)").waitFor();
      await device.move(() => pick(".cue .letter, .buzzer"));
    } else if (await has(".go:visible")) {
      await pick(".go:visible");
    } else if (await has(".palette")) {
      for (let peg = 0; await has(".main-action .primary:disabled"); peg++) await pick(".palette .peg", peg);
      await pick(".main-action .primary");
    } else if (choice % 2 === 0 && (await has(".word button"))) {
      await pick(".word button");
      await pick(".main-action .primary");
    } else if (choice % 2 === 1 && (await has(".roll"))) {
      await pick(".roll");
    } else if (choice % 4 !== 1 && (await has(".sheet .open"))) {
      await pick(".sheet .open", choice * 9);
      await pick(".picker button");
    } else if (await has(".crate[aria-pressed]")) {
      await pick(".crate[aria-pressed]");
      await pick(".boat [data-play]");
    } else if (await has(".board [data-play]")) {
      await pick(".board [data-play]:not(.ship)", choice * 9);
      if (await has(".confirm")) await pick(".confirm");
    } else if ((await has(".turn [data-play]")) && !(await has(".steps .made"))) {
      await pick(".turn [data-play]");
      if (await has("dialog .primary")) await pick("dialog .primary");
    } else if (await has(".turn .move-form")) {
      await fillForm(page, pick);
    } else {
      await page.locator(".entry input").fill(String(1 + choice));
      await pick(".entry button");
    }
  });
  return true;
}

async function fillForm(page, pick) {
  const form = page.locator(".turn .move-form");
  const [steps, made, options] = [".steps", ".made", ".steps fieldset"].map((part) => form.locator(part));
  if ((await steps.count()) > 0) {
    // The last pick enters the move, and adds no chip.
    for (let step = 0, before = -1; before < (before = await made.count()) && (await options.count()) > 0; step++)
      await pick(".steps fieldset button", step);
    // A move that was refused and then mended waits for its button. Any other is on its way, and takes the form with it.
    await form.evaluateAll(([shown]) => {
      if (shown?.querySelector(".made") && !shown.querySelector(".steps fieldset"))
        shown.querySelector(".primary").click();
    });
    return;
  }
  for (const field of await form.locator("fieldset.chips").all()) await field.locator("input").first().check();
  const texts = await form.locator("input[type=text]").all();
  for (const [place, text] of texts.slice(0, NAMES.length).entries())
    await text.fill((await text.inputValue()) || NAMES[place]);
  while ((await form.locator(".primary:disabled").count()) > 0) await pick(".several [aria-pressed=false]");
  await pick(".turn .move-form .primary");
}
