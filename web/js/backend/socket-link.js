// The socket to a room. It comes back by itself after a sleep, a lost network or a restarted server.

import { knownRoom, noteRoom } from "../memory.js";
import { language } from "../words.js";

/** @import { Listener, Request, Update } from "../types.js" */

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;

/** A socket may have died unnoticed on a page that was hidden for this long. */
const SLEEP_MS = 15_000;

export class SocketLink {
  /** @type {WebSocket | undefined} */
  #socket;
  #retryMs = FIRST_RETRY_MS;
  #timer = 0;
  #ended = false;
  #hiddenAt = Infinity;

  /**
   * @param {string} room
   * @param {Listener} listener
   * @param {AbortSignal} signal
   */
  constructor(room, listener, signal) {
    this.room = room;
    if (knownRoom(room)) noteRoom(room, { removed: false });
    this.listener = listener;
    signal.addEventListener("abort", () => this.#end());
    addEventListener("online", () => this.#connect(), { signal });
    document.addEventListener("visibilitychange", () => this.#wakeOrSleep(), { signal });
    this.#connect();
  }

  /**
   * A request is never kept for later: by then it would be stale.
   * @param {Request} request
   */
  send(request) {
    const open = this.#socket?.readyState === WebSocket.OPEN;
    if (open) this.#socket?.send(JSON.stringify(request));
    return open;
  }

  #wakeOrSleep() {
    if (!document.hidden && Date.now() - this.#hiddenAt > SLEEP_MS) this.#connect();
    this.#hiddenAt = document.hidden ? Date.now() : Infinity;
  }

  #connect() {
    this.#hangUp();
    if (this.#ended) return;
    const socket = new WebSocket(`ws://${location.host}/api/v1/rooms/${this.room}/socket`);
    this.#socket = socket;
    socket.onopen = () =>
      socket.send(JSON.stringify({ type: "hello", lang: language(), token: knownRoom(this.room)?.token }));
    socket.onmessage = ({ data }) => {
      /** @type {Update} */
      const update = JSON.parse(data);
      this.#retryMs = FIRST_RETRY_MS;
      if (update.type === "closed") this.#end();
      this.listener.update(update);
    };
    socket.onclose = () => {
      this.listener.lost();
      // The spread keeps a whole room from knocking at once.
      this.#timer = setTimeout(() => this.#connect(), this.#retryMs * (0.5 + Math.random()));
      this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
    };
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
  }

  #end() {
    this.#ended = true;
    this.#hangUp();
  }
}
