// Whole games at a real table on a small phone, through slips and their repair.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { Device, SMALL_PHONE, Server, launchBrowser } from "./harness.js";
import { faults } from "./phone-rules.js";

const server = new Server();
let browser;

before(async () => ([browser] = await Promise.all([launchBrowser(), server.start()])));
after(() => Promise.all([browser.close(), server.remove()]));

/** A phone whose every tap is by a button's name, and is followed by a look at the rules of the page. */
async function openPhone(name) {
  const device = await Device.open(browser, SMALL_PHONE);
  const { page } = device;
  const found = new Set();
  let pictures = 0;
  const look = async () => {
    (await page.evaluate(faults)).forEach((fault) => found.add(fault));
    if (process.env.PICTURES)
      await page.screenshot({ path: join(process.env.PICTURES, `${name}-${String(++pictures).padStart(2, "0")}.png`) });
  };
  const tap = async (...names) => {
    for (const name of names) {
      const area = (await page.locator("dialog").count()) > 0 ? "dialog" : ".room";
      const buttons = page.locator(area).getByRole("button", { name, exact: true });
      await buttons.and(page.locator(":not(.made, th *)")).last().tap();
    }
  };
  /** Does `action`, and waits for the room to change. */
  const change = async (action) => {
    const { stamp } = device.state.table;
    await action();
    while (device.state.table.stamp === stamp) await page.waitForTimeout(10);
    await page.locator("dialog").waitFor({ state: "detached" });
    await page.evaluate(() => document.querySelectorAll(".toast, .tap-cover").forEach((part) => part.remove()));
  };
  const enter = (...names) => change(() => tap(...names));
  const end = async () => {
    await look();
    await page.context().close();
    assert.deepEqual([...found, ...device.errors], []);
  };
  return { device, page, look, tap, change, enter, end };
}

async function atTheTable(page) {
  await page.locator("input[value=assist]").check();
  await page.getByText("House rules", { exact: true }).tap();
}

