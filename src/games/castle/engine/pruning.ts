/** The search's guesses: which positions and moves deserve less of a look, or none. */
import { WIN } from "./score.ts";

/** Once a win this short is in sight nothing is guessed, so that no shorter one is missed. */
export const EXACT_PLIES = 9;
/** A lead that the opponent isn't expected to make up, for each move left to search. */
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
/** History that is worth one move of depth. */
const HISTORY_PER_PLY = 5000;
/** Scales the product of the logarithms of depth and of lateness into a reduction. */
const REDUCTION_DIVISOR = 48;
const REDUCTION_ROUNDING = 32;
/** A pass is searched this much shallower; more at great depth, and for a great lead. */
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

/** How many quiet moves to try, for a side that is `deficit` short of what it needs. */
export function quietTries(depth: number, deficit: number): number {
  if (depth <= QUIET_GAIN_DEPTH && deficit >= QUIET_GAIN * (depth + 1)) return 0;
  return FEWEST_TRIES + TRIES_PER_DEPTH_SQUARED * depth * depth;
}

/** Whole numbers only, because engines may round `Math.log` differently. About 4 × log₂. */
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
