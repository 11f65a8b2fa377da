// Slips of the finger, the link's honesty, and the screens beyond the board.

import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import { makeAnyMove } from "./any-move.js";
import { Device, SMALL_PHONE, Server, launchBrowser } from "./harness.js";
import { faults } from "./phone-rules.js";
import { Site } from "./site.js";

const [server, site] = [new Server(), new Site()];
let browser;

before(async () => ([browser] = await Promise.all([launchBrowser(), server.start(), site.start()])));
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(() => Promise.all([browser.close(), server.remove(), site.remove()]));

async function playing(game, prepare, backend = server) {
  const device = await Device.open(browser, SMALL_PHONE);
  await device.begin(backend, game, prepare);
  return device;
}

/** Taps twice in one place, and returns the moves that this device made by it. */
async function doubleTap({ page }, selector) {
  const sent = [];
  await page.exposeFunction("noteSent", (request) => sent.push(request)).catch(() => {});
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      if (JSON.parse(text).stamp) window.noteSent(JSON.parse(text).type);
      send.call(this, text);
    };
  });
  await page.locator(selector).first().click({ trial: true });
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.waitForTimeout(160);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.waitForTimeout(300);
  return sent;
}

test("a double tap makes one move, and fills no box", async () => {
  const cases = [
    ["yahtzee", ".roll", ["line"]],
    ["yahtzee", ".sheet button", []],
    ["battleship", ".sea [data-play]", ["line"]],
    ["slots", ".main-action .go", ["go"]],
  ];
  for (const [game, selector, moves] of cases) {
    const device = await playing(game);
    if ((await device.page.locator(selector).count()) === 0) await makeAnyMove(device);
    assert.deepEqual([game, await doubleTap(device, selector)], [game, moves]);
  }
});

test("ships that touch are drawn apart, one that does not fit says so, and the last is confirmed", async () => {
  const device = await playing("battleship");
  const cell = (name) => device.page.locator(`.sea .cell[aria-label^="${name},"]`);
  await cell("J1").click();
  await device.page.getByText("It does not fit there").click();
  for (const row of [1, 2, 3, 4]) await device.move(() => cell(`A${row}`).click());
  await cell("A5").click();
  assert.equal(await device.page.locator(".sea .ship").count(), 15);
  await device.move(() => device.press("Place it here and start"));
  await device.page.locator(".minor .ship").first().waitFor();
  const count = (selector) => device.page.locator(`.minor .ship${selector}`).count();
  assert.deepEqual([await count(":not(.west)"), await count(":is(.north, .south)")], [5, 0]);
});

test("a contradiction is mended by one tap", async () => {
  const device = await playing("guess-number", (page) => page.locator("input[value=assist]").check());
  const { page } = device;
  for (const [guess, answer] of [
    ["500", "high"],
    ["600", "low"],
  ]) {
    await page.locator(".entry input").fill(guess);
    await device.move(() => page.locator(".entry button").click());
    await device.move(() => page.locator(`.turn [data-play=${answer}]`).click());
  }
  assert.deepEqual(await page.evaluate(faults), []);
  await page.locator(".answered", { hasText: "500" }).getByRole("button", { name: /low/i }).click();
  await page.locator(".room[data-phase=people]").waitFor();
  assert.equal(await device.position(), 4);
});

