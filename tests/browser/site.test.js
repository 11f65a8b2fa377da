// What only the static site has: storage, workers, files and working offline.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { afterEach, after, before, beforeEach, test } from "node:test";
import { makeAnyMove } from "./any-move.js";
import { Device, PHONE, PROGRAM, launchBrowser } from "./harness.js";
import { Site, version } from "./site.js";

const projectFile = (path) => readFileSync(new URL(`../${path}`, import.meta.url));

let browser, site, device, page;

before(async () => (browser = await launchBrowser()));
after(() => browser.close());
beforeEach(async () => {
  [site, device] = await Promise.all([new Site().start(), Device.open(browser, { ...PHONE, serviceWorkers: "allow" })]);
  page = device.page;
});
afterEach(() => Promise.all([page.context().close(), site.remove()]));

/** Takes a match, and waits for the computer's reply. */
async function takeOne(player = device) {
  const before = await player.position();
  await player.page.locator('.board [data-play="1"]').click();
  await player.reach(before + 2);
}

/** Reads the stored games, after adding `games` to them. */
function storedGames(games = []) {
  return page.evaluate(async (games) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const opening = indexedDB.open("ludoteca");
    opening.onupgradeneeded = () => opening.result.createObjectStore("games", { keyPath: "id" });
    const store = (await done(opening)).transaction("games", "readwrite").objectStore("games");
    games.forEach((game) => store.put(game));
    return done(store.getAll());
  }, games);
}

const installed = () => page.waitForFunction(() => navigator.serviceWorker.controller);

async function importFile(name, buffer) {
  await page.goto(site.url("/games"));
  await page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(buffer) });
}

test("after one visit it plays, reloads and resumes with no network", async () => {
  await page.goto(site.address);
  await installed();
  await site.remove();
  await page.context().setOffline(true);
  await page.reload();
  await device.begin(site, "matches");
  await takeOne();
  await page.goto(`${site.address}index.html?lang=it`);
  await page.locator(".unfinished").getByText("Fiammiferi").click();
  await device.reach(2);
  await takeOne();
  assert.deepEqual(device.errors, []);
});

test("a new version is taken whole, and not during a game", async () => {
  const [old, next] = [version(), "app-000000000000"];
  const shown = () => page.evaluate(() => document.querySelector("script").src.match(/app-\w+/)[0]);
  const update = () =>
    page.evaluate(async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      while (registration.installing) await new Promise((resolve) => setTimeout(resolve, 20));
      return Boolean(registration.waiting);
    });
  await device.begin(site, "matches");
  await installed();
  const renamed = (path, contents) =>
    path.includes("/") || path.endsWith(".png") ? contents : String(contents).replaceAll(old, next);
  site.source = (path) => path.replace(next, old);
  site.edit = (path, contents) => (path.endsWith(".wasm") ? contents.subarray(0, 1000) : renamed(path, contents));
  assert.equal(await update(), false);
  site.edit = renamed;
  assert.equal(await update(), true);
  await page.reload();
  await takeOne();
  assert.equal(await shown(), old);
  await Promise.all([page.waitForEvent("load"), page.getByLabel("All games").click()]);
  assert.equal(await shown(), next);
  await page.locator(".unfinished").getByText("Matches").waitFor();
});

test("an exported game opens in the terminal, and a terminal's record here", async () => {
  await device.begin(site, "matches");
  while (await makeAnyMove(device));
  await page.goto(site.url("/games"));
  const [download] = await Promise.all([page.waitForEvent("download"), device.press("Save as a file")]);
  const review = JSON.parse(execFileSync(PROGRAM, ["review", await download.path(), "--json"]));
  assert.ok(review.decisions.length > 3);

  const record = String(projectFile("rooms/format-1/records/matches.jsonl"));
  await importFile("windows.jsonl", `\ufeff${record.replaceAll("\n", "\r\n")}`);
  await device.reach(2);
  await device.move(() => page.locator('.board [data-play="1"]').click());
  assert.deepEqual(device.errors, []);
});

