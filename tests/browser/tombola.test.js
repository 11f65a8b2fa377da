// A tombola night: claims, slips, the television, and a phone whose link dies.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { after, afterEach, before, test } from "node:test";
import { Device, SMALL_PHONE, Server, TELEVISION, launchBrowser } from "./harness.js";

const server = new Server();
let browser;
/** @type {Device[]} */
const devices = [];

before(async () => ([browser] = await Promise.all([launchBrowser(), server.start()])));
after(() => Promise.all([browser.close(), server.remove()]));
afterEach(() => Promise.all(devices.splice(0).map(({ page }) => page.context().close())));

async function open(options) {
  devices.push(await Device.open(browser, options));
  return devices.at(-1);
}

/** A host with a real bag. */
async function caller(options = SMALL_PHONE) {
  const host = await open(options);
  await host.begin(server, "tombola", (page) => page.locator("input[value=assist]").check());
  return host;
}

async function useTool(host, label) {
  if ((await host.page.getByRole("button", { name: label }).count()) === 0) await host.press("More");
  await host.press(label);
}

const submit = ({ page }) => page.locator("dialog form .primary").click();

async function addPlayer(host, name, kind, fill) {
  await useTool(host, "Add a player");
  await host.page.getByLabel("Name").fill(name);
  await host.page.getByLabel(kind).check();
  await fill(host.page);
  await host.move(() => submit(host));
}

async function tapNumbers({ page }, within, numbers) {
  for (const number of numbers) await page.locator(within).getByText(String(number), { exact: true }).click();
}

async function draw(host, numbers) {
  for (const number of numbers) await host.move(() => tapNumbers(host, ".numbers", [number]));
}

/** The words of the verdict on a printed card's code, or on numbers tapped on the board. */
async function check(host, claim) {
  await useTool(host, "Check a claim");
  if (Array.isArray(claim)) await tapNumbers(host, "dialog .numbers", claim);
  else await host.page.locator("dialog input").fill(claim);
  await submit(host);
  return host.page.locator(".ruling").innerText();
}

test("a false claim is refused, a true one awarded with a tap, and the award revoked", async () => {
  const [host, television] = [await caller(), await open(TELEVISION)];
  await television.page.goto(host.page.url());
  await addPlayer(host, "Nonna", "Shop-bought", (page) => page.getByRole("button", { name: "One more" }).click());
  await addPlayer(host, "Anna", "Printed here", (page) => page.getByLabel("The codes on the cards").fill("1a7"));
  await draw(host, [5, 17]);
  const ambo = async () => {
    await television.reach(await host.position());
    return (await television.page.locator(".stakes tr", { hasText: "Ambo" }).innerText()).split(/\s+/).join(" ").trim();
  };

  assert.match(await check(host, [5, 18]), /Ambo: no good.*18 is not out yet/s);
  await television.page.locator(".ruling.void").waitFor();
  assert.equal(await host.page.locator("dialog .choices").count(), 0);
  await host.press("Close");
  assert.match(await check(host, "1A7"), /Ambo: no good.*belongs to Anna/s);
  await host.press("Close");

  for (const award of ["Award it to Nonna", "Another share to Nonna"]) {
    assert.match(await check(host, [5, 17]), /Ambo: the claim is good/);
    await host.move(() => host.press(award));
  }
  assert.equal(await ambo(), "Ambo €0.15 Nonna ×2");
  await television.page.locator(".cheer").getByText("Ambo!").waitFor();

  for (const left of ["Ambo €0.15 Nonna", "Ambo €0.15"]) {
    await useTool(host, "Take a prize back");
    await host.page.getByLabel("Ambo: Nonna").check();
    await host.move(() => submit(host));
    assert.equal(await ambo(), left);
  }
  assert.match(await television.page.locator(".status").innerText(), /Pot\s+€3.00/i);

  // A whole row is no tombola.
  await draw(host, [13, 21, 41, 53, 80]);
  assert.match(await check(host, "1A7"), /Tombola: no good.*are not out yet.*belongs to Anna/s);
  assert.equal(await host.page.locator(".ruling .marked").count(), 10);
  assert.deepEqual([...host.errors, ...television.errors], []);
});

