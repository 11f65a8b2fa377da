// Keeps a game that runs by itself waiting while its host has a dialog open.

/** @import { Frame, Room } from "../types.js" */

export class Hold {
  #isPaced = false;
  #isHeld = false;

  /**
   * @param {Room} room
   * @param {AbortSignal} leaving
   */
  constructor(room, leaving) {
    this.room = room;
    const observer = new MutationObserver(() => this.#tell());
    observer.observe(document.body, { childList: true });
    leaving.addEventListener("abort", () => observer.disconnect());
  }

  /** @param {Frame} state */
  follow({ host, pace, table }) {
    this.#isPaced = host && pace !== "manual";
    // After a lost link, the room may not know how things stand.
    this.#tell(table?.retold);
  }

  #tell(anyway = false) {
    const held = this.#isPaced && document.querySelector("dialog") !== null;
    if (this.#isPaced && (anyway || held !== this.#isHeld)) this.room.send({ type: "hold", held });
    this.#isHeld = held;
  }
}