test("a damaged or foreign file is refused with its cause", async () => {
  const record = String(projectFile("rooms/format-1/records/matches.jsonl"));
  const files = [
    ["", /empty/],
    ["%PDF-1.7\n", /line 1 is not part of a Ludoteca record/],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 10]), /must be UTF-8/],
    [record.replace('"format":1', '"format":9'), /format 9/],
    [record.replace('"matches"', '"chess"'), /chess/],
    [`${record}{"by":1,"move":"99"}\n`, /line 4 cannot be replayed/],
  ];
  for (const [index, [contents, cause]] of files.entries()) {
    await importFile(`<b>${index}.jsonl`, contents);
    assert.match(await page.locator(".toast", { hasText: `<b>${index}.jsonl` }).textContent(), cause);
  }
  assert.deepEqual(await storedGames(), []);
});

test("games stored in format 1 open, and those of a later format are left alone", async () => {
  const [sample] = JSON.parse(projectFile("site-storage/format-1.json"));
  const later = { id: "later", format: 2, record: "?", updated: 0 };
  await page.goto(site.address);
  await storedGames([sample, later]);
  await page.goto(site.url("/games"));
  await page.getByText("A newer Ludoteca saved this game").waitFor();
  await page.getByText("Matches").click();
  await device.reach(2);
  await takeOne();
  const [played, untouched] = await storedGames();
  assert.deepEqual([Object.keys(played), untouched], [Object.keys(sample), later]);
  assert.ok(played.record.startsWith(sample.record) && played.record.split("\n").length === 6);
});

const BROKEN_STORAGE = {
  "storage is full": () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
  "does not let the site store": () => {
    for (const name of ["indexedDB", "localStorage"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
  },
};
for (const [warning, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`play goes on after one warning: ${warning}`, async () => {
    await page.addInitScript(breakStorage);
    await device.begin(site, "matches");
    await takeOne();
    await page.locator(".toast", { hasText: warning }).click();
    await takeOne();
    assert.equal(await page.locator(".toast").count(), 0);
    await page.getByLabel("All games").click();
    await page.locator(".unfinished").getByText("Matches").click();
    await device.reach(4);
    assert.deepEqual(device.errors, []);
  });
}

test("two tabs cannot mix their moves in one game", async () => {
  await device.begin(site, "matches");
  const other = new Device(await page.context().newPage());
  await other.page.goto(page.url());
  await other.page.locator('.board [data-play="3"]').waitFor();
  await takeOne();
  await other.page.locator('.board [data-play="3"]').click();
  await other.page.getByText("moved on in another tab").waitFor();
  assert.equal(await other.position(), 2);
  await takeOne(other);
  const moves = (await storedGames())[0].record.trimEnd().split("\n").slice(1).map(JSON.parse);
  assert.deepEqual(
    moves.map(({ by, move }) => (by === 1 ? move : by)),
    ["1", 2, "1", 2],
  );
});

test("workers that die are started again at the saved position", async () => {
  await device.begin(site, "matches");
  const deaths = [() => setTimeout(() => self.close()), () => (self.onmessage = () => null.fail)];
  for (const die of deaths) {
    await takeOne();
    await Promise.all(page.workers().map((worker) => worker.evaluate(`void (${die})()`)));
  }
  await takeOne();
  assert.equal(await device.position(), 6);
});

test("a browser without WebAssembly is told so", async () => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(`${site.address}?lang=it`);
  await page.getByText("Questo browser non può eseguire Ludoteca").waitFor();
});

test("seats on other devices are said to need the server", async () => {
  await page.goto(site.url("/g/battleship"));
  await page.getByText("ludoteca serve").waitFor();
  assert.equal(await page.locator("option[value=friend]").count(), 0);
  await device.begin(site, "tombola");
  await device.press("Invite friends");
  await page.getByText("ludoteca serve").waitFor();
});
