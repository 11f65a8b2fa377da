// Written from the Rust types by: UPDATE_TYPES=1 cargo test --lib page::types

export type Abilities = { hint: boolean, undo: boolean, review: boolean, correct: boolean, };

export type Banner = { value: string, caption: Text | null,
/**
 * What a caller's voice says when the banner is fresh.
 */
call: Text | null, };

export type Bar = { label: Text,
/**
 * The length, zero or more, on a scale that the longest bar sets.
 */
size: number,
/**
 * The figure beside the bar.
 */
caption: Text, };

export type Bars = { bars: Array<Bar>, };

export type Card = {
/**
 * Stands out: part of the winning set, a penalty card.
 */
marked: boolean, play: string | null, } & ({ "face": "suited", rank: number, suit: Suit, } | { "face": "named", name: Text, emblem: Emblem | null, } | { "face": "back", count: number, });

export type Cards = { cards: Array<Card>, };

export type Catalogue = {
/**
 * Where friends find the server.
 */
address: string,
/**
 * Whether other devices can.
 */
lan: boolean, shelves: Array<Shelf>, };

export type Cell = {
/**
 * Stands out: the last move, the winning line.
 */
marked?: boolean, play?: string | null, play_turned?: string | null,
/**
 * A share from 0 to 1, for a heat map.
 */
heat?: number | null,
/**
 * The sides on which the same ship goes on, as far as the viewer knows.
 */
joins?: Array<Side>, } & ({ "face": "empty" } | { "face": "cross" } | { "face": "nought" } | { "face": "ship" } | { "face": "miss" } | { "face": "hit" } | { "face": "hit", number: number, } | { "face": "sunk" } | { "face": "number", number: number, lit: boolean, });

export type Cheer = { headline: Text, detail: Text,
/**
 * What it was won with.
 */
panel: Panel | null,
/**
 * Whether the viewer is among the winners.
 */
own: boolean, };

export type Choice = { label: Text,
/**
 * A whole line in a prompt, a fragment of one in a field.
 */
play: string,
/**
 * Its place among buttons that are set three to a row, where it must be the same from turn to turn.
 */
place?: number | null,
/**
 * What it risks, which someone who taps must confirm.
 */
warning?: Text | null, };

export type Code = { length: number,
/**
 * The pegs to choose from.
 */
palette: Array<Peg>, rows: Array<CodeRow>,
/**
 * How many rows the board has, if they are limited.
 */
capacity: number | null,
/**
 * The secret, once the viewer may see it.
 */
secret: Array<Peg> | null,
/**
 * Whether the viewer is composing a row. Choosing a peg types its symbol, and the line is the move.
 */
composing: boolean,
/**
 * What each kind of mark means.
 */
legend: Array<LegendEntry>, };

export type CodeRow = { pegs: Array<Peg>,
/**
 * `None` until the row is answered.
 */
marks: Array<Mark> | null,
/**
 * The row is part of a conflict.
 */
disputed: boolean, };

export type CreateRoom = { game: string, mode: Mode, preset: string | null, flags: { [key in string]: string },
/**
 * Without them the preset's seats are taken, with all its people at the host's device.
 */
seats: Array<SeatOrder> | null, coaching: boolean, };

export type Cue = {
/**
 * The wait before the signal.
 */
delay_ms: number,
/**
 * How long after the signal to listen for a key, or for ever.
 */
window_ms: number | null, signal: Signal,
/**
 * Whether a sound comes with a visible flash.
 */
flash: boolean,
/**
 * Whether Escape, or a button, enters `stop`.
 */
stoppable: boolean, };

export type DailyFrame = {
/**
 * Whether this try still counts, as it will not after a hint or an undo.
 */
counts: boolean,
/**
 * It comes a while after the end.
 */
result: DailyResult | null,
/**
 * Says that none will come.
 */
failure: Text | null, };

export type DailyResult = {
/**
 * What the decisions cost.
 */
skill: Text,
/**
 * Whether it counts, and the streak.
 */
standing: Text,
/**
 * Lines for a friend, which give nothing away.
 */
share: Text, };

