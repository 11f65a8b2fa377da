// The backend of `ludoteca serve`: its routes, and a socket to each room.

import { knownRoom, knownRooms, noteRoom } from "../memory.js";
import { language, localDate, unreachable } from "../words.js";
import { SocketLink } from "./socket-link.js";

/**
 * @param {string} route
 * @param {Record<string, string>} query
 */
function address(route, query = {}) {
  return `/api/v1/${route}?${new URLSearchParams({ ...query, lang: language() })}`;
}

/**
 * A refusal is thrown, with the server's reason as its message.
 * @param {string} url
 * @param {unknown} [body] Makes it a POST.
 */
async function request(url, body) {
  const post = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(url, body === undefined ? undefined : post).catch(() => {
    throw unreachable("offline");
  });
  if (response.ok) return response;
  const isJson = response.headers.get("content-type") === "application/json";
  throw new Error(isJson ? (await response.json()).error : await response.text());
}

/** The rooms in which this device has a place, each with its token. */
function heldRooms() {
  return knownRooms().flatMap(({ id, token }) => (token ? [[id, token]] : []));
}

/** @param {import("../types.js").Start} start */
async function openForPractice(start) {
  return (await request(address("practice"), { rooms: heldRooms(), today: localDate(), start })).json();
}

/** @type {import("../types.js").Backend} */
export const socketBackend = {
  href: (path) => path + location.search,
  path: () => location.pathname,
  get: async (route) => (await request(address(route))).json(),
  pdf: async (game, flags) => (await request(address(`games/${game}/pdf`, flags))).blob(),
  connect: (room, listener, signal) => new SocketLink(room, listener, signal),
  qrCode: (room) => address(`rooms/${room}/qr`),

  async createRoom(order) {
    const { room, token } = await (await request(address("rooms"), order)).json();
    noteRoom(room, { token });
    return room;
  },

  async games() {
    /** @type {(import("../types.js").ListedGame & {room: string})[]} */
    const games = await (await request(address("history"), heldRooms())).json();
    for (const { id, room } of games) if (!knownRoom(id)) noteRoom(id, { token: knownRoom(room)?.token });
    return games.filter(({ id }) => !knownRoom(id)?.removed);
  },

  progress: async () => (await request(address("progress"), heldRooms())).json(),

  today: async (review) => (await request(address("today"), { rooms: heldRooms(), today: localDate(), review })).json(),

  async startGame(start) {
    const { room, token } = await openForPractice(start);
    noteRoom(room, { token });
    return room;
  },

  sit(start, listener, signal) {
    /** @type {SocketLink | undefined} */
    let link;
    const open = async () => {
      const { room, token } = await openForPractice(start);
      let wasOpen = false;
      /** The server forgets a sitting while its phone sleeps, and what is still due makes a new one. */
      const update = (/** @type {import("../types.js").Update} */ update) => {
        if (update.type === "closed" && wasOpen) return begin();
        wasOpen = true;
        listener.update(update);
      };
      if (!signal.aborted) link = new SocketLink(room, { ...listener, update }, signal, token);
    };
    const begin = () => void open().catch((error) => listener.update({ type: "closed", reason: error.message }));
    begin();
    return { send: (request) => link?.send(request) ?? false };
  },

  // Others may still be playing it, and its link still brings this device back to its seat.
  remove: async (room) => noteRoom(room, { removed: true }),
};
