// The backend of `ludoteca serve`: its routes, and a socket to each room.

import { knownRoom, knownRooms, noteRoom } from "../memory.js";
import { language, unreachable } from "../words.js";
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

  // Others may still be playing it, and its link still brings this device back to its seat.
  remove: async (room) => noteRoom(room, { removed: true }),
};
