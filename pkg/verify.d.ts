import type { GameId, OptionValue, Result } from "./type-in-arcade.js";

/**
 * Replays a game unseen and gives its result, or rejects with an `Error` that says what is wrong
 * with it. `text` is a recording, a replay link, an entry, or a whole post that holds one.
 * This shows that the game was legal, not that a person played it.
 * For a sprint it reads `dictionary.txt` from beside it, once, and rejects if that is missing or wrong.
 * The next call then reads it again.
 */
export function verify(text: string): Promise<Result>;

export interface RoundWish {
  /** Up to 60 characters. */
  name: string;
  game: GameId;
  /** It must be refereed, and its seed must matter. By default, the game's first such mode. */
  mode?: string;
  options?: Record<string, OptionValue> | string;
  /** Random by default. */
  seed?: number;
  /** The last day, as `YYYY-MM-DD`, in UTC. */
  ends?: string;
}

/** A contest as text, for the element's `round` attribute and for `standings`. */
export function makeRound(wish: RoundWish): Promise<string>;

/** One name's best entry. */
export interface Row {
  /** From 1. Ties share a place. */
  place: number;
  /** Somebody else's text: escape it. So too `notes`. */
  name: string;
  score: number;
  rank: number[];
  /** The score as people read it, with whatever else decided the rank. */
  standing: string;
  recording: string;
  /** The sealed entry. `embed.html#entry=` and this shows it, with its name and contest. */
  entry: string;
  /** Sentences on whatever deserves a look, such as copied moves or other spellings of the name. */
  notes: string[];
}

export interface Refusal {
  /** The entry, or its beginning if it is damaged. */
  text: string;
  reason: string;
}

export interface StandingsOptions {
  /** Sealed entries to leave out, with any repeat of the same game by the same member. */
  struck?: string[];
  /** Called between slices of the work, and at its end. */
  onProgress?(done: number, total: number): void;
  /** Called once with every entry that counted, in order: all of the text that is worth keeping. */
  onAccepted?(entries: string[]): void;
}

/**
 * Finds and replays every entry in a thread's text or HTML. Rows are best first, one for each member,
 * with ties in the text's order. Names that differ only in capitals, Unicode form or invisible characters
 * are one member. A game that did not end by its rules is refused. It rejects beyond 20 MB or 5,000 entries.
 */
export function standings(round: string, text: string, options?: StandingsOptions): Promise<{ rows: Row[]; refused: Refusal[] }>;
