// Makes some move in any game, by pointing wherever the page lets one point.

/** @import { Device } from "./harness.js" */

const NAMES = "Anna, Bruno, Carla";

const CONTROLS = ".go:visible, .pad:visible, .question, .verdict";

/**
 * Returns false if the game is over instead.
 * @param {Device} device
 * @param {number} choice Which of the open moves to take, counted round.
 */
export async function makeAnyMove(device, choice = 0) {
  const { page } = device;
  const has = async (/** @type {string} */ selector) => (await page.locator(selector).count()) > 0;
  const pick = async (/** @type {string} */ selector, offset = 0) =>
    page
      .locator(selector)
      .nth((choice + offset) % (await page.locator(selector).count()))
      .click();

  await page.locator(CONTROLS).first().waitFor();
  if (await has(".verdict")) return false;
  await device.move(async () => {
    if (await has(".cue:visible")) {
      if (await has(".cue .go")) await pick(".cue .go");
      await page.locator(".pad:not(.go)").waitFor();
      await device.move(() => page.keyboard.press("a"));
    } else if (await has(".go:visible")) {
      await pick(".go:visible");
    } else if (await has(".palette")) {
      for (let peg = 0; await has(".palette .primary:disabled"); peg++) await pick(".palette .peg", peg);
      await pick(".palette .primary");
    } else if (await has(".board [data-play]")) {
      await pick(".board [data-play]");
    } else if (await has(".turn .move-form")) {
      while (await has(".steps fieldset")) await page.locator(".steps fieldset button").first().click();
      for (const field of await page.locator(".turn .move-form fieldset").all())
        await field.locator("input").first().check();
      for (const text of await page.locator(".turn .move-form input[type=text]").all())
        await text.fill((await text.inputValue()) || NAMES);
      await pick(".turn .move-form .primary");
    } else if (await has(".turn [data-play]")) {
      await pick(".turn [data-play]");
    } else {
      await page.locator(".entry input").fill(String(1 + choice));
      await page.keyboard.press("Enter");
    }
  });
  return true;
}
