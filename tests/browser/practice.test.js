// Trying again, practice and the game of the day, by taps on a small phone.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, afterEach, before, test } from "node:test";
import { Device, SMALL_PHONE, Server, launchBrowser } from "./harness.js";
import { faults } from "./phone-rules.js";
import { Site } from "./site.js";

const backends = { server: new Server(), site: new Site() };
let browser;

before(async () => ([browser] = await Promise.all([launchBrowser(), backends.server.start(), backends.site.start()])));
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(() => Promise.all([browser.close(), backends.server.remove(), backends.site.remove()]));

async function look({ page }, name) {
  if (process.env.PICTURES) await page.screenshot({ path: join(process.env.PICTURES, `practice-${name}.png`) });
  if ((await page.locator(".room").count()) > 0) assert.deepEqual([name, await page.evaluate(faults)], [name, []]);
}

const take = ({ page }, count) => page.locator(`.turn [data-play="${count}"]`).click();

async function guess(device, ...codes) {
  for (const code of codes) {
    for (const peg of code) await device.page.locator(".palette .peg", { hasText: peg }).click();
    await device.move(() => device.press("Try this code"));
  }
}

for (const [name, backend] of Object.entries(backends)) {
  test(`a slip is tried again, played on from and practised on the ${name}`, async () => {
    const device = await Device.open(browser, SMALL_PHONE);
    const { page } = device;
    await device.begin(backend, "matches");
    for (await page.locator(".question").waitFor(); (await page.locator(".verdict").count()) === 0;) {
      await device.move(() => take(device, 1));
      await page.locator(".question, .verdict").waitFor();
    }
    const ended = await device.position();
    await device.press("Review");
    await look(device, "review");
    await device.press("Try again");
    await take(device, 3);
    await page.locator(".verdict", { hasText: "blunder" }).waitFor();
    await look(device, "retry");
    await device.press("Try another move");
    await take(device, 2);
    await page.locator(".verdict", { hasText: "Right!" }).waitFor();
    await page.locator(".ending").getByRole("link", { name: "Back to the review" }).click();
    await page.locator(".review").waitFor();
    assert.equal(await device.position(), ended);
    await device.press("Play on from here");
    await page.locator(".room[data-phase=people][data-position='0']").waitFor();

    await page.getByRole("link", { name: "All games" }).click();
    await page.getByText("One position is due").waitFor();
    await look(device, "shelves");
    await page.getByText("One position is due").click();
    await take(device, 1);
    await page.locator(".toast", { hasText: "Try once more" }).waitFor();
    await look(device, "wrong");
    await device.press("Answer");
    await page.locator(".verdict", { hasText: "The answer is “Take 2”" }).waitFor();
    await look(device, "answer");
    await page.getByRole("link", { name: "Finish" }).click();
    await page.getByText("One position is due").click();
    await take(device, 2);
    await page.getByRole("link", { name: "Finish" }).click();
    await page.getByText("Nothing is due").click();
    for (let position = 1; position <= 3; position++) {
      await page.locator(".status", { hasText: `${position}/5` }).waitFor();
      await look(device, `example-${position}`);
      await device.press("Answer");
      await page.locator(".verdict").waitFor();
      await look(device, `example-${position}-answer`);
      await device.press("Next position");
    }
    assert.deepEqual(device.errors, []);
  });

  test(`the game of the day warns before a hint, and its result can be copied on the ${name}`, async () => {
    const device = await Device.open(browser, { ...SMALL_PHONE, permissions: ["clipboard-read", "clipboard-write"] });
    const { page } = device;
    await page.clock.setFixedTime(new Date("2026-12-25T12:00:00"));
    await page.goto(backend.url("/"));
    await device.press("Mastermind: To play");
    await device.press("Hint");
    await device.press("Cancel");
    await guess(device, "1123", "1123", "6555");
    await page.locator(".verdict", { hasText: "Short of" }).waitFor();
    await look(device, "daily");
    await device.press("Share");
    await device.press("Copy");
    await look(device, "share");
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.match(
      copied,
      /^Ludoteca · Mastermind · 2026-12-25\nShort of .*\n[🟩🟦🟨🟧🟥]+\nCracked at guess 3\. Streak: one day\.$/u,
    );

    await page.clock.setFixedTime(new Date("2026-12-26T12:00:00"));
    await page.goto(backend.url("/"));
    await device.press("Mastermind: To play");
    await guess(device, "2546");
    await page.locator(".verdict").waitFor();
    await page.getByRole("link", { name: "All games" }).click();
    await device.press("Mastermind: Done, 2 days in a row");
    await page.getByText("Streak: 2 days.").waitFor();
    assert.deepEqual(device.errors, []);
  });
}
