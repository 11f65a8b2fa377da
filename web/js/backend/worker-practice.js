// What the static site keeps for practice, and its sittings, which run like a room that stores no game.

import { recall, remember } from "../memory.js";
import { language, localDate } from "../words.js";
import { loadAll } from "./store.js";
import { WorkerLink } from "./worker-link.js";

/** @import { Engine } from "./engine.js" */
/** @import { Listener, Start, Today } from "../types.js" */

/** A sitting waits this long for new games to be reviewed, once something is due. */
const REVIEWING_MS = 500;

/** Findings are known by these, since they no longer hold once a record has grown. */
const keyOf = (/** @type {{id: string, record: string}} */ { id, record }) => `${id} ${record.length}`;

/** The games, with all that practice knows of them. */
export async function stored() {
  const known = recall("mistakes", /** @type {Record<string, unknown>} */ ({}));
  const games = (await loadAll()).map(({ id, record }) => ({
    id,
    record,
    findings: known[keyOf({ id, record })] ?? null,
  }));
  const schedule = recall("practice", /** @type {unknown} */ (null));
  return { games, schedule: schedule === null ? null : String(schedule), today: localDate() };
}

/**
 * @param {Engine} engine
 * @param {boolean} review Whether to search one more game for mistakes.
 * @returns {Promise<Today>}
 */
export async function lookAtToday(engine, review) {
  const all = await stored();
  const [today, findings] = JSON.parse(await engine.callAgainIfDead("today", language(), JSON.stringify(all), review));
  if (review) remember("mistakes", Object.fromEntries(all.games.map((game, index) => [keyOf(game), findings[index]])));
  return today;
}

/**
 * @param {(review: boolean) => Promise<Today>} today
 * @param {Start} start
 * @param {Listener} listener
 * @param {AbortSignal} signal
 */
export function sit(today, start, listener, signal) {
  const prepare = async () => {
    const deadline = Date.now() + REVIEWING_MS;
    let known = start.type === "sitting" ? await today(false) : undefined;
    while (known?.ungraded && !signal.aborted && (known.due === 0 || Date.now() < deadline)) known = await today(true);
    const [seed] = crypto.getRandomValues(new BigUint64Array(1));
    return [JSON.stringify(await stored()), JSON.stringify(start), seed];
  };
  return new WorkerLink("", listener, signal, prepare);
}
