// One seed gives the same game in WebAssembly as natively, the computer's moves included.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { makeAnyMove } from "./any-move.js";
import { Device, LAPTOP, PROGRAM, Server, launchBrowser } from "./harness.js";
import { loadEngine, playAgain, route } from "./site.js";

/** A few presets think for a second a move. With WHOLE_GAMES set, every game is played to its end. */
const MOST_LINES = process.env.WHOLE_GAMES ? Infinity : 24;
const MOST_MEMORY = 256 * 2 ** 20;

const server = new Server();
let browser;

before(async () => ([browser] = await Promise.all([launchBrowser(), server.start()])));
after(() => Promise.all([browser.close(), server.remove()]));

const wholeLines = (file) => (existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : []);

/** A game between computers at the command line. */
async function nativeRecord(game, preset) {
  const file = join(server.home, `${game.name}-${preset.name}.jsonl`);
  const seats = preset.seating.play.usual.map(() => (game.decisions ? "best" : "casual")).join();
  const flags = ["--preset", preset.name, "--seed", "7", "--record", file, ...(seats ? ["--seats", seats] : [])];
  const program = spawn(PROGRAM, ["play", game.name, "--lang", "en", ...flags], {
    stdio: ["ignore", "ignore", "inherit"],
  });
  const ended = once(program, "exit");
  while (program.exitCode === null && wholeLines(file).length < MOST_LINES) await sleep(20);
  program.kill();
  await ended;
  return wholeLines(file).slice(0, MOST_LINES);
}

/** Only a person can play a timed game, so it is played on the server's page. */
async function timedRecord(game, preset) {
  const [device, folder] = [await Device.open(browser, LAPTOP), join(server.home, "records")];
  rmSync(folder, { recursive: true, force: true });
  await device.begin(server, game.name, async (page) => {
    if (game.presets.length > 1) await page.locator(`input[value="${preset.name}"]`).check();
  });
  for (let move = 0; move < 3 && (await makeAnyMove(device)); move++);
  await device.page.context().close();
  return wholeLines(join(folder, readdirSync(folder)[0]));
}

for (const { name } of route("games").shelves.flatMap((shelf) => shelf.games)) {
  const game = route(`games/${name}`);
  for (const preset of game.presets.filter((preset) => preset.seating.play)) {
    test(`${name} ${preset.name}`, async (context) => {
      const lines = await (game.timed ? timedRecord : nativeRecord)(game, preset);
      assert.ok(lines.length > 1, "the native game has no move");
      const [engine, record] = [await loadEngine(), `${lines.join("\n")}\n`];
      assert.equal(playAgain(engine, record), record);
      const { byteLength } = engine.memory.buffer;
      context.diagnostic(`${lines.length} lines, ${Math.ceil(byteLength / 2 ** 20)} MiB`);
      assert.ok(byteLength <= MOST_MEMORY, `${byteLength} bytes of memory`);
    });
  }
}
