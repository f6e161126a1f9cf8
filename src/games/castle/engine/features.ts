/** The shape of the evaluation's network, which the engine and its training share. */
import { SIZE } from "../board.ts";
import { STONES_A_SIDE } from "../position.ts";

/** Hidden units. Each looks at the board twice: as the side to move, and as the other side. */
export const UNITS = 24;
/** The board is the same left and right, so columns k to s share the weights of i to a. */
const HALF_WIDTH: number = (SIZE + 1) / 2;
/** A feature is a friend's or an enemy's stone on a square, seen with one's own castle below. */
export const FEATURES: number = 2 * SIZE * HALF_WIDTH;
/** The units count for different amounts as the stones grow fewer. */
const PHASES = 4;

/**
 * The weights are rows of `UNITS` numbers: one row for each feature, one of biases, and then for
 * each phase the units' worth in the mover's view and in the other's.
 */
export const BIAS_ROW: number = FEATURES;
export const ROWS: number = BIAS_ROW + 1 + 2 * PHASES;
/** Weights are kept as whole numbers of this fraction. */
export const WEIGHT_SCALE = 64;

export function featureOf(viewer: number, owner: number, square: number): number {
  const x = square % SIZE, y = Math.floor(square / SIZE);
  const row = (viewer ^ owner) * SIZE + (viewer ? SIZE - 1 - y : y);
  return row * HALF_WIDTH + Math.min(x, SIZE - 1 - x);
}

/** The first of the two rows that weigh the units when there are so many stones on the board. */
export function worthRow(stones: number): number {
  return BIAS_ROW + 1 + 2 * ((stones - 1) * PHASES / (2 * STONES_A_SIDE) | 0);
}
