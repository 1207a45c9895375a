import type { Result } from "./type-in-arcade.js";

/**
 * Replays a recording unseen and gives its result, or rejects with an `Error` that says what is
 * wrong with it. This proves that the game was legal, not that a person played it.
 * For a sprint it reads `dictionary.txt` from beside it, once, and rejects if that is missing or wrong.
 */
export function verify(recording: string): Promise<Result>;
