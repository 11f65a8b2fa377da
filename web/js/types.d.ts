// The page's own types. Those of its messages come from Rust.

import type { Choice, CreateRoom, PlayedGame, Progress, Request, Scene, Start, Today, Update } from "./messages.js";

export type * from "./messages.js";

/** Marks `parts`, and asks for a tap on `label` before `line` is entered. */
export type Propose = (parts: Element[], line: string, label: string) => void;

/** What a widget may do besides being looked at. */
export interface Handlers {
  /** Enters a line. It is missing when nothing is asked of the viewer. */
  play?: (line: string) => void;
  propose?: Propose;
  /** Asks which of `choices` to enter. */
  choose?: (title: string, choices: Choice[]) => void;
  /** Enters a command that explains something. */
  ask?: (command: string) => void;
  /** Opens the correction of the entry with this number. */
  correct?: (number: number) => void;
  /** The numbers covered by hand, unless tickets are marked automatically. */
  markers?: { has(key: string): boolean; set(key: string, covered: boolean): void };
}

/** How the parts of a room's page speak to the room. */
export interface Room {
  id: string;
  /** As it is on show. */
  readonly scene: Scene | undefined;
  /** The path that leaves it. */
  wayOut: string;
  send(request: Request): void;
  /** Enters a line for the position in view. */
  enter(line: string): void;
  /** Ends the pause in view. */
  go(): void;
  again(): void;
}

/** Whoever follows a room. */
export interface Listener {
  update(update: Update): void;
  /** The link is down until the next update. */
  lost(): void;
}

/** One of this device's games, or why it cannot be read. */
export type ListedGame = { id: string; updated: number } & (PlayedGame | { damage: string });

/** Where the games run. A refusal is thrown as an Error, whose message is for the player. */
export interface Backend {
  /** The address of one of the page's paths, such as `/g/GAME`, and the path now on show. */
  href(path: string): string;
  path(): string;
  /** `words`, `games`, `games/GAME` or `covers`. */
  get(route: string): Promise<any>;
  pdf(game: string, flags: Record<string, string>): Promise<Blob>;
  /** Returns the room's id. */
  createRoom(order: CreateRoom): Promise<string>;
  /** `send` says whether the request could go. */
  connect(room: string, listener: Listener, signal: AbortSignal): { send(request: Request): boolean };
  games(): Promise<ListedGame[]>;
  /** Each call grades some more of the games. */
  progress(): Promise<Progress>;
  /** With `review`, each call searches some more of the games for mistakes. */
  today(review: boolean): Promise<Today>;
  /** Starts the game of the day, or one that plays on from a review, and returns its room's id. */
  startGame(start: Start): Promise<string>;
  /** Like `connect`, for a sitting of practice or a decision tried again. */
  sit(start: Start, listener: Listener, signal: AbortSignal): { send(request: Request): boolean };
  remove(room: string): Promise<void>;
  /** Throws if this browser cannot play. */
  check?(): void;
  /** A page is on show, so there is time for other work. */
  shown?(): void;
  /** The address of a room's QR code, where other devices can join. */
  qrCode?(room: string): string;
  /** Where the records are this device's own. Importing returns the room's id. */
  records?: { export(room: string): Promise<Blob>; import(file: File): Promise<string> };
}