export type Deck = { label: Text,
/**
 * In order of boarding.
 */
weights: Array<number>, };

export type Dice = { dice: Array<Die>,
/**
 * Lets the viewer hold dice and roll the rest: the line is this word, a space, and the held faces in ascending order.
 */
hold: string | null, };

export type Die = {
/**
 * From 1 to 6, or 0 for a die not rolled yet.
 */
face: number,
/**
 * It was kept from the roll before.
 */
held: boolean, play: string | null, };

export type Disputed = {
/**
 * Whether this client may correct it.
 */
yours: boolean,
/**
 * What `:fix` calls it, from 1: the number of its first part.
 */
number: number,
/**
 * The turn as it could be typed.
 */
said: Text,
/**
 * The turn as a sentence.
 */
meaning: Text,
/**
 * The seat that may correct it, besides the host.
 */
seat: Seat | null,
/**
 * The moves that make it up.
 */
parts: Array<Part>,
/**
 * What else its last part could have been, where that is an answer among few.
 */
alternatives: Array<Choice>, };

export type Emblem = "bell" | "carpet" | "clock" | "crown" | "hourglass" | "keyboard" | "lamp" | "mirror" | "painting" | "person" | "postcard" | "room" | "statue" | "teapot" | "violin" | "weapon";

export type Ending = {
/**
 * Who won.
 */
headline: Text,
/**
 * By how much, or how.
 */
detail: Text | null, tone: Tone, };

export type Entry = {
/**
 * What `:fix` calls it, from 1: the number of its first part.
 */
number: number,
/**
 * The turn as it could be typed.
 */
said: Text,
/**
 * The turn as a sentence.
 */
meaning: Text,
/**
 * The seat that may correct it, besides the host.
 */
seat: Seat | null,
/**
 * The moves that make it up.
 */
parts: Array<Part>,
/**
 * What else its last part could have been, where that is an answer among few.
 */
alternatives: Array<Choice>, };

export type ExerciseFrame = {
/**
 * Which position this is, from 1, and of how many.
 */
number: number, count: number,
/**
 * Whether it is a decision from a review, which can be tried any number of times.
 */
retry: boolean,
/**
 * What the sitting is made of.
 */
opening: Text,
/**
 * What `again` does, if anything follows the verdict.
 */
sequel: Text | null,
/**
 * With the verdict: the lines that play the move that was graded, and the best one.
 */
played: string | null, best: string | null, };

export type Family = "deduction" | "strategy" | "dice" | "luck" | "reflexes";

export type Field = { label: Text, } & ({ "kind": "pick", options: Array<Choice>,
/**
 * The `play` of the option that it starts with.
 */
chosen: string | null, } | { "kind": "several", options: Array<Choice>, least: number, most: number, chosen: Array<string>, } | { "kind": "names", least: number, most: number, initial: Array<string>, } | { "kind": "text", initial: string, } | { "kind": "number", min: number, max: number, initial: number, });

export type Figure = { kind: FigureKind, stage: number, stages: number, };

export type FigureKind = "gallows" | "snowman";

export type FlagOption = { help: Text,
/**
 * What a reader calls each value of a choice.
 */
titles: { [key in string]: Text }, name: string,
/**
 * The commands that take it.
 */
verbs: Array<Verb>, split?: Split | null, } & ({ "kind": "switch" } | { "kind": "number", min: number, max: number, } | { "kind": "choice", options: Array<string>, } | { "kind": "text", shape: string, } | { "kind": "outcome", shape: string, } | { "kind": "repeated", shape: string, } | { "kind": "file" } | { "kind": "operand" });

export type Form = { label: Text, template: string, fields: Array<Field>,
/**
 * Only whoever runs the table sees it.
 */
host_only: boolean,
/**
 * What using it will cost, which a page has confirmed first.
 */
caution?: Text | null,
/**
 * Its one field takes numbers, which can be tapped on the scene's board.
 */
on_board?: boolean,
/**
 * Forms that between them need no notation. A page offers them instead, a tab each.
 */
variants?: Array<Form>, };

