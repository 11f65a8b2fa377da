// The page in a real browser, against the real server and, where one device is enough, the static site.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, afterEach, before, test } from "node:test";
import { makeAnyMove } from "./any-move.js";
import { Device, LAPTOP, PHONE, Server, launchBrowser } from "./harness.js";
import { Site } from "./site.js";

const [server, site] = [new Server(), new Site()];
let browser;

before(async () => {
  [browser] = await Promise.all([launchBrowser(), server.start(), site.start()]);
});
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(() => Promise.all([browser.close(), server.remove(), site.remove()]));

function onBothBackends(name, body) {
  test(`socket: ${name}`, () => body(server));
  test(`worker: ${name}`, () => body(site));
}

/** Opens a game for two, whose second seat is a friend's. */
async function betweenFriends(game, guestName, prepare = async () => {}) {
  const [host, guest] = await Promise.all([Device.open(browser, PHONE), Device.open(browser, PHONE)]);
  await host.begin(server, game, async (page) => {
    await page.getByLabel("Seat 2").selectOption("friend");
    await prepare(page);
  });
  await guest.join(await host.page.getByLabel("Link to this room").inputValue(), guestName);
  await Promise.all([host, guest].map((device) => device.page.locator(".play-area").waitFor()));
  return [host, guest];
}

onBothBackends("every game takes a move on a phone, with no error on the console", async (server) => {
  const games = await server.games();
  assert.equal(games.length, 20);
  const phone = await Device.open(browser, PHONE);
  for (const { name } of games) {
    await phone.begin(server, name);
    const moved = await makeAnyMove(phone).catch((cause) => assert.fail(new Error(`${name} took no move`, { cause })));
    const fits = await phone.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);
    assert.deepEqual({ name, moved, fits, errors: phone.errors }, { name, moved: true, fits: true, errors: [] });
  }
});

onBothBackends("the shelves speak Italian, and change language and theme", async (server) => {
  const { page, errors } = await Device.open(browser, { ...LAPTOP, locale: "it-IT", colorScheme: "dark" });
  await page.goto(server.address);
  await page.getByText("I giochi classici, risolti").waitFor();
  await page.locator(".picture .grid").first().waitFor();
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  await page.getByRole("button", { name: "Chiaro o scuro" }).click();
  await page.getByRole("button", { name: "English" }).click();
  await page.getByText("The classic games, solved").waitFor();
  await page.reload();
  await page.getByText("The classic games, solved").waitFor();
  assert.equal(await page.locator("html").getAttribute("data-theme"), "light");
  assert.deepEqual(errors, []);
});

onBothBackends("a game is played by keyboard, with a hint, an undo and a review", async (server) => {
  const device = await Device.open(browser, LAPTOP);
  const { page } = device;
  await device.begin(server, "matches");
  await device.press("Hint");
  assert.equal(await page.locator(".board .best").getAttribute("data-play"), "2");
  await page.keyboard.type("1\n");
  await page
    .locator(".line")
    .getByText(/omputer takes 1: 13 are left./)
    .waitFor();
  await device.press("Undo");
  await page.locator(".undo-button:disabled").waitFor();
  assert.equal(await device.position(), 0);
  while (await makeAnyMove(device));
  await device.press("Review");
  await page.locator(".review .grade.blunder").waitFor();
  await page.locator(".review .match").first().waitFor();
  assert.deepEqual(device.errors, []);
});

test("two browsers play a whole battleship, and neither is sent the other's fleet", async () => {
  const markup = "<b>Bo</b><img src=x>";
  const devices = await betweenFriends("battleship", markup);
  const cellsOf = (grid) =>
    grid.rows.flatMap((row, y) =>
      row.map((cell, x) => ({ ...cell, name: grid.column_labels[x] + grid.row_labels[y] })),
    );
  const shipsIn = (grid) =>
    cellsOf(grid)
      .filter((cell) => cell.face === "ship")
      .map((cell) => cell.name);
  const seas = (state) => state.table?.scene.panels.filter((panel) => panel.widget === "grid") ?? [];

  await Promise.all(devices.map((device) => device.press("Random fleet")));
  await Promise.all(devices.map((device) => device.page.locator(".sea").nth(1).waitFor()));
  const fleets = devices.map((device) => shipsIn(seas(device.state)[1]));
  assert.deepEqual(
    fleets.map((fleet) => fleet.length),
    [17, 17],
  );
  assert.equal(await devices[0].page.getByRole("button", { name: "Hint" }).count(), 0);

  // The test can see both screens, so each side fires at ships alone and the game is short.
  const targets = [[...fleets[1]], [...fleets[0]]];
  await Promise.all(devices.map((device) => device.page.locator(".question, .waiting").waitFor()));
  for (let side = devices[0].state.table.asked ? 0 : 1; targets.every((cells) => cells.length > 0); side = 1 - side) {
    await devices[side].page.locator(`.sea [data-play="${targets[side].pop()}"]`).click();
  }
  await Promise.all(devices.map((device) => device.page.locator(".verdict").waitFor()));
  assert.deepEqual(devices.map((device) => device.state.table.verdict).sort(), ["loss", "win"]);

  devices.forEach((device, side) => {
    const states = device.received.filter((update) => update.type === "state" && update.table?.phase !== "over");
    assert.ok(states.length > 30);
    assert.deepEqual(
      device.received.filter((update) => !["state", "seated"].includes(update.type)),
      [],
    );
    for (const state of states) {
      const [own, ...others] = seas(state).reverse();
      assert.deepEqual(own ? shipsIn(own).filter((cell) => !fleets[side].includes(cell)) : [], []);
      assert.deepEqual(others.flatMap(shipsIn), []);
      if (others.length === 0) continue;
      // Nor do the words name a cell of the other fleet before it has been fired at.
      const firedAt = seas(state)
        .flatMap(cellsOf)
        .filter((cell) => !["empty", "ship"].includes(cell.face))
        .map((cell) => cell.name);
      const named = JSON.stringify([state.table.news, state.table.scene.status]).match(/[A-J](10|\d)/g) ?? [];
      assert.deepEqual(
        named.filter((cell) => !firedAt.includes(cell) && !fleets[side].includes(cell)),
        [],
      );
    }
    assert.deepEqual(device.errors, []);
  });
  assert.ok((await devices[0].page.locator(".news").textContent()).includes(markup));
  assert.equal(await devices[0].page.locator(".room img").count(), 0);
});

