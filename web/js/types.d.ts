// What the server sends. The Rust side is src/app/scene/ and src/front/web/{protocol,shelf,room/frame}.rs.

export type Role = "human" | "best" | "casual" | "random";
export type Mode = "play" | "assist";
export type Pace = "manual" | "slow" | "steady" | "fast";

export interface Cell {
  face: "empty" | "cross" | "nought" | "ship" | "miss" | "hit" | "sunk" | "number";
  number?: number;
  lit?: boolean;
  marked?: boolean;
  play?: string;
  play_turned?: string;
  heat?: number;
}
export interface Grid {
  style: "squares" | "sea" | "board" | "ticket";
  column_labels: string[];
  row_labels: string[];
  rows: Cell[][];
  piece: number | null;
}
export interface Peg {
  symbol: string;
  colour: number | null;
}
export interface Mark {
  mark: "right" | "misplaced" | "absent";
  symbol: string | null;
}
export interface Code {
  length: number;
  palette: Peg[];
  rows: { pegs: Peg[]; marks: Mark[] | null; disputed: boolean }[];
  capacity: number | null;
  secret: Peg[] | null;
  composing: boolean;
}
export interface Dice {
  dice: { face: number; held: boolean; play: string | null }[];
  hold: string | null;
}
export type Suit = "hearts" | "diamonds" | "clubs" | "spades" | "coins" | "cups" | "swords" | "batons";
export type Card = { marked: boolean; play: string | null } & (
  { face: "suited"; rank: number; suit: Suit } | { face: "named"; name: string } | { face: "back"; count: number }
);
export interface Cards {
  cards: Card[];
}
export interface Matches {
  left: number;
  taken: number;
  takes: string[];
}
export interface Word {
  letters: (string | null)[];
}
export interface Letters {
  letters: { letter: string; state: "untried" | "right" | "wrong"; play: string | null }[];
}
export interface Figure {
  kind: "gallows" | "snowman";
  stage: number;
  stages: number;
}
export interface Ring {
  people: { name: string; state: "standing" | "leaving" | "out" | "winner"; marked: boolean; play: string | null }[];
  pointer: number | null;
}
export interface Reels {
  showing: string[];
  symbols: string[];
  winning: boolean;
}
export interface Banner {
  value: string;
  caption: string | null;
  call: string | null;
}
export type SheetCell = { play: string | null } & (
  | { kind: "empty" | "yes" | "no" }
  | { kind: "figure" | "words" | "offer"; value: string }
  | { kind: "share"; value: number }
);
export interface Sheet {
  columns: string[];
  rows: { label: string; kind: "plain" | "heading" | "total" | "marked"; cells: SheetCell[] }[];
  active: number | null;
}
export interface Bars {
  bars: { label: string; size: number; caption: string }[];
}

interface Widgets {
  note: { text: string };
  banner: Banner;
  bars: Bars;
  cards: Cards;
  code: Code;
  dice: Dice;
  figure: Figure;
  grid: Grid;
  letters: Letters;
  matches: Matches;
  reels: Reels;
  ring: Ring;
  sheet: Sheet;
  word: Word;
}
export type Panel = { title: string | null; fresh: boolean } & {
  [Name in keyof Widgets]: { widget: Name } & Widgets[Name];
}[keyof Widgets];

/** What a widget may do besides being looked at. */
export interface Handlers {
  /** Enters a line. It is missing when nothing is asked of the viewer. */
  play?: (line: string) => void;
  /** The numbers covered by hand, unless tickets are marked automatically. */
  markers?: { has(key: string): boolean; set(key: string, covered: boolean): void };
}

export interface Choice {
  label: string;
  play: string;
}
export type Field = { label: string } & (
  | { kind: "pick"; options: Choice[] }
  | { kind: "text"; initial: string }
  | { kind: "number"; min: number; max: number; initial: number }
);
export interface Form {
  label: string;
  template: string;
  fields: Field[];
  host_only: boolean;
}
export interface Prompt {
  question: string;
  entry: "optional" | "text" | "number" | "secret" | "letter";
  default: string | null;
  choices: Choice[];
  forms: Form[];
}
export interface Cue {
  delay_ms: number;
  window_ms: number | null;
  signal: { kind: "sound" } | { kind: "letter"; letter: string };
  flash: boolean;
  stoppable: boolean;
}
export interface Scene {
  status: { label: string; value: string }[];
  panels: Panel[];
  prompt: Prompt | null;
  pause: { label: string; pace_ms: number } | null;
  cue: Cue | null;
  tools: Form[];
}