for (const [name, backend] of Object.entries({ socket: server, worker: site })) {
  test(`${name}: your games, their reviews and your progress`, async () => {
    const device = await playing("matches", undefined, backend);
    const { page } = device;
    for (const again of [true, false]) {
      while (await makeAnyMove(device));
      if (again) await device.press("Play again").then(() => page.locator(".question").waitFor());
    }
    for (const game of ["tic-tac-toe", "hangman", "yahtzee", "ferry", "mastermind"]) {
      await device.begin(backend, game);
      for (let move = 0; move < (game === "yahtzee" ? 2 : 1) && game !== "mastermind"; move++)
        await makeAnyMove(device);
    }
    await page.goto(backend.url("/games"));
    const [unfinished, finished] = [0, 1].map((place) => page.locator(".games").nth(place).getByRole("listitem"));
    await finished.first().waitFor();
    assert.deepEqual([await unfinished.count(), await finished.count()], [4, 2]);
    await unfinished.first().getByLabel("Remove this game").click();
    await page.locator("dialog .primary").click();
    await unfinished.nth(3).waitFor({ state: "detached" });

    await finished.last().getByRole("link").click();
    await page.locator(".review .grade.blunder").waitFor();
    assert.deepEqual(
      await Promise.all(
        [".played", ".best"].map((mark) => page.locator(`.review .board ${mark}`).getAttribute("data-move")),
      ),
      ["3", "2"],
    );
    await page.goto(backend.url("/progress"));
    await page.getByText("Accuracy over time:").waitFor();
    assert.match(await page.locator(".progress dl").innerText(), /Played\s+2\s+Won\s+0\s+Lost\s+2/);

    const stranger = await Device.open(browser, SMALL_PHONE);
    await stranger.page.goto(backend.url("/games"));
    await stranger.page.getByText("No games yet").waitFor();
    assert.deepEqual(device.errors, []);
  });
}

test("a guest asks for a rematch, and is told when the host has left", async () => {
  const host = await playing("tic-tac-toe", (page) => page.getByLabel("Seat 2").selectOption("friend"));
  const guest = await Device.open(browser, SMALL_PHONE);
  await guest.join(host.page.url(), "Bruno");
  for (const [turn, cell] of ["a1", "b1", "a2", "b2", "a3"].entries())
    await [host, guest][turn % 2].page.locator(`.board [data-play=${cell}]`).click();
  await Promise.all([host.page.locator(".ending.win").waitFor(), guest.page.locator(".ending.loss").waitFor()]);
  await guest.press("Ask for a rematch");
  await host.page.getByText("Would like a rematch: Bruno").waitFor();
  await host.page.close();
  await guest.page.getByText("No longer connected: Player 1").waitFor();
});

test("a server that falls silent is reported, and found again", async () => {
  const { page } = await playing("matches");
  server.process.kill("SIGSTOP");
  try {
    await page.locator(".offline").waitFor();
    await page.locator(".board [data-play]").first().click();
    await page.getByText("that was not sent").waitFor();
  } finally {
    server.process.kill("SIGCONT");
  }
  await page.locator(".offline").waitFor({ state: "hidden" });
});

test("another variant keeps the name that was typed, and a game alone moves no seat", async () => {
  const device = await playing("mastermind", async (page) => {
    await page.getByLabel("Name").first().fill("Anna");
    await page.locator("input[value=bulls-cows]").check();
    assert.equal(await page.getByLabel("Name").first().inputValue(), "Anna");
  });
  await device.press("Settings");
  await device.page.getByText("New game").waitFor();
  assert.equal(await device.page.getByText("Move a seat").count(), 0);
});

test("the whole sheet is in view with long names, and with four players", async () => {
  for (const more of [0, 2]) {
    const device = await playing("yahtzee", async (page) => {
      await page.getByLabel("Name").first().fill("Alessandro Magno");
      for (let added = 0; added < more; added++) {
        await page.getByRole("button", { name: "Add a player" }).click();
        await page.getByLabel(`Seat ${3 + added}`).selectOption("casual");
      }
    });
    await device.page.locator(".sheet button").first().waitFor();
    assert.deepEqual(await device.page.evaluate(faults), []);
  }
});

test("the phone's checks can fail", async () => {
  const { page } = await playing("matches");
  assert.deepEqual(await page.evaluate(faults), []);
  await page.evaluate(() => {
    document.querySelector(".question").textContent = "Raise --pegs";
    document.querySelector(".hint-button").style.cssText = "height: 20px; margin-left: 9px";
    document.querySelector(".panel").style.marginTop = "2000px";
  });
  const kinds = new Set((await page.evaluate(faults)).map((fault) => fault.split(/:| \(/)[0]));
  assert.deepEqual([...kinds], ["out of view", "terminal words", "small", "moved"]);
});
