/** The shape of the evaluation's network, which the engine and its training share. */
import { SIZE } from "../board.ts";
import { STONES_A_SIDE } from "../position.ts";

/**
 * The number of hidden units. Each is computed twice: from the viewpoint of the side to move, and
 * from the other side's.
 */
export const UNITS = 24;
/** The board is the same left and right, so columns k to s share the weights of i to a. */
const HALF_WIDTH: number = (SIZE + 1) / 2;
/**
 * The number of inputs. There is one for a friendly stone and one for an enemy stone on each
 * square, with the board flipped so that the viewer's castle is at the bottom.
 */
export const FEATURES: number = 2 * SIZE * HALF_WIDTH;
/**
 * A game is divided into this many phases by the number of stones left. Each phase has its own
 * output weights.
 */
const PHASES = 4;

/**
 * The weights are rows of `UNITS` numbers. There is a row for each feature, then this row of
 * biases, then two rows of output weights for each phase: the mover's and the other side's.
 */
export const BIAS_ROW: number = FEATURES;
export const ROWS: number = BIAS_ROW + 1 + 2 * PHASES;
/** Weights are multiplied by this and stored as whole numbers. */
export const WEIGHT_SCALE = 64;

export function featureOf(viewer: number, owner: number, square: number): number {
  const x = square % SIZE, y = Math.floor(square / SIZE);
  const row = (viewer ^ owner) * SIZE + (viewer ? SIZE - 1 - y : y);
  return row * HALF_WIDTH + Math.min(x, SIZE - 1 - x);
}

/** The first of the two rows of output weights for a position with this many stones. */
export function worthRow(stones: number): number {
  return BIAS_ROW + 1 + 2 * ((stones - 1) * PHASES / (2 * STONES_A_SIDE) | 0);
}
