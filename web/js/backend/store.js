// Games in IndexedDB, in the format that docs/formats.md describes. What it refuses is kept until the tab closes.

import { t } from "../words.js";

const DATABASE = "ludoteca";
const GAMES = "games";
const FORMAT = 1;

/** @typedef {{id: string, format: number, record: string, updated: number}} StoredGame */

/** Another tab has changed or removed the game. */
export class Overtaken extends Error {}

/** Games whose last write failed, with the record that the database still has. */
const unsaved = /** @type {Map<string, {game: StoredGame, stored: string | undefined}>} */ (new Map());

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open() {
  const request = indexedDB.open(DATABASE);
  request.onupgradeneeded = () => request.result.createObjectStore(GAMES, { keyPath: "id" });
  const database = await result(request);
  database.onclose = database.onversionchange = () => {
    database.close();
    opening = undefined;
  };
  return database;
}

/** @param {IDBTransactionMode} mode */
async function games(mode) {
  try {
    return (await (opening ??= open())).transaction(GAMES, mode).objectStore(GAMES);
  } catch (error) {
    opening = undefined;
    throw error;
  }
}

/** @param {IDBTransaction} transaction */
function committed(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

export function newId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The record of a game as stored, unless a later release wrote it. @param {StoredGame} game */
export function recordOf({ format, record }) {
  if (format > FORMAT) throw new Error(t("stored-newer"));
  return record;
}

/**
 * @param {string} id
 * @returns {Promise<StoredGame | undefined>}
 */
export async function load(id) {
  const stored = () => games("readonly").then((store) => result(store.get(id)));
  return unsaved.get(id)?.game ?? stored().catch(() => undefined);
}

/** @returns {Promise<StoredGame[]>} The last played first. */
export async function loadAll() {
  const stored = await games("readonly")
    .then((store) => result(store.getAll()))
    .catch(() => []);
  const kept = [...unsaved.values()].map(({ game }) => game);
  return [...kept, ...stored.filter(({ id }) => !unsaved.has(id))].sort((a, b) => b.updated - a.updated);
}

/**
 * Stores `record` only if the game still stands at `previous`, so that two tabs cannot mix their moves.
 * @param {string} id
 * @param {string} record
 * @param {string} [previous] Missing for a new game.
 * @returns {Promise<string | null>} Why it could not be stored. It is then kept in memory.
 */
export async function save(id, record, previous) {
  const game = { id, format: FORMAT, record, updated: Date.now() };
  const expected = unsaved.has(id) ? unsaved.get(id)?.stored : previous;
  try {
    const store = await games("readwrite");
    if ((await result(store.get(id)))?.record !== expected) throw new Overtaken();
    store.put(game);
    await committed(store.transaction);
    unsaved.delete(id);
    return null;
  } catch (error) {
    if (error instanceof Overtaken) {
      unsaved.delete(id);
      throw error;
    }
    unsaved.set(id, { game, stored: expected });
    return t(error instanceof DOMException && error.name === "QuotaExceededError" ? "storage-full" : "storage-denied");
  }
}

/** @param {string} id */
export async function remove(id) {
  const wasUnsaved = unsaved.delete(id);
  try {
    const store = await games("readwrite");
    store.delete(id);
    await committed(store.transaction);
  } catch (error) {
    if (!wasUnsaved) throw error;
  }
}
