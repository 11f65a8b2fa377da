// The backend of the static site: the same engine as WebAssembly, with the games stored in this browser.

import { recall, remember } from "../memory.js";
import { language, t, unreachable } from "../words.js";
import { Engine, compiledModule } from "./engine.js";
import { keepUpToDate } from "./offline.js";
import { load, loadAll, newId, recordOf, remove, save } from "./store.js";
import { WorkerLink } from "./worker-link.js";
import { lookAtToday, sit, stored } from "./worker-practice.js";

/** @import { Backend, ListedGame } from "../types.js" */

const PATIENCE_MS = 60_000;
const MAX_FILE_MIB = 64;

/** A game without moves may still be open in another tab until it is this old. */
const UNPLAYED_LIFE_MS = 24 * 60 * 60 * 1000;

/** For all that needs no room. */
const engine = new Engine(PATIENCE_MS);

/** Grading takes a while, and must hold up nothing else. */
const grader = new Engine(10 * PATIENCE_MS);

/** @type {(name: string, ...args: unknown[]) => Promise<any>} */
const call = (name, ...args) => engine.callAgainIfDead(name, language(), ...args);

/** @param {string} record */
async function storeNew(record) {
  const id = newId();
  await save(id, record);
  // Safari clears the storage of a site that has not asked for this.
  navigator.storage?.persist?.().catch(() => {});
  return id;
}

/**
 * @param {import("./store.js").StoredGame} stored
 * @returns {Promise<ListedGame[]>}
 */
async function listed(stored) {
  const { id, updated } = stored;
  try {
    const played = JSON.parse(await call("summary", recordOf(stored)));
    if (!played.begun && Date.now() - updated > UNPLAYED_LIFE_MS) await remove(id);
    return played.begun ? [{ id, updated, ...played }] : [];
  } catch (error) {
    return [{ id, updated, damage: error instanceof Error ? error.message : "" }];
  }
}

/** @param {boolean} review */
async function today(review) {
  const known = await lookAtToday(review ? grader : engine, review);
  if (review && known.ungraded === 0) grader.stop();
  return known;
}

/** @type {Backend} */
export const workerBackend = {
  // A static host has no page at /g/GAME.
  href: (path) => `#${path}`,
  path: () => location.hash.slice(1) || "/",
  connect: (room, listener, signal) => new WorkerLink(room, listener, signal),
  pdf: async (game, flags) => new Blob([await call("pdf", game, JSON.stringify(flags))], { type: "application/pdf" }),
  games: async () => (await Promise.all((await loadAll()).map(listed))).flat(),
  remove,
  today,
  sit: (start, listener, signal) => sit(today, start, listener, signal),
  startGame: async (start) =>
    storeNew(await call("start_game", JSON.stringify(await stored()), JSON.stringify(start), Date.now())),

  async get(route) {
    const address = new URL(`../../api/${language()}/${route}.json`, import.meta.url);
    const response = await fetch(address).catch(() => undefined);
    if (!response?.ok) throw unreachable("not-loaded");
    return response.json();
  },

  async progress() {
    const games = await loadAll();
    const keys = games.map(({ id, record }) => `${id} ${record.length}`);
    const known = recall("accuracies", /** @type {Record<string, unknown>} */ ({}));
    const asked = JSON.stringify(games.map(({ record }, index) => [record, known[keys[index]] ?? null]));
    const [progress, accuracies] = JSON.parse(await grader.callAgainIfDead("progress", language(), asked));
    remember("accuracies", Object.fromEntries(keys.map((key, index) => [key, accuracies[index]])));
    if (progress.ungraded === 0) grader.stop();
    return progress;
  },

  check() {
    if (typeof WebAssembly !== "object") throw new Error(t("no-webassembly"));
  },

  shown() {
    compiledModule()
      .then(() => keepUpToDate(() => this.path() === "/"))
      .catch(() => {});
  },

  async createRoom(order) {
    const [seed] = crypto.getRandomValues(new BigUint64Array(1));
    return storeNew(await call("new_record", JSON.stringify(order), seed, Date.now()));
  },

  records: {
    async export(id) {
      const game = await load(id);
      if (!game) throw new Error(t("no-such-game"));
      return new Blob([game.record], { type: "application/x-ndjson" });
    },

    async import(file) {
      if (file.size > MAX_FILE_MIB << 20) throw new Error(t("file-too-big", { file: file.name, limit: MAX_FILE_MIB }));
      const record = await call("import_record", file.name, new Uint8Array(await file.arrayBuffer()));
      return (await loadAll()).find((game) => game.record === record)?.id ?? storeNew(record);
    },
  },
};