export interface Entry {
  number: number;
  said: string;
  meaning: string;
  yours?: boolean;
}
export interface Table {
  stamp: string;
  position: number;
  phase: "automatic" | "people" | "conflict" | "over";
  seat: number | null;
  asked: boolean;
  private: boolean;
  scene: Scene;
  question: string | null;
  news: string[][];
  retold: boolean;
  conflict: Entry[];
  verdict: "win" | "draw" | "loss" | null;
  failure: string | null;
  can: { hint: boolean; undo: boolean; review: boolean; correct: boolean };
}
export interface Seated {
  name: string;
  role: Role;
  free: boolean;
  away: boolean;
  moving: boolean;
}
export interface State {
  game: string;
  family: string;
  title: string;
  mode: Mode;
  players: Seated[];
  player_count: number;
  open: boolean;
  guest_seats: boolean;
  coaching: boolean | null;
  pace: Pace;
  host: boolean;
  seats: number[];
  table: Table | null;
}
export interface Holding {
  seat: number;
  name: string;
  device: "away" | "connected" | "host" | "nowhere";
}
export interface Hint {
  title: string;
  moves: { play: string; said: string; worth: string; remark: string | null }[];
  heat: Record<string, number>;
  notes: string[];
}
export interface Review {
  summary: string[];
  decisions: { position: number; name: string; said: string; grade: string; verdict: string; why: string }[];
}
export type Update =
  | ({ type: "state" } & State)
  | { type: "seated"; token: string }
  | { type: "refused" | "closed"; reason: string }
  | { type: "told"; lines: string[] }
  | { type: "export"; name: string; contents: string }
  | { type: "hint"; stamp: string; hint: Hint }
  | ({ type: "review" } & Review)
  | { type: "recall"; position: number; scene: Scene }
  | { type: "seats"; seats: Holding[] }
  | { type: "entries"; entries: Entry[] };
export type Request =
  | { type: "line"; line: string; stamp: string }
  | { type: "go" | "again"; stamp: string }
  | { type: "pace"; pace: Pace }
  | { type: "hint" | "review" | "entries" | "seats" | "start" }
  | { type: "claim" | "release"; seat: number }
  | { type: "recall"; position: number }
  | { type: "join"; name: string }
  | { type: "coaching"; allowed: boolean };

/** How the parts of a room's page speak to the room. */
export interface Room {
  id: string;
  send(request: Request): void;
  /** Enters a line for the position in view. */
  enter(line: string): void;
  /** Ends the pause in view. */
  go(): void;
  again(): void;
}

export interface GameSummary {
  name: string;
  title: string;
  about: string;
  family: string;
  verbs: string[];
}
export interface Catalogue {
  address: string;
  lan: boolean;
  shelves: { family: string; title: string; games: GameSummary[] }[];
}
export interface Seating {
  usual: Role[];
  least: number;
  most: number;
  latecomers: boolean;
}
export interface Preset {
  name: string;
  title: string;
  about: string;
  values: Record<string, string>;
  seating: Partial<Record<Mode, Seating>>;
}
export type Flag = { name: string; help: string; verbs: string[] } & (
  | { kind: "switch" }
  | { kind: "number"; min: number; max: number }
  | { kind: "choice"; options: string[]; titles: Record<string, string> }
  | { kind: "text" | "repeated"; shape: string }
);
export interface Options extends GameSummary {
  rules: string;
  moves: string;
  decisions: boolean;
  timed: boolean;
  presets: Preset[];
  flags: Flag[];
}
export interface SeatOrder {
  who: "here" | "friend" | "best" | "casual" | "random";
  name: string;
}
