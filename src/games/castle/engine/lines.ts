/**
 * The board's `RAYS` as bit masks, which the search reads faster. Each row and each column is a
 * line, and a set of its squares is a 19-bit mask. Axis 0 runs along the row and axis 1 down the
 * column. A lane is a square together with an axis, numbered `2 * square + axis`.
 */
import { RAYS, SIZE, SQUARES } from "../board.ts";
import type { Move } from "../moves.ts";

const PLACE_BITS = 5;

/** A packed move is the lane that it starts in and the place on that line where it ends. */
export const MOVE_CODES: number = 2 * SQUARES << PLACE_BITS;
/** Stands for no move, and for passing the turn. It goes from a19 to a19. */
export const NO_MOVE = 0;

function byLane(entry: (square: number, axis: number) => number): Int32Array {
  return Int32Array.from({ length: 2 * SQUARES }, (_, lane) => entry(lane >> 1, lane & 1));
}

/** For each lane, the bit that stands for its square in a mask of its line. */
export const PLACE: Int32Array = byLane((square, axis) =>
  axis ? Math.floor(square / SIZE) : square % SIZE
);
/** Which line a lane is on: the rows, then the columns. */
export const LINE: Int32Array = byLane((square, axis) =>
  axis * SIZE + PLACE[2 * square + 1 - axis]
);
/** Where a stone could go along a lane on an empty board. */
export const RANGE: Int32Array = byLane((square, axis) =>
  RAYS[square].flat()
    .filter((to) => LINE[2 * to + axis] === LINE[2 * square + axis])
    .reduce((mask, to) => mask | 1 << PLACE[2 * to + axis], 0)
);

export const laneOf = (move: number): number => move >> PLACE_BITS;
export const placeOf = (move: number): number => move & (1 << PLACE_BITS) - 1;
export const fromOf = (move: number): number => laneOf(move) >> 1;

const ENDS = new Int16Array(MOVE_CODES).map((_, move) =>
  fromOf(move) + (placeOf(move) - PLACE[laneOf(move)]) * (laneOf(move) & 1 ? SIZE : 1)
);

export const toOf = (move: number): number => ENDS[move];

/** The move along a lane to the lowest square of a mask. */
export function firstMove(lane: number, mask: number): number {
  return lane << PLACE_BITS | 31 - Math.clz32(mask & -mask);
}

/** The move with its start and end swapped. */
export function reversed(move: number): number {
  const lane = laneOf(move);
  return (2 * toOf(move) + (lane & 1)) << PLACE_BITS | PLACE[lane];
}

export function packMove({ from, to }: Move): number {
  const axis = Math.abs(to - from) < SIZE ? 0 : 1;
  return firstMove(2 * from + axis, 1 << PLACE[2 * to + axis]);
}

export function unpackMove(move: number): Move {
  return { from: fromOf(move), to: toOf(move) };
}
