// What the engine is asked, and what it answers. `../engine/mod.rs` has the same shapes.

export type Cell = [x: number, y: number];
export type Range = [from: number, to: number];
export type Purpose = "given" | "step" | "expect";
export type Status = "passed" | "known-failure" | "failed" | "error";
export type RuleSets = [a: string, b: string];

/** A moment of a scenario. `skip` counts the pauses and optional decisions that are passed after the cursor. */
export interface At {
  text: string;
  cursor: number;
  skip: number;
  language?: string;
}

/** A cell, and the index of a part of its tile. */
export interface Spot {
  cell: Cell;
  part: number | null;
}

export interface Ruling {
  id: string;
  text: string;
  /** Whether the text is that of the default reading. */
  isDefault: boolean;
  source: string;
  url: string | null;
  standing: "rule" | "faq" | "footnote" | "unofficial" | "open" | "note";
}

export interface Switch extends Ruling {
  readings: { name: string; text: string }[];
  range?: Range;
  isVariant: boolean;
}

export interface Problem {
  isError: boolean;
  message: string;
  help: string;
  notes: string[];
  rulings: Ruling[];
}

export interface PlacedProblem extends Problem {
  range: Range;
}

export interface Verdict {
  title: string;
  status: Status;
  range: Range;
  caveats: string | null;
  problems: PlacedProblem[];
}

export interface Report {
  problems: PlacedProblem[];
  scenarios: Verdict[];
  current: number | null;
}

/** The drawings that an answer's markup links to, by id. */
export interface Drawn {
  defs: Record<string, string>;
}

export interface LaidTile {
  cell: Cell;
  text: string;
  parts: string[];
  face: { image: string; centres: Cell[]; map: string };
}

export interface Board {
  tiles: LaidTile[];
  pieces: { fact: string; markup: string; centre: Cell }[];
  latest: Cell[];
  open: Cell[];
  facts: string[];
}

export interface PaletteTile {
  text: string;
  edges: string[];
  picture: string;
  box?: string;
  /** Whether its edges match. The rules may still refuse it. */
  fits?: boolean;
  isLegal?: boolean;
  step?: string;
}

export interface Offer {
  step: string;
  /** The step in the reader's language, unless that is English. */
  said: string | null;
  places: Spot[];
  picture: string | null;
  isFree: boolean;
  /** What such a step does. */
  about: string;
}

export interface Draw {
  words: string;
  /** As many tiles as the step takes, as chance could give them. */
  random: string[];
}

export interface Stop {
  skip: number;
  moment: string;
  isDecision: boolean;
  hasChoice: boolean;
}

export interface Next {
  player: number;
  moment: string;
  need: "optional" | "mandatory" | "chance" | "pause" | "none";
  hand: PaletteTile[];
  offers: Offer[];
  placesTile: boolean;
  draws: Draw[];
  stops: Stop[];
  canEndTurn: boolean;
  canEndGame: boolean;
}

export interface GameEvent {
  text: string;
  isStep: boolean;
  detail: string | null;
  ruling: Ruling;
}

export interface Player {
  name: string;
  score: number;
  icon: string;
}

export interface Table extends Drawn {
  scenario: number;
  title: string;
  rulings: Ruling[];
  sources: string[];
  uses: string[];
  givens: string[];
  players: Player[];
  /** Where the cursor stands when nothing is played. */
  start: number;
  lines: { kind: "open" | "close" | "check" | "step"; text: string; cursor: number }[];
  played: number;
  skip: number;
  isOver: boolean;
  board: Board;
  events: GameEvent[];
  next: Next;
}

export interface Choices extends Drawn {
  tiles: PaletteTile[];
  pieces: { fact: string; icon: string | null }[];
  givens: string[];
  offers: Offer[];
  refused: { step: string; said: string | null; isTimely: boolean }[];
  facts: { fact: string; said: string | null }[];
}

export type FormItem = { word: string } | { blank: string; options: string[] };

export interface Form {
  usage: string;
  about: string;
  groups: { isOptional: boolean; items: FormItem[] }[];
}

export interface Award {
  seat: number;
  points: number;
  source: string;
  sum: string;
  ruling: Ruling;
}

export interface Feature {
  kind: string;
  parts: Spot[];
  tiles: number;
  isCompleted: boolean;
  players: { seat: number; strength: number; leads: boolean }[];
  cities: { name: string; parts: Spot[] }[];
  paid: Award[];
  now: Award[];
  ifCompleted: Award[];
  atEnd: Award[];
  unclaimed: Award | null;
}

export interface Side {
  status: Status;
  problems: Problem[];
  board: Board;
  events: GameEvent[];
  scores: number[];
  finalScores: number[] | null;
}

export interface Refusal {
  step: string;
  reasons: { reason: string; ruling: Ruling }[];
  /** Whether only the rules of a game's opening forbid it. */
  isLegalLater: boolean;
}

export type SetupChange =
  | { do: "title"; title: string }
  | { do: "players" | "uses"; names: string[] }
  | { do: "rulings"; ids: string[] }
  | { do: "source" | "rules"; text: string }
  | { do: "tile"; selection: Spot; tile: string }
  | { do: "turn" | "clear"; selection: Spot }
  | { do: "give" | "take"; fact: string }
  | { do: "fillBag" | "skipOpening" };

export type ScriptChange =
  | { do: "play" | "legal"; step: string }
  | { do: "illegal"; step: string; because: string }
  | { do: "expect"; fact: string }
  | { do: "endTurn" | "endGame" | "stop" | "remove" };

export interface Measurement {
  sentences: string[];
  chart: string;
  text: string;
}

export type Markup = "mediawiki" | "bbcode" | "markdown";

interface InText {
  name: string;
  text: string;
  cursor: number;
}

interface Study {
  at: At;
  rules: RuleSets;
  games: number;
}

/** Each request's fields, and its answer. */
export interface Requests {
  open: [{ name: string; bytes: Uint8Array }, string];
  check: [InText, Report];
  complete: [InText, { from: number; options: { label: string; detail: string; snippet: string | null }[] } | null];
  hover: [InText, { text: string; range: Range } | null];
  format: [{ text: string }, string];
  expansions: [object, { title: string; parts: string[] }[]];
  table: [{ at: At; seed: number }, Table];
  choices: [{ at: At; purpose: Purpose; selection: Spot | null }, Choices];
  forms: [{ at: At; purpose: Purpose; selection: Spot | null }, { forms: Form[]; places: Record<string, string[]> }];
  tiles: [{ at: At }, Drawn & { tiles: PaletteTile[] }];
  feature: [{ at: At; selection: Spot }, Feature | null];
  picture: [{ at: At }, string];
  example: [{ at: At; markup: Markup }, { text: string; pictures: { name: string; svg: string }[] }];
  setUp: [{ at: At; change: SetupChange }, At];
  write: [{ at: At; change: ScriptChange }, At | { refusal: Refusal }];
  rulings: [
    { at: At; query: string; switches: boolean },
    { rulings: Switch[]; sets: { name: string; text: string }[] },
  ];
  compare: [{ at: At; rules: RuleSets }, Drawn & { sides: (Side | { error: Problem })[] }];
  disagree: [Study, { scenario: string } | { notFound: string }];
  measure: [Study, Measurement];
}

export type Ask = keyof Requests;
export type Fields<A extends Ask> = Requests[A][0];
export type Answer<A extends Ask> = Requests[A][1];
export type Request = { [A in Ask]: { ask: A } & Fields<A> }[Ask];
export type Reply<T = unknown> = { value: T } | { error: Problem };

/** What the worker posts. */
export type Message = { reply: string } | { progress: Range } | { crash: string };