onBothBackends("people who share a screen hand it over before a fleet is shown", async (server) => {
  const device = await Device.open(browser, PHONE);
  await device.begin(server, "battleship", (page) => page.getByLabel("Seat 2").selectOption("here"));
  await device.press("Nobody else is looking");
  await device.press("Random fleet");
  await device.page.getByText("Pass the screen to Player 2").waitFor();
  assert.equal(await device.page.locator(".sea").count(), 0);
  await device.press("Nobody else is looking");
  await device.page.locator(".sea").waitFor();
  assert.equal(await device.page.locator(".sea .ship").count(), 0);
  await device.press("Random fleet");
  if (
    await device.page
      .locator(".cover .go, .minor")
      .first()
      .textContent()
      .then((text) => text.includes("Nobody"))
  )
    await device.press("Nobody else is looking");
  await device.page.locator(".sea [data-play]").first().click();
  const next = await device.page.locator(".cover p:not(.last-move)").textContent();
  await device.press("Undo");
  await device.page.locator(".cover p:not(.last-move)").filter({ hasNotText: next }).waitFor();
});

test("a tombola of three goes on across a SIGKILL of the server", async () => {
  const host = await Device.open(browser, LAPTOP);
  await host.page.addInitScript(() => {
    window.calls = [];
    speechSynthesis.speak = (utterance) => utterance.text && window.calls.push(utterance.text);
  });
  await host.begin(server, "tombola");
  const players = [];
  for (const name of ["Anna", "Bruno", "Carla"]) {
    players.push(await Device.open(browser, PHONE));
    await players.at(-1).join(host.page.url(), name);
  }
  const everyone = [host, ...players];
  const catchUp = async () => {
    const position = Math.max(...(await Promise.all(everyone.map((device) => device.position()))));
    await Promise.all(everyone.map((device) => device.reach(position)));
  };
  const draw = () => host.move(() => host.page.keyboard.press("Space"));
  const screens = () => Promise.all(everyone.map(({ page }) => page.locator(".play-area").ariaSnapshot()));
  const drawn = (device) => device.page.locator(".numbers .lit").count();

  await catchUp();
  for (let count = 0; count < 5; count++) await draw();
  await catchUp();
  const [seats, shown] = [players.map((player) => player.state.seats), await screens()];
  assert.deepEqual(seats.flat().sort(), [1, 2, 3]);
  assert.deepEqual(await Promise.all(everyone.map(drawn)), [5, 5, 5, 5]);
  assert.equal((await host.page.evaluate(() => window.calls)).length, 5);

  await server.kill();
  await Promise.all(everyone.map(({ page }) => page.locator(".offline").waitFor()));
  await server.start();
  await Promise.all(everyone.map(({ page }) => page.locator(".offline").waitFor({ state: "hidden" })));
  await players[0].page.reload();
  await players[0].page.locator(".numbers").waitFor();
  assert.deepEqual(
    players.map((player) => player.state.seats),
    seats,
  );
  assert.deepEqual(await screens(), shown);

  await players[1].press("Shout!");
  await host.page.locator(".line").getByText("Bruno shouts!").waitFor();
  await host.press("Check a claim");
  await host.page.keyboard.type("88 89\n");
  await host.page.locator(".ruling").getByText("89 is not out yet.").waitFor();
  await host.move(() => host.page.locator("dialog").getByRole("button", { name: "Go on" }).click());
  // The phones miss the rest of the round, and catch up when they come back.
  await Promise.all(players.map(({ page }) => page.goto("about:blank")));
  while ((await host.page.locator(".verdict").count()) === 0) await draw();
  await Promise.all(players.map(({ page }) => page.goto(host.page.url())));
  await Promise.all(players.map(({ page }) => page.locator(".verdict").waitFor()));
  assert.deepEqual(
    players.map((player) => player.state.table.verdict),
    ["loss", "win", "loss"],
  );
  assert.match((await host.page.evaluate(() => window.calls)).at(-1), /Tombola for Bruno/);

  // By hand, a number that is out can be covered, and still is after a reload.
  const { page } = players[2];
  const number = await page.locator(".ticket").first().locator(".lit").first().textContent();
  await players[2].press("Settings");
  await page.getByLabel("Mark cards by hand").check();
  await players[2].press("Close");
  await page.locator(".ticket").first().getByText(number, { exact: true }).click();
  await page.reload();
  await page.locator(".ticket").first().waitFor();
  assert.deepEqual(await page.locator(".ticket").first().locator(".lit").allTextContents(), [number]);
  assert.deepEqual(
    everyone.flatMap((device) => device.errors).filter((error) => !error.startsWith("WebSocket connection")),
    [],
  );

  await host.press("Start another round");
  await host.move(() => host.page.locator("dialog .primary").click());
  assert.equal(await drawn(host), 0);
});