export type Frame = { host: boolean,
/**
 * The seats that the client holds.
 */
seats: Array<Seat>,
/**
 * `None` while the room waits for its people.
 */
table: TableFrame | null, game: string, family: Family, title: Text, mode: Mode,
/**
 * Whether the game has decisions, and so moves that a player may want back.
 */
decisions: boolean, players: Array<PlayerStatus>, player_count: number,
/**
 * Whether a newcomer can have a seat by giving a name.
 */
open: boolean,
/**
 * Whether the host can hand seats from one device to another.
 */
guest_seats: boolean,
/**
 * Whether hints and undo are allowed, where they are the host's to allow.
 */
coaching: boolean | null, pace: Pace, };

export type GameSummary = { name: string, title: Text, about: Text, family: Family, verbs: Array<Verb>, emblem: Emblem | null, };

export type Grade = "best" | "good" | "inaccuracy" | "mistake" | "blunder";

export type Graded = { position: number, name: Text, said: Text, grade: Grade, verdict: Text, why: Text,
/**
 * The lines that play the move made and the best one, and the latter as the reader would say it.
 */
play: string, best: string, best_said: Text,
/**
 * Their values, and what was given up, in `unit`.
 */
value: number, best_value: number, loss: number, unit: string, counts: boolean, };

export type GradedGame = { summary: Array<Text>, decisions: Array<Graded>, };

export type Grid = { style: GridStyle,
/**
 * The labels above the columns and beside the rows; either may be empty.
 */
column_labels: Array<string>, row_labels: Array<string>, rows: Array<Array<Cell>>,
/**
 * The length of the piece being placed. It reaches right from a cell's `play`, and down from its `play_turned`.
 */
piece: number | null,
/**
 * Placing that piece completes the set, after which none can be taken back.
 */
last_piece: boolean, };

export type GridStyle = "squares" | "sea" | "board" | "ticket";

export type GroupProgress = { title: Text, variant: Text, family: Family, best: Text | null, game: string,
/**
 * `None` where flags changed the rules.
 */
preset: string | null,
/**
 * Played with hints, undo or a chosen secret, or on from another game.
 */
aided: boolean, games: number, best_score: number | null,
/**
 * Wins in a row, up to the latest game, and at most.
 */
streak: number, best_streak: number,
/**
 * The share of decisions graded best or good.
 */
accuracy: number | null,
/**
 * The same for successive runs of games, oldest first.
 */
accuracy_over_time: Array<Span>,
/**
 * Games won.
 */
wins: number,
/**
 * Games drawn.
 */
draws: number,
/**
 * Games lost, forfeits included.
 */
losses: number,
/**
 * The mean score of the games played to the end; not a number if there were none.
 */
mean_score: number,
/**
 * The standard error of that mean.
 */
score_error: number,
/**
 * Games that gave a score, which a forfeit does not.
 */
scored: number, };

export type Hint = {
/**
 * Says whether the values are exact, look one step ahead, or are estimates.
 */
title: Text,
/**
 * The few best moves, best first. There are none when nothing is to be decided.
 */
moves: Array<Suggestion>,
/**
 * For each valued move's `play`, its place between the worst (0) and the best (1).
 */
heat: { [key in string]: number }, notes: Array<Text>,
/**
 * There is nothing to say, so the hint is not worth showing unasked.
 */
silent: boolean, };

export type Holding = { seat: Seat, name: Text, device: Whereabouts, };

export type LegendEntry = { mark: Mark, meaning: Text, };

export type Letter = { letter: string, state: LetterState, play: string | null, };

export type LetterState = "untried" | "right" | "wrong";

export type Letters = { letters: Array<Letter>, };

export type Mark = { "mark": "right", "symbol": string | null } | { "mark": "misplaced", "symbol": string | null } | { "mark": "absent", "symbol": string | null };

export type Matches = { left: number,
/**
 * How many the last move took.
 */
taken: number,
/**
 * The lines that take one, two and so on from the end, on the viewer's turn.
 */
takes: Array<string>, };

export type Mode = "play" | "assist";

