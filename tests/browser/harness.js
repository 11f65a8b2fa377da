// A server of the test's own on loopback, and devices that visit it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */

export const PROGRAM = fileURLToPath(new URL("../../target/debug/ludoteca", import.meta.url));
const PATIENCE_MS = 30_000;

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
export const TELEVISION = { viewport: { width: 1920, height: 1080 } };
export const LAPTOP = { viewport: { width: 1100, height: 700 } };

export class Server {
  home = mkdtempSync(join(tmpdir(), "ludoteca-"));
  address = "";

  /** Starts on a free port, or again on the one it had. Every room's games are drawn from the same seed. */
  async start() {
    const port = this.address ? new URL(this.address).port : "0";
    const env = { ...process.env, LUDOTECA_HOME: this.home, LUDOTECA_TEST_SEED: "1" };
    this.process = spawn(PROGRAM, ["serve", "--port", port, "--lang", "en"], {
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    for await (const line of createInterface(this.process.stdout)) {
      this.address = line;
      return this;
    }
    throw new Error(`${PROGRAM} printed no address: run cargo build first`);
  }

  /** @param {string} path */
  url(path) {
    return this.address + path;
  }

  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.home, { recursive: true });
  }

  /** The name of every game on the shelves. */
  async games() {
    const { shelves } = await (await fetch(`${this.address}/api/v1/games`)).json();
    return shelves.flatMap((shelf) => shelf.games);
  }
}

/** @param {string[]} names */
export function findProgram(...names) {
  const candidates = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = candidates.find((path) => existsSync(path));
  if (!found) throw new Error(`${names[0]} is not on the PATH`);
  return found;
}

export function launchBrowser() {
  return chromium.launch({ executablePath: findProgram("chromium"), args: ["--disable-gpu"] });
}

/** Runs in the page. The static site draws a game's seed as one 64-bit number, which this fixes. */
function fixSeed() {
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => (array instanceof BigUint64Array ? array.fill(1n) : random(array));
}

/** A browser with storage of its own, which notes all that it is sent and every error on its console. */
export class Device {
  /** @type {string[]} */
  errors = [];
  /** Whether a refusal will do for a move, as when a form is filled in at random. */
  mayBeRefused = false;
  /** Every message from a room, but for its heartbeat. */
  received = [];

  /**
   * @param {Browser} browser
   * @param {BrowserContextOptions} options
   */
  static async open(browser, options) {
    const context = await browser.newContext({ locale: "en-GB", reducedMotion: "reduce", ...options });
    await context.addInitScript(fixSeed);
    // Only the tests of working offline need the service worker, which fetches the whole site.
    if (!options.serviceWorkers) await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
    context.setDefaultTimeout(PATIENCE_MS);
    return new Device(await context.newPage());
  }

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) =>
        this.received.push(...[JSON.parse(payload)].filter(({ type }) => type !== "pong")),
      ),
    );
  }

  get state() {
    return this.received.findLast((update) => update.type === "state");
  }

  /** @param {string} name */
  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  /**
   * Opens a game's box, lets `prepare` fill in its form, and starts.
   * @param {Server} server
   * @param {string} game
   * @param {(page: Page) => Promise<unknown>} [prepare]
   */
  async begin(server, game, prepare) {
    await this.page.goto(server.url(`/g/${game}`));
    await prepare?.(this.page);
    await this.page.locator(".begin").click();
    await this.page.locator(".room[data-phase]").waitFor();
  }

  /**
   * @param {string} link
   * @param {string} name
   */
  async join(link, name) {
    await this.page.goto(link);
    await this.page.locator(".join input").fill(name);
    await this.page.locator(".join button").click();
    await this.page.locator(".join").waitFor({ state: "detached" });
  }

  position() {
    return this.page.locator(".room[data-position]").evaluate((room) => Number(room.dataset.position));
  }

  /** @param {number} position */
  reach(position) {
    return this.page.waitForFunction(
      (least) => Number(document.querySelector(".room")?.dataset.position) >= least,
      position,
    );
  }

  /** Does `action`, and waits for the move that it makes. @param {() => Promise<unknown>} action */
  async move(action) {
    const before = await this.position();
    await action();
    await this.page.waitForFunction(
      ([before, mayBeRefused]) =>
        Number(document.querySelector(".room")?.dataset.position) > before ||
        (mayBeRefused && document.querySelector(".toast.refusal")),
      [before, this.mayBeRefused],
    );
  }
}