/** A loopback proxy that can stop passing anything on, and tell neither end. */
class Proxy {
  #sockets = [];
  #isCut = false;
  #listener = createServer((near) => {
    const far = connect(new URL(server.address).port, "127.0.0.1");
    for (const socket of [near, far]) this.#sockets.push(socket.on("error", () => {}));
    if (!this.#isCut) near.pipe(far).pipe(near);
  });

  /** `link`, through the proxy. */
  async listen(link) {
    await once(this.#listener.listen(0, "127.0.0.1"), "listening");
    return Object.assign(new URL(link), { port: this.#listener.address().port }).href;
  }

  cut() {
    this.#isCut = true;
    this.#sockets.forEach((socket) => socket.unpipe());
  }

  /** Only new connections pass. */
  mend() {
    this.#isCut = false;
  }

  close() {
    this.#sockets.forEach((socket) => socket.destroy());
    this.#listener.close();
  }
}

test("a phone whose link dies in silence says so, and comes back to its win", async (context) => {
  const [host, guest, proxy] = [await caller(), await open(SMALL_PHONE), new Proxy()];
  context.after(() => proxy.close());
  await guest.join(await proxy.listen(host.page.url()), "Eva");
  await guest.page.locator(".ticket").waitFor();
  const numbers = (await guest.page.locator(".ticket .cell").allInnerTexts()).filter(Boolean).slice(0, 2);
  await host.reach(1);

  proxy.cut();
  await draw(host, numbers);
  await guest.page.locator(".offline").waitFor();
  assert.equal(await guest.page.locator(".ticket .lit").count(), 0);
  proxy.mend();
  await guest.page.locator(".cheer").getByText("Ambo!").waitFor();
  assert.equal(await guest.page.locator(".offline").isVisible(), false);
  assert.equal(await guest.page.locator(".ticket .marked").count(), 9, "the winning row");
});

/** Seats `count` more guests, each by a socket of its own. Runs in the page. */
async function invite([room, first, count]) {
  for (let guest = first; guest < first + count; guest++) {
    const socket = new WebSocket(`ws://${location.host}/api/v1/rooms/${room}/socket`);
    await new Promise((resolve) => (socket.onopen = resolve));
    socket.send(JSON.stringify({ type: "hello", lang: "en" }));
    socket.send(JSON.stringify({ type: "join", name: `Guest ${guest + 1}` }));
    await new Promise((resolve, reject) => {
      socket.onmessage = ({ data }) => data.includes('"seated"') && resolve();
      socket.onclose = reject;
    });
    socket.close();
  }
}

test("the television stays still, and all in view, with 3, 12 and 100 players", async () => {
  const television = await open(TELEVISION);
  await television.begin(server, "tombola");
  const { page } = television;
  const [link, layouts] = [page.url(), []];
  let seated = 0;
  for (const players of [3, 12, 100]) {
    // Drawing each arrival would take most of the test's time.
    await page.goto(server.url("/"));
    await page.evaluate(invite, [link.split("/").pop(), seated, players - seated]);
    await page.goto(link);
    seated = players;
    await television.move(() => television.press("Draw a number"));
    const parts = [".numbers", ".stakes table", ".status", ".call"];
    layouts.push(await Promise.all(parts.map((part) => page.locator(part).boundingBox())));
    const caption = await page.locator(".call .banner p").boundingBox();
    assert.ok(caption.width <= layouts[0][3].width, "the number's name wraps");
  }
  assert.deepEqual(layouts.slice(1), [layouts[0], layouts[0]]);
  const { width, height } = TELEVISION.viewport;
  assert.ok(layouts[0].every((box) => box.x + box.width <= width && box.y + box.height <= height));
  assert.ok(layouts[0][0].height > height / 2, "a large board");
  assert.deepEqual(television.errors, []);
});

test("money moves only on purpose, the voice starts within a tap, and the evening is settled", async () => {
  const [host, guest] = [await open(SMALL_PHONE), await open(SMALL_PHONE)];
  // As an iPhone does.
  await host.page.addInitScript(() => {
    let isAllowed = false;
    window.calls = [];
    speechSynthesis.speak = ({ text }) => {
      isAllowed ||= window.event?.type === "click";
      if (isAllowed && text) window.calls.push(text);
    };
  });
  await host.begin(server, "tombola", async (page) => {
    await page.getByLabel("A card's price").fill("0,50");
    assert.equal(await page.locator(".share", { hasText: "tombola" }).locator("output").innerText(), "€2.50");
  });
  await guest.join(host.page.url(), "Eva");
  await guest.move(() => guest.page.getByRole("button", { name: "Take another card" }).dblclick());
  await guest.move(() => guest.press("Give a card back"));
  assert.equal(await guest.page.locator(".ticket").count(), 1);
  await host.reach(await guest.position());
  await addPlayer(host, "Nonno", "The board", () => {});

  await host.move(() => host.press("Draw a number"));
  assert.equal(await host.page.evaluate(() => window.calls.length), 1);
  await guest.page.goto("about:blank");
  while (host.state.table.phase !== "over") await host.move(() => host.page.keyboard.press("Space"));
  const position = await host.position();
  await host.page.keyboard.press("Space");
  assert.match(await host.page.locator(".sheet").first().innerText(), /gets €.*pays €/s);
  for (const label of ["Start another round", "Start from scratch"]) {
    await host.press(label);
    await host.page.locator("dialog").waitFor();
    await host.press("Close");
  }
  assert.equal(await host.position(), position);
});