export type News = string[];

export type Options = { rules: Text, moves: Text, decisions: boolean, timed: boolean, presets: Array<PresetOption>,
/**
 * The one to open on, if not the first.
 */
usual_preset: string | null, flags: Array<FlagOption>, name: string, title: Text, about: Text, family: Family, verbs: Array<Verb>, emblem: Emblem | null, };

export type Pace = "manual" | "slow" | "steady" | "fast";

export type Panel = { title: Text | null,
/**
 * The last move rolled, spun, dealt or drew it, so it may be animated.
 */
fresh: boolean,
/**
 * A small screen may leave it out.
 */
optional: boolean,
/**
 * It may be drawn small, beside the main panel.
 */
minor: boolean,
/**
 * The news or the prompt says as much, so line mode shows it only on request.
 */
told: boolean, zone?: Zone | null, } & ({ "widget": "note", text: Text, } | { "widget": "banner" } & Banner | { "widget": "bars" } & Bars | { "widget": "cards" } & Cards | { "widget": "code" } & Code | { "widget": "dice" } & Dice | { "widget": "figure" } & Figure | { "widget": "grid" } & Grid | { "widget": "letters" } & Letters | { "widget": "matches" } & Matches | { "widget": "reels" } & Reels | { "widget": "ring" } & Ring | { "widget": "river" } & River | { "widget": "sheet" } & Sheet | { "widget": "word" } & Word);

export type Part = { number: number, said: Text, };

export type Passenger = {
/**
 * From 1 to 6, or 0 while it is not known.
 */
weight: number,
/**
 * It has boarded. Its place on the bank stays empty, so that the others do not move.
 */
aboard: boolean,
/**
 * The line that boards it, when its side is forced or makes no difference.
 */
play: string | null,
/**
 * The line that boards it on each deck that can take it.
 */
play_on: [string | null, string | null], };

export type Pause = {
/**
 * What going on does: "Spin", "Draw a number".
 */
label: Text,
/**
 * A comfortable wait, when it is left to run by itself.
 */
pace_ms: number, };

export type Peg = { symbol: string,
/**
 * Which colour, by its place in [`Hue::ALL`]; a plain digit has none.
 */
colour: number | null,
/**
 * That colour as `#rrggbb`, and its name.
 */
rgb: string | null, name: Text | null, };

export type Person = { name: string, state: PersonState,
/**
 * The place that a player picked.
 */
marked: boolean, play: string | null, };

export type PersonState = "standing" | "leaving" | "out" | "winner";

export type Phase = "automatic" | "people" | "conflict" | "over";

export type PlayedGame = { game: string, family: Family, title: Text,
/**
 * Its preset, the computer's level, or that it is played at a real table.
 */
variant: Text, status: Array<Stat>, ending: Ending | null,
/**
 * Whether anybody has done anything in it. Otherwise it is not worth keeping.
 */
begun: boolean, over: boolean, verdict: Verdict | null, };

export type PlayerStatus = { name: Text, role: Role, free: boolean,
/**
 * Whether the seat's device has left.
 */
away: boolean, moving: boolean,
/**
 * Whether they have asked for another game.
 */
rematch: boolean, };

export type PresetOption = { name: string, title: Text, about: Text, values: { [key in string]: string },
/**
 * For `play` and for `assist`, where the game has them.
 */
seating: { [key in string]: Seating }, };

export type Progress = { games: Array<GroupProgress>,
/**
 * How many games have yet to count towards accuracy.
 */
ungraded: number, };

export type Prompt = {
/**
 * What to do, with an example of how to type it.
 */
question: Text, entry: Typing,
/**
 * The line that a bare Enter stands for.
 */
default: string | null,
/**
 * Whole moves, as buttons.
 */
choices: Array<Choice>,
/**
 * Moves put together from parts.
 */
forms: Array<Form>, };

export type Reels = { showing: Array<string>,
/**
 * All that a reel carries, for spinning it.
 */
symbols: Array<string>, winning: boolean, };

export type Reopened = { entry: Entry,
/**
 * Which part of the entry it is, and the line that made it.
 */
number: number, play: string, scene: Scene, };

