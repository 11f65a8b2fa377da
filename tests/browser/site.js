// The static site: served from a folder of a plain host on loopback, or its module run here in Node.

import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

export const SITE = fileURLToPath(new URL("../../target/site", import.meta.url));
const FOLDER = "/some/folder/";

/** Like many hosts, it does not know WebAssembly's type. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export const version = () => readdirSync(SITE).find((name) => name.startsWith("app-"));

export const route = (name) => JSON.parse(readFileSync(join(SITE, version(), `api/en/${name}.json`), "utf8"));

export class Site {
  /** Changes a file on its way out, or withholds it by returning nothing. */
  edit = (path, contents) => contents;
  /** Gives the file that stands for a path. */
  source = (path) => path;
  gzip = false;
  #packed = new Map();

  async start() {
    const port = this.address ? new URL(this.address).port : 0;
    this.server = createServer((request, response) => this.#answer(request, response)).listen(port, "127.0.0.1");
    await once(this.server, "listening");
    this.address = `http://127.0.0.1:${this.server.address().port}${FOLDER}`;
    return this;
  }

  async #answer(request, response) {
    const { pathname } = new URL(request.url, this.address);
    const path = pathname.slice(FOLDER.length) || "index.html";
    const found = pathname.startsWith(FOLDER) && (await readFile(join(SITE, this.source(path))).catch(() => null));
    const contents = found && this.edit(path, found);
    if (!contents) return response.writeHead(404).end();
    response.setHeader("content-type", TYPES[extname(path)] ?? "application/octet-stream");
    if (!this.gzip) return response.end(contents);
    if (!this.#packed.has(path)) this.#packed.set(path, gzipSync(contents));
    response.setHeader("content-encoding", "gzip").end(this.#packed.get(path));
  }

  url(path) {
    return `${this.address}#${path}`;
  }

  async remove() {
    this.server.closeAllConnections();
    await new Promise((resolve) => this.server.close(resolve));
  }

  async games() {
    return route("games").shelves.flatMap((shelf) => shelf.games);
  }
}

let instances = 0;
let compiled;

/** A new instance of the module, with its `memory`. */
export async function loadEngine() {
  const folder = join(SITE, version(), "wasm");
  compiled ??= new WebAssembly.Module(readFileSync(join(folder, "ludoteca_bg.wasm")));
  const engine = await import(`${pathToFileURL(join(folder, "ludoteca.js"))}?${instances++}`);
  return { ...engine, memory: engine.initSync({ module: compiled }).memory };
}

/** Plays `record` again from its first line alone, entering only what people entered, for as many lines as it has. */
export function playAgain(engine, record) {
  const lines = record.trimEnd().split("\n");
  const made = [lines[0]];
  const [room, inputs] = [new engine.Room("en", `${lines[0]}\n`), [{ type: "join" }]];
  let table;
  for (let now = 0; made.length < lines.length && table?.phase !== "over"; now += 60_000) {
    const idle = inputs.length === 0;
    const request = (request) => inputs.push({ type: "request", request: { ...request, stamp: table.stamp } });
    if (idle && table.asked) request({ type: "line", line: JSON.parse(lines[made.length]).move });
    else if (idle && table.scene.pause) request({ type: "go" });
    for (const effect of JSON.parse(room.handle(now, JSON.stringify(inputs.shift() ?? { type: "tick" })))) {
      const { type, id, update } = effect;
      if (type === "append") made.push(...effect.lines.trimEnd().split("\n"));
      if (type === "start") inputs.push({ type: "job-done", id, result: engine.run_job("en", effect.job) });
      if (update?.type === "state") table = update.table;
      if (update?.reason ?? table?.failure) throw new Error(update?.reason ?? table.failure);
    }
  }
  return `${made.slice(0, lines.length).join("\n")}\n`;
}
