/** What the search's numbers mean. A score is always for the side to move. */
import { MAX_PLY } from "./stones.ts";

/** A win that takes `n` moves of both sides scores `WIN - n`, and such a loss `n - WIN`. */
export const WIN = 30_000;
/** Scores beyond this, either way, are forced results and not estimates. */
export const DECIDED: number = WIN - 2 * MAX_PLY;
/** An estimate is the logarithm of the odds of winning, times this. */
export const POINTS_PER_LOGIT = 200;

/**
 * Estimates the position at `ply`. The search calls it for each position of a line in turn, from
 * ply 0, so it may build on what it worked out for the ply before.
 */
export type Evaluate = (ply: number, side: number) => number;

export function isDecided(score: number): boolean {
  return Math.abs(score) > DECIDED;
}