export type Request = { "type": "line", line: string, stamp: string, } | { "type": "go", stamp: string, } | { "type": "pace", pace: Pace, } | { "type": "hold", held: boolean, } | { "type": "hint" } | { "type": "review" } | { "type": "recall", position: number, } | { "type": "entries" } | { "type": "reopen", number: number, } | { "type": "join", name: string,
/**
 * Asks before taking a seat that is waiting under this name.
 */
careful: boolean, } | { "type": "claim", seat: Seat, } | { "type": "release", seat: Seat, } | { "type": "seats" } | { "type": "start" } | { "type": "again", stamp: string, } | { "type": "coaching", allowed: boolean, } | { "type": "rematch" } | { "type": "ping" };

export type Ring = { people: Array<Person>,
/**
 * Whom the count starts from next.
 */
pointer: number | null, };

export type River = {
/**
 * What the near bank is called, and all that waited on it for this crossing.
 */
bank: Text, passengers: Array<Passenger>,
/**
 * The boat's left side, and its right.
 */
decks: [Deck, Deck],
/**
 * By how much the right outweighs the left, and the most that either may.
 */
lean: number, limit: number,
/**
 * The lean in words.
 */
caption: Text,
/**
 * The boat has left for the far bank.
 */
across: boolean, };

export type Role = "human" | "best" | "casual" | "random" | "bot";

export type Row = { label: Text, kind: RowKind, cells: Array<SheetCell>,
/**
 * The command that says more of the whole row.
 */
explain?: string | null, };

export type RowKind = "plain" | "heading" | "total" | "marked";

export type Ruling = { valid: boolean, headline: Text, reasons: Array<Text>,
/**
 * What was judged.
 */
panel: Panel,
/**
 * What the speaker can do about it.
 */
offers: Array<Form>, };

export type Scene = {
/**
 * A few figures that stay in a corner: the turn, the pot, the errors.
 */
status: Array<Stat>,
/**
 * The position, most important first.
 */
panels: Array<Panel>,
/**
 * What is asked of the viewer, when it is their turn to move or to answer.
 */
prompt: Prompt | null,
/**
 * A stop before the next automatic move.
 */
pause: Pause | null,
/**
 * A timed signal, to which the viewer's next move is the reaction.
 */
cue: Cue | null,
/**
 * The game's own commands, as forms that can be used on any turn.
 */
tools: Array<Form>,
/**
 * How the game ended for the viewer, once it has. The table fills it in.
 */
ending: Ending | null,
/**
 * A win that is being celebrated.
 */
cheer?: Cheer | null,
/**
 * What going on will cost, or once the game is over what another would. A person must confirm it, and no pace passes it.
 */
caution?: Text | null,
/**
 * The seats whose players have left the game.
 */
vacated?: Array<Seat>, };

export type Seat = number;

export type SeatOrder = { who: Who, name: string, };

export type Seating = { usual: Array<Role>, least: number, most: number, latecomers: boolean, };

export type Sheet = {
/**
 * The headings over the cells; there may be none.
 */
columns: Array<Text>, rows: Array<Row>,
/**
 * The column of whoever is to move.
 */
active: number | null, };

export type SheetCell = { play: string | null,
/**
 * What can be written in it, where that is more than one thing.
 */
choices?: Array<Choice>,
/**
 * The number of the entry that wrote it, where that can be corrected.
 */
entry?: number | null,
/**
 * The command that says why it holds what it does.
 */
explain?: string | null, } & ({ "kind": "empty" } | { "kind": "figure", "value": Text } | { "kind": "words", "value": Text } | { "kind": "offer", "value": Text } | { "kind": "yes" } | { "kind": "no" } | { "kind": "share", "value": number });

export type Shelf = { family: Family, title: Text, games: Array<GameSummary>, };

export type Side = "north" | "east" | "south" | "west";

export type Signal = { "kind": "sound" } | { "kind": "letter", letter: string, };

export type Span = { first_game: number, last_game: number, accuracy: number, };

