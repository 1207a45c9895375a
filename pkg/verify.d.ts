import type { Result } from "./type-in-arcade.js";

/**
 * Replays a recording unseen and gives its result, or rejects with an `Error` that says what is
 * wrong with it. This proves that the game was legal, not that a person played it.
 */
export function verify(recording: string): Promise<Result>;
