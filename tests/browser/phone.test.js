// Every game on a small phone, in play and at a real table, in both languages, by taps alone.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { makeAnyMove } from "./any-move.js";
import { Device, SMALL_PHONE, Server, launchBrowser } from "./harness.js";
import { faults } from "./phone-rules.js";
import { route } from "./site.js";

/** Italian has the longer words, and so the longer walk. */
const TURNS = { it: 24, en: 12 };

/** A folder for pictures of each game's start, hint, middle and end, and other options for the device. */
const { PICTURES, DEVICE = "{}" } = process.env;

const server = new Server();
let browser;

before(async () => ([browser] = await Promise.all([launchBrowser(), server.start()])));
after(() => Promise.all([browser.close(), server.remove()]));

async function walk(game, mode, locale) {
  const device = await Device.open(browser, { ...SMALL_PHONE, locale, ...JSON.parse(DEVICE) });
  const { page } = device;
  device.mayBeRefused = mode === "assist";
  const found = new Set();
  const check = async () => (await page.evaluate(faults)).forEach((fault) => found.add(fault));
  const picture = (moment) =>
    PICTURES && page.screenshot({ path: join(PICTURES, `${game.name}-${mode}-${locale}-${moment}.png`) });
  try {
    await device.begin(server, game.name, async () => {
      await page.locator(".begin").waitFor();
      if (mode === "assist" && game.verbs.includes("play")) await page.locator("input[value=assist]").check();
    });
    await picture("1-start");
    for (let turn = 0; turn < Number(process.env.TURNS ?? TURNS[locale]); turn++) {
      await page.locator(".waiting").waitFor({ state: "detached" });
      if (turn === 0) await check();
      if (turn % 8 === 1 && (await page.locator(".hint-button:enabled").count()) > 0) {
        await page.locator(".hint-button").click();
        await page.locator(".line.advice").waitFor();
        await check();
        if (turn === 1) await picture("2-hint");
      }
      if (turn === 6) await picture("3-middle");
      // Answers given at random soon contradict each other.
      if ((await page.locator(".room[data-phase=conflict]").count()) > 0) break;
      if (!(await makeAnyMove(device, turn, check))) break;
      await check();
      await page.evaluate(() => document.querySelector(".toast")?.remove());
    }
    await check();
  } finally {
    await picture("4-end");
    await page.context().close();
  }
  assert.deepEqual([...found, ...device.errors], []);
}

// Most of a game is spent waiting for the computer's pace.
describe("at 360 × 640", { concurrency: 4 }, () => {
  for (const game of route("games").shelves.flatMap((shelf) => shelf.games))
    for (const mode of ["play", "assist"].filter((mode) => game.verbs.includes(mode)))
      for (const locale of ["en", "it"]) test(`${game.name} ${mode} ${locale}`, () => walk(game, mode, locale));
});