export type Split = {
/**
 * The flag that holds the price of one stake, in euros.
 */
price: string,
/**
 * Their names, in every language. One that is also a switch counts only while that is on.
 */
parts: Array<string>, most: number, };

export type Start = { "type": "daily", game: string, } | { "type": "play-on", room: string, position: number, } | { "type": "sitting" } | { "type": "retry", room: string, position: number, };

export type Stat = { label: Text, value: Text, };

export type Suggestion = { play: string, said: Text,
/**
 * The move as coloured pegs, if it is a row of them.
 */
pegs: Array<Peg>, worth: Text, remark: Text | null, };

export type Suit = "hearts" | "diamonds" | "clubs" | "spades" | "coins" | "cups" | "swords" | "batons";

export type TableFrame = { stamp: string, position: number, phase: Phase,
/**
 * Whose view this is.
 */
seat: Seat | null, asked: boolean,
/**
 * Whether the others at this device must look away.
 */
private: boolean, scene: Scene,
/**
 * The prompt's question for someone who points. The page's transport fills it in.
 */
question: Text | null,
/**
 * The rules in force, until somebody has done something.
 */
goal: Array<Text>,
/**
 * What has happened since the last frame.
 */
news: Array<News>,
/**
 * Whether earlier news is to be forgotten.
 */
retold: boolean, conflict: Array<Disputed>, verdict: Verdict | null, failure: Text | null, can: Abilities,
/**
 * Whether a hint should be shown unasked, as at a real table.
 */
advise: boolean, exercise: ExerciseFrame | null, daily: DailyFrame | null, };

export type Text = string;

export type Today = { games: Array<TodaysGame>, due: number,
/**
 * How many games have yet to be searched for mistakes.
 */
ungraded: number, due_words: Text, };

export type TodaysGame = { game: string, family: Family, title: Text, done: boolean, streak: number,
/**
 * Whether it is done or begun, and the streak.
 */
words: Text,
/**
 * The try to open in place of a new one.
 */
room: string | null, };

export type Token = string;

export type Tone = "win" | "loss" | "draw" | "profit" | "neutral";

export type Typing = "optional" | "text" | "number" | "secret" | "letter";

export type Update = { "type": "state" } & Frame | { "type": "seated", token: Token, } | { "type": "refused", reason: Text, } | { "type": "told", lines: Array<Text>, } | { "type": "told", lines: Array<Text>, ruling: Ruling, } | { "type": "namesake", seat: Seat, name: Text, } | { "type": "told", lines: Array<Text>, } | { "type": "export", name: string, contents: Text, } | { "type": "hint", stamp: string, hint: Hint, } | { "type": "review" } & GradedGame | { "type": "recall", position: number, scene: Scene, } | { "type": "entries", entries: Array<Entry>, } | { "type": "reopened" } & Reopened | { "type": "seats", seats: Array<Holding>, } | { "type": "pong" } | { "type": "closed", reason: Text, };

export type Verb = "play" | "assist" | "solve" | "simulate" | "generate" | "print" | "mark";

export type Verdict = "win" | "draw" | "loss";

export type Whereabouts = "away" | "connected" | "host" | "nowhere";

export type Who = "here" | "friend" | "best" | "casual" | "random";

export type Word = {
/**
 * `None` is a letter still hidden.
 */
letters: Array<string | null>,
/**
 * A letter for the viewer to put into any of the gaps. The line is their places, from 1, with commas between.
 */
placing: string | null, };

export type WorkerEffect = { "type": "send", update: Update, } | { "type": "new-record", lines: string, } | { "type": "append", lines: string, } | { "type": "start", id: number, job: string, } | { "type": "cancel", id: number, } | { "type": "schedule", json: string, } | { "type": "wake-at", time: number, };

export type WorkerInput = { "type": "join" } | { "type": "request", request: Request, } | { "type": "job-done", id: number, result: string, } | { "type": "job-failed", id: number, reason: Text, } | { "type": "saved", failure: Text | null, } | { "type": "tick" };

export type Zone = "call" | "centre" | "stakes" | "crowd" | "standings";
