// The socket to a room. It comes back by itself after a sleep, a lost network or a restarted server.

import { listen } from "../dom.js";
import { knownRoom, noteRoom } from "../memory.js";
import { language } from "../words.js";

/** @import { Listener, Request, Update } from "../types.js" */

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;

/** After so long in silence the server is pinged, and after as long again it counts as lost. */
const SILENCE_MS = 4000;

export class SocketLink {
  /** @type {WebSocket | undefined} */
  #socket;
  #retryMs = FIRST_RETRY_MS;
  #timer = 0;
  #ended = false;
  #pinged = 0;

  /**
   * @param {string} room
   * @param {Listener} listener
   * @param {AbortSignal} signal
   * @param {string} [token] For a room that the device does not remember.
   */
  constructor(room, listener, signal, token) {
    this.token = token;
    this.room = room;
    if (knownRoom(room)) noteRoom(room, { removed: false });
    this.listener = listener;
    signal.addEventListener("abort", () => this.#end());
    listen(window, "online", () => this.#connect(), signal);
    listen(document, "visibilitychange", () => document.hidden || this.#probe(), signal);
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

  #ping() {
    this.#pinged = Date.now();
    return this.send({ type: "ping" });
  }

  #probe() {
    if (this.#ping() || this.#socket?.readyState === WebSocket.CONNECTING) this.#after(SILENCE_MS, () => this.#retry());
  }

  /** @type {(millis: number, action: () => void) => void} */
  #after(millis, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, millis);
  }

  #retry() {
    this.#hangUp();
    this.listener.lost();
    // The spread keeps a whole room from knocking at once.
    this.#after(this.#retryMs * (0.5 + Math.random()), () => this.#connect());
    this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
  }

  #connect() {
    this.#hangUp();
    if (this.#ended) return;
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/v1/rooms/${this.room}/socket`);
    this.#socket = socket;
    this.#after(SILENCE_MS, () => this.#probe());
    socket.onopen = () =>
      socket.send(
        JSON.stringify({ type: "hello", lang: language(), token: this.token ?? knownRoom(this.room)?.token }),
      );
    socket.onmessage = ({ data }) => {
      /** @type {Update} */
      const update = JSON.parse(data);
      this.#retryMs = FIRST_RETRY_MS;
      this.#after(SILENCE_MS, () => this.#probe());
      // The room stops a game that runs by itself unless it hears from the host.
      if (update.type === "state" && update.host && Date.now() - this.#pinged > SILENCE_MS) this.#ping();
      if (update.type === "closed") this.#end();
      if (update.type !== "pong") this.listener.update(update);
    };
    socket.onclose = () => this.#retry();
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
