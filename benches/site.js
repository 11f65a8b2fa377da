// The static site's size, its first visit, its answer to taps, and its engines beside the native ones.
// Run `tools/build-site` first, and then `npm run bench`.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { makeAnyMove } from "../tests/browser/any-move.js";
import { Device, PHONE, launchBrowser } from "../tests/browser/harness.js";
import { SITE, Site, loadEngine } from "../tests/browser/site.js";

const ROUNDS = 5;
const NATIVE = "target/wasm/release/examples/time_job";

/** Games and presets whose first hint is timed, the building of the solver included. */
const POSITIONS = [
  ["yahtzee", "official"],
  ["mastermind", "classic"],
  ["mastermind", "super"],
  ["mastermind", "bulls-cows"],
  ["battleship", "classic"],
  ["battleship", "no-touch"],
  ["hangman"],
  ["clueno"],
  ["auction"],
  ["dice"],
];

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

function size() {
  const paths = readdirSync(SITE, { recursive: true }).map((name) => join(SITE, name));
  const files = paths.filter((path) => statSync(path).isFile());
  const bytes = files.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
  console.log(`${files.length} files, ${(bytes / 2 ** 20).toFixed(3)} MiB gzipped`);
}

async function slowPhone(browser) {
  const device = await Device.open(browser, { ...PHONE, serviceWorkers: "allow" });
  const tools = await device.page.context().newCDPSession(device.page);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const throughput = { downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
  await tools.send("Network.emulateNetworkConditions", { offline: false, latency: 20, ...throughput });
  return device;
}

async function firstVisit(browser, site) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const { page } = await slowPhone(browser);
    await page.goto(site.address, { waitUntil: "commit" });
    times.push(
      await (await page.waitForFunction(() => document.querySelector(".box") && performance.now())).jsonValue(),
    );
    await page.context().close();
  }
  console.log(`shelves on a first visit: ${median(times).toFixed(0)} ms`);
}

/** Each move is made while the hint for its position is still being worked out, and timed until it is drawn. */
async function taps(browser, site) {
  const device = await Device.open(browser, PHONE);
  await device.begin(site, "mastermind", (page) => page.locator("input[value=super]").check());
  await device.page.evaluate(() => {
    window.waits = [];
    let tapped = 0;
    addEventListener("pointerup", (event) => (tapped = event.timeStamp), true);
    const drawn = () => {
      const since = tapped;
      if (since) requestAnimationFrame(() => window.waits.push(performance.now() - since));
      tapped = 0;
    };
    new MutationObserver(drawn).observe(document.querySelector(".board"), { childList: true, subtree: true });
  });
  for (let move = 0; move < 6; move++) {
    await device.press("Hint");
    await makeAnyMove(device, move * (move % 2));
  }
  const waits = await device.page.evaluate(() => window.waits);
  console.log(`${waits.length} taps: median ${median(waits).toFixed(0)} ms, worst ${Math.max(...waits).toFixed(0)} ms`);
  await device.page.context().close();
}

/** The job of the first hint in a game whose chance is drawn from a fixed seed. */
function firstHint(engine, game, preset) {
  const room = new engine.Room("en", engine.new_record("en", JSON.stringify({ game, preset }), 7n, 0));
  const inputs = [{ type: "join" }];
  for (let now = 0; ; now += 60_000) {
    for (const effect of JSON.parse(room.handle(now, JSON.stringify(inputs.shift() ?? { type: "tick" })))) {
      const [{ id, job }, table] = [effect, effect.update?.table];
      const request = (request) => inputs.push({ type: "request", request: { ...request, stamp: table.stamp } });
      if (job && JSON.parse(job).task.Hint) return job;
      if (job && JSON.parse(job).task.Decide) inputs.push({ type: "job-done", id, result: engine.run_job("en", job) });
      if (table?.scene.prompt?.choices.some(({ play }) => play === "random")) request({ type: "line", line: "random" });
      else if (table?.can.hint) request({ type: "hint" });
      else if (table?.scene.pause) request({ type: "go" });
    }
  }
}

async function engines() {
  const build = "build --locked --release --manifest-path wasm/Cargo.toml --target-dir target/wasm --example time_job";
  execFileSync("cargo", build.split(" "), { stdio: "inherit" });
  for (const [game, preset] of POSITIONS) {
    const job = firstHint(await loadEngine(), game, preset);
    const [native, wasm] = [[], []];
    let memory, same;
    for (let round = 0; round < ROUNDS; round++) {
      const [millis, result] = execFileSync(NATIVE, { input: job, encoding: "utf8" }).split("\n");
      native.push(Number(millis));
      const [engine, start] = [await loadEngine(), performance.now()];
      same = engine.run_job("en", job) === result;
      wasm.push(performance.now() - start);
      memory = engine.memory.buffer.byteLength / 2 ** 20;
    }
    const [ours, theirs] = [median(wasm), median(native)];
    const figures = [`${theirs.toFixed(1)} ms native`, `${ours.toFixed(1)} ms`, `ratio ${(ours / theirs).toFixed(2)}`];
    console.log(
      game,
      preset ?? "",
      [...figures, `${memory.toFixed(0)} MiB`, same ? "same hint" : "HINT DIFFERS"].join(", "),
    );
  }
}

size();
await engines();
const [browser, site] = [await launchBrowser(), await Object.assign(new Site(), { gzip: true }).start()];
await firstVisit(browser, site);
await taps(browser, site);
await Promise.all([browser.close(), site.remove()]);
