// What this device remembers between visits. A browser that stores nothing still plays, until a reload.

const PREFIX = "ludoteca.";
const ROOMS_KEPT = 200;

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  try {
    return /** @type {T} */ (unsaved.get(key)) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}

/** @typedef {{id: string, token?: string, removed?: boolean, seen: number, beans?: string[]}} KnownRoom */

/** @returns {KnownRoom[]} The latest first. */
export function knownRooms() {
  return recall("rooms", []);
}

/** @param {string} id */
export function knownRoom(id) {
  return knownRooms().find((room) => room.id === id);
}

/**
 * @param {string} id
 * @param {Partial<KnownRoom>} facts
 */
export function noteRoom(id, facts) {
  const others = knownRooms().filter((room) => room.id !== id);
  remember("rooms", [{ ...knownRoom(id), ...facts, id, seen: Date.now() }, ...others].slice(0, ROOMS_KEPT));
}
