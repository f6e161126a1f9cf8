/**
 * The rules of thumb by which the search skips positions and moves, or searches them less deeply.
 */
import { WIN } from "./score.ts";

/**
 * Once a forced result within this many plies has been found, nothing is pruned or reduced, so that
 * a quicker one isn't missed.
 */
export const EXACT_PLIES = 9;
/**
 * A position isn't searched if its estimate beats `beta` by this many points for each ply of depth
 * that is left.
 */
const SAFE_LEAD = 90;
const SAFE_LEAD_DEPTH = 6;
/**
 * The most that a quiet move is expected to gain. The same again is allowed for each move of depth
 * that is left.
 */
const QUIET_GAIN = 100;
const QUIET_GAIN_DEPTH = 5;
/** The least number of quiet moves to try. The number grows with the square of the depth. */
const FEWEST_TRIES = 6;
const TRIES_PER_DEPTH_SQUARED = 3;
/** Up to this depth, a move that gives a stone away isn't searched. */
export const GIFT_DEPTH = 4;
/** A move's reduction is one ply less for every so many points of its history score. */
const HISTORY_PER_PLY = 5000;
/**
 * A late move's reduction is log(depth) × log(moves tried) divided by this, with both logarithms
 * from `quarterLog`.
 */
const REDUCTION_DIVISOR = 48;
const REDUCTION_ROUNDING = 32;
/**
 * The search after a pass is at least this many plies shallower. `depthAfterPass` takes off more
 * for a deep search or a large lead.
 */
const PASS_REDUCTION = 3;
const PASS_LEAD_PER_PLY = 200;

export function isExactWindow(alpha: number, beta: number): boolean {
  return alpha >= WIN - EXACT_PLIES || beta <= EXACT_PLIES - WIN;
}

export function isSafeLead(depth: number, lead: number): boolean {
  return depth <= SAFE_LEAD_DEPTH && lead >= SAFE_LEAD * depth;
}

/** How deep to search after passing the turn, to see whether a lead survives even that. */
export function depthAfterPass(depth: number, lead: number): number {
  return depth - PASS_REDUCTION - (depth >> 2) - Math.min(2, lead / PASS_LEAD_PER_PLY | 0);
}

/** How many quiet moves to try, when the estimate is `deficit` points below `alpha`. */
export function quietTries(depth: number, deficit: number): number {
  if (depth <= QUIET_GAIN_DEPTH && deficit >= QUIET_GAIN * (depth + 1)) return 0;
  return FEWEST_TRIES + TRIES_PER_DEPTH_SQUARED * depth * depth;
}

/**
 * About 4 × log₂(value). It uses only whole numbers, because JavaScript engines may round
 * `Math.log` differently.
 */
function quarterLog(value: number): number {
  const whole = 31 - Math.clz32(value);
  return 4 * whole + (value << 2 >> whole & 3);
}

/** How much less deep to search a quiet move that comes after `tried` others. */
export function reduction(
  depth: number,
  tried: number,
  history: number,
  isMainLine: boolean,
): number {
  const late =
    (quarterLog(depth) * quarterLog(tried + 1) + REDUCTION_ROUNDING) / REDUCTION_DIVISOR | 0;
  return late - (history / HISTORY_PER_PLY | 0) - (isMainLine ? 1 : 0);
}