test("the host hands a lost phone's seat, with its fleet, to another phone", async () => {
  const [host, lost] = await betweenFriends("battleship", "Bruno");
  const ships = (device) =>
    device.page.locator(".sea .ship").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  await Promise.all([host, lost].map((device) => device.press("Random fleet")));
  await lost.page.locator(".sea").nth(1).waitFor();
  const fleet = await ships(lost);
  await lost.page.close();

  const spare = await Device.open(browser, PHONE);
  await spare.page.goto(host.page.url());
  await spare.page.locator(".sea").first().waitFor();
  assert.deepEqual(await ships(spare), []);
  await host.press("Settings");
  await host.press("Move a seat to another device");
  await host.page.getByRole("listitem").filter({ hasText: "Brunonot connected" }).getByRole("button").click();
  await spare.press("Take the seat of Bruno");
  await spare.page.locator(".sea .ship").first().waitFor();
  assert.equal(fleet.length, 17);
  assert.deepEqual(await ships(spare), fleet);
  assert.deepEqual([...host.errors, ...spare.errors], []);
});

onBothBackends("a question is worded for pointing until one starts to type", async (server) => {
  const device = await Device.open(browser, PHONE);
  await device.begin(server, "tic-tac-toe");
  const question = device.page.locator(".question");
  assert.equal(await question.textContent(), "Where do you put your X?");
  await device.page.keyboard.press("b");
  assert.match(await device.page.locator(".notation").innerText(), /^Where do you put your X\? .*b2/);
});

test("a timed game sounds a tone, and sends the milliseconds measured on the page", async () => {
  const device = await Device.open(browser, LAPTOP);
  await device.page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (time) {
      window.toneAt = performance.now() + 1000 * (time - this.context.currentTime);
      start.call(this, time);
    };
  });
  const lines = [];
  device.page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => lines.push(JSON.parse(payload).line)),
  );
  await device.begin(server, "thirty-seconds");
  await device.page.locator(".cue .go").click();
  await device.page.waitForFunction(() => performance.now() > window.toneAt + 1000);
  await device.page.keyboard.press("Space");
  await device.page.locator(".verdict").waitFor();
  assert.match(lines.at(-1), /^\d+$/);
  assert.deepEqual(device.errors, []);
});

onBothBackends("a Cluedo turn takes a tap for each of its parts", async (server) => {
  const device = await Device.open(browser, PHONE);
  await device.begin(server, "cluedo");
  await makeAnyMove(device);
  await device.press("I am only watching");
  await device.move(async () => {
    for (const part of ["Bruno", "Plum", "Rope", "Hall"])
      await device.page.locator(".steps fieldset").getByText(part, { exact: true }).click();
  });
  await device.move(() => device.press("Carla"));
  await device.press("Correct");
  await device.page.locator(".sentence", { hasText: "Bruno asks Plum, Rope, Hall: Carla shows" }).click();
  await device.page.locator("dialog .made", { hasText: "Plum" }).click();
  await device.page.locator("dialog").getByText("Green", { exact: true }).click();
  await device.press("Save");
  await device.page.locator(".news").getByText(/Green/).last().waitFor();
  assert.deepEqual(device.errors, []);
});

onBothBackends("the page offers each printable game's PDF", async (server) => {
  const device = await Device.open(browser, LAPTOP);
  const printable = (await server.games()).filter((game) => game.verbs.includes("print"));
  assert.deepEqual(printable.map((game) => game.name).sort(), ["tombola", "yahtzee"]);
  for (const { name } of printable) {
    await device.page.goto(server.url(`/g/${name}`));
    const [download] = await Promise.all([device.page.waitForEvent("download"), device.press("Download the PDF")]);
    assert.equal((await readFile(await download.path())).subarray(0, 5).toString(), "%PDF-");
  }
});
