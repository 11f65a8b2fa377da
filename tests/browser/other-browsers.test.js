// A game with a hint in WebKit and in Firefox, on both backends.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { Server, findProgram } from "./harness.js";
import { Site } from "./site.js";

const backends = { socket: new Server(), worker: new Site() };
before(() => Promise.all(Object.values(backends).map((backend) => backend.start())));
after(() => Promise.all(Object.values(backends).map((backend) => backend.remove())));

/** Runs in the page of Matches. It follows each hint, and so wins. */
async function playByHints() {
  const pause = (millis) => new Promise((resolve) => setTimeout(resolve, millis));
  const found = async (selector) => {
    for (let wait = 0; wait < 600 && !document.querySelector(selector); wait++) await pause(50);
    if (!document.querySelector(selector)) throw new Error(`no ${selector} in: ${document.body.innerText}`);
    return document.querySelector(selector);
  };
  (await found(".begin")).click();
  while (!(await found(".verdict, .hint-button:enabled")).matches(".verdict")) {
    (await found(".hint-button")).click();
    (await found(".board .best")).click();
    await found(".verdict, .hint-button:disabled");
  }
  return document.querySelector(".verdict").className;
}

async function firefox() {
  const executablePath = findProgram("firefox-esr", "firefox");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  const page = await browser.newPage();
  return { play: (url) => page.goto(url).then(() => page.evaluate(playByHints)), close: () => browser.close() };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

async function webkit() {
  const port = await freePort();
  const driver = spawn(findProgram("xvfb-run"), ["-a", findProgram("WebKitWebDriver"), `--port=${port}`], {
    stdio: "ignore",
    detached: true,
  });
  const send = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  };
  const stop = () => process.kill(-driver.pid);
  for (let wait = 0; wait < 200 && !(await send("/status", undefined, "GET").catch(() => false)); wait++)
    await sleep(100);
  const capabilities = { alwaysMatch: { timeouts: { script: 120_000 } } };
  const { sessionId } = await send("/session", { capabilities }).catch((error) => {
    stop();
    throw error;
  });
  return {
    async play(url) {
      await send(`/session/${sessionId}/url`, { url });
      const script = `(${playByHints})().catch(String).then(arguments[0])`;
      return send(`/session/${sessionId}/execute/async`, { script, args: [] });
    },
    close: () => send(`/session/${sessionId}`, undefined, "DELETE").finally(stop),
  };
}

for (const launch of [firefox, webkit]) {
  test(`${launch.name} plays a game by its hints`, async (context) => {
    const browser = await launch();
    context.after(() => browser.close());
    for (const [name, backend] of Object.entries(backends))
      assert.deepEqual([name, await browser.play(backend.url("/g/matches"))], [name, "verdict win"]);
  });
}