describe("at a real table", { concurrency: 2, timeout: 120_000 }, () => {
  test("four players at Cluedo", async () => {
    const { device, page, look, tap, change, enter, end } = await openPhone("cluedo");
    const cell = (owner, card) => page.getByRole("button", { name: `${owner} · ${card}: ` });
    const reopen = async (sentence) => {
      await tap("Correct");
      await page.locator(".sentence", { hasText: sentence }).tap();
      await page.locator("dialog.correction").waitFor();
    };
    await device.begin(server, "cluedo");
    for (const [place, name] of ["Anna", "Brunp", "Carla", "Dario"].entries())
      await page.locator(".names input").nth(place).fill(name);
    await look();
    await enter("These are the players");
    await look();
    await enter("My box has Orchid, not White");
    await enter("Anna");
    await look();
    await enter("5", "5", "4", "4");
    await tap("Orchid", "Plum", "Rope", "Library", "Study");
    await look();
    await enter("Your cards");

    // The envelope holds Green, Knife and Kitchen. The weapon is a slip for Pipe.
    await look();
    await enter("Brunp", "Scarlet", "Wrench", "Hall");
    await look();
    await enter("Dario");
    await enter("Carla", "Plum", "Rope", "Lounge");
    await page.locator(".turn .best").waitFor();
    await look();
    await enter("Anna: Rope");
    assert.equal(await cell("Carla", "Wrench").innerText(), "×");

    await reopen("Brunp asks Scarlet, Wrench, Hall: Dario shows");
    await look();
    await page.locator("dialog .made", { hasText: "Wrench" }).tap();
    await enter("Pipe", "Save");
    assert.equal(await cell("Carla", "Pipe").innerText(), "×");
    assert.notEqual(await cell("Carla", "Wrench").innerText(), "×");
    await cell("Carla", "Pipe").tap();
    await page.locator("dialog", { hasText: "Scarlet, Pipe, Hall: Dario shows" }).waitFor();
    await look();
    await tap("Close");

    await reopen("Players: ");
    await page.locator("dialog .names input").nth(1).fill("Bruno (5)");
    await enter("Save");

    await enter("Anna", "Green", "Knife", "Kitchen");
    await look();
    await enter("Bruno: Knife");
    await tap("Correct");
    await look();
    await page.locator("li", { hasText: "Anna asks" }).getByRole("button", { name: "Remove" }).tap();
    await enter("Remove this entry");
    assert.notEqual(await cell("Bruno", "Knife").innerText(), "✓");
    await enter("Undo");
    assert.equal(await cell("Bruno", "Knife").innerText(), "✓");
    await reopen("Anna asks");
    await page.locator("dialog .tabs label").last().tap();
    await enter("Nobody");
    await page.locator(".status", { hasText: "Accuse now Green, Knife and Kitchen" }).waitFor();
    await look();

    await change(async () => {
      await page.locator(".tabs label", { hasText: "Accusation" }).tap();
      await tap("Anna", "Green", "Knife", "Kitchen", "Right");
    });
    await page.locator(".verdict.win").waitFor();
    await device.begin(server, "cluedo");
    assert.equal(await page.locator(".names input").nth(1).inputValue(), "Bruno");
    await end();
  });

  test("three players at Yahtzee", async () => {
    const { device, page, look, tap, change, enter, end } = await openPhone("yahtzee");
    const box = (player, name) => page.getByRole("button", { name: `${player} · ${name}:` }).first();
    const score = (player, name, points) =>
      change(async () => {
        await box(player, name).tap();
        await tap(String(points));
      });
    const totals = () => page.locator(".play-area .total").last().locator("td").allInnerTexts();
    await device.begin(server, "yahtzee", async () => {
      await page.locator("input[value=assist]").check();
      const names = page.locator(".seats input");
      while ((await names.count()) < 3) await device.press("+ Add a player");
      for (const [place, name] of ["Anna", "Bruno", "Carla"].entries()) await names.nth(place).fill(name);
    });
    await look();
    await score("Carla", "Yahtzee", 50);
    await box("Carla", "Fives").tap();
    await look();
    await enter("25 + 100");
    await score("Anna", "Large straight", 0);
    await score("Bruno", "Twos", 6);
    assert.deepEqual(await totals(), ["0", "6", "175"]);

    await box("Anna", "Large straight").tap();
    await page.locator("dialog.correction").waitFor();
    await look();
    await enter("40");
    await box("Bruno", "Twos").tap();
    await page.locator("dialog.correction").waitFor();
    await enter("Remove this entry", "Remove this entry");
    assert.deepEqual(await totals(), ["40", "0", "175"]);
    await enter("Undo");
    assert.deepEqual(await totals(), ["40", "6", "175"]);

    await enter("6", "6", "6", "2", "2");
    await page.locator(".line.advice").waitFor();
    await look();
    await page.locator('.sheet [data-play="full-house"]').tap();
    await change(() => page.locator(".confirm").tap());
    assert.deepEqual(await totals(), ["65", "6", "175"]);

    while ((await page.locator(".sheet .open").count()) > 0)
      await change(async () => {
        await page.locator(".sheet .open").last().tap();
        await page.locator(".picker button").first().tap();
      });
    // Chance holds at least 5, which only five ones give.
    assert.deepEqual(await totals(), ["70", "11", "280"]);
    await page.locator(".verdict", { hasText: "Carla wins" }).waitFor();
    await end();
  });

  test("a letter's blanks at hangman", async () => {
    const { device, page, look, tap, enter, end } = await openPhone("hangman");
    await device.begin(server, "hangman", atTheTable);
    await enter("12");
    await enter("a");
    await tap("Place 2", "Place 5", "Place 4", "Place 5", "Place 12");
    await look();
    await enter("Put a there");
    await look();
    await tap("Correct");
    await page.locator(".sentence", { hasText: "a is in places 2, 4 and 12" }).tap();
    await page.locator("dialog .tabs label").last().tap();
    await tap("Place 12", "Place 11");
    await look();
    await enter("Put a there");
    assert.equal(await page.locator(".word").textContent(), "aaa");
    assert.equal(await page.locator(".word > :nth-child(11)").textContent(), "a");
    await end();
  });

  test("advice in one's own pegs at Mastermind", async () => {
    const { device, page, look, enter, end } = await openPhone("mastermind");
    await device.begin(server, "mastermind", async () => {
      await atTheTable(page);
      await page.locator("input[name=colours]").fill("nero, white, red, grey");
    });
    await page.locator(".line.advice").waitFor();
    await look();
    await page.locator(".line.advice").tap();
    const pegs = await page.locator(".suggestion .pegs").first().locator(".peg").all();
    assert.equal(pegs.length, 4);
    assert.equal(await pegs[0].getAttribute("title"), "black");
    await look();
    await page.keyboard.press("Escape");
    await enter("Try this code");
    await look();
    await end();
  });

  test("both fleets at battleship, by the rules of the box", async () => {
    const { device, page, look, change, enter, end } = await openPhone("battleship");
    const cell = (line) => change(() => page.locator(`[data-play="${line}"]`).tap());
    await device.begin(server, "battleship", async () => {
      await atTheTable(page);
      for (const rule of [/own fleet/, /name the rows/]) await page.getByRole("switch", { name: rule }).check();
      await page.locator("select[name=announce]").selectOption("hits");
      await look();
    });
    for (const ship of ["A1-A5", "C1-C4", "E1-E3", "G1-G3"]) await cell(ship);
    await page.locator('[data-play="J1-J2"]').tap();
    await look();
    await enter("Place it here and start");
    await look();
    await cell("E5");
    await look();
    await enter("Hit 3");
    await look();
    await cell("they A2");
    await page.getByRole("gridcell", { name: "E5, hit on a ship of 3" }).waitFor();
    assert.match(await page.locator(".news").textContent(), /fires at A2: hit, a ship of 5/);
    await end();
  });
});
