/**
 * The one board that the search moves stones on. It lives in typed arrays that are made once, so a
 * search allocates nothing; `setUp` overwrites all that an earlier search left.
 *
 * Here a side is 0 (Black) or 1 (White), and a ply counts the moves made since `setUp`. Each row
 * and each column is a line, kept as a 19-bit mask; axis 0 is along the row and 1 down the column.
 */
import { roll } from "../../../core/random.ts";
import { RAYS, SIDES, SIZE, SQUARES } from "../board.ts";
import type { Move } from "../moves.ts";
import { type Position, STONES_A_SIDE } from "../position.ts";

/** No line of play is followed further than this. */
export const MAX_PLY = 100;
/** Stands for no move, and for passing the turn. */
export const NO_MOVE = 0;

const EMPTY = 2;
const SQUARE_BITS = 9;
/** Every packed move is below this. */
export const MOVE_CODES: number = SQUARES << SQUARE_BITS;

export const packMove = (from: number, to: number): number => from << SQUARE_BITS | to;
export const fromOf = (move: number): number => move >> SQUARE_BITS;
export const toOf = (move: number): number => move & (1 << SQUARE_BITS) - 1;
export const unpackMove = (move: number): Move => ({ from: fromOf(move), to: toOf(move) });

/** A table with an entry at `2 * square + axis`. */
function byAxis(entry: (square: number, axis: number) => number): Int32Array {
  return Int32Array.from({ length: 2 * SQUARES }, (_, i) => entry(i >> 1, i & 1));
}

const PLACE = byAxis((square, axis) => axis ? Math.floor(square / SIZE) : square % SIZE);
/** Where Black's mask of a square's line is in `lines`. White's is next to it. */
const LINE = byAxis((square, axis) => 2 * (axis * SIZE + PLACE[2 * square + 1 - axis]));
/** The rules' rays as masks: where a stone could go on an empty board. */
const RANGE = byAxis((square, axis) =>
  RAYS[square].flat()
    .filter((to) => LINE[2 * to + axis] === LINE[2 * square + axis])
    .reduce((mask, to) => mask | 1 << PLACE[2 * to + axis], 0)
);

/** Two random words for each stone on each square. 30 bits stay small integers in any engine. */
const dice = { random: 1 };
const ZOBRIST = Int32Array.from({ length: 4 * SQUARES }, () => roll(dice, 2 ** 30));
const TURN_KEY = roll(dice, 2 ** 30);

const owners = new Int8Array(SQUARES);
const lines = new Int32Array(4 * SIZE);
/** Each side's squares, in no order, and where in that list the stone on a square is. */
const armies = new Int16Array(2 * STONES_A_SIDE);
const slots = new Int8Array(SQUARES);
const counts = new Int32Array(2);
/** For each ply: the two words of its key, the move that led to it, and whether that captured. */
const keys = new Int32Array(2 * (MAX_PLY + 1));
const arrivals = new Int32Array(MAX_PLY + 1);
const captures = new Uint8Array(MAX_PLY + 1);

export const armySize = (side: number): number => counts[side];
export const stoneOf = (side: number, index: number): number =>
  armies[side * STONES_A_SIDE + index];
export const isEmpty = (square: number): boolean => owners[square] === EMPTY;
export const keyAt = (ply: number): number => keys[2 * ply];
/** A second key, to tell apart positions whose first keys agree. */
export const lockAt = (ply: number): number => keys[2 * ply + 1];
export const moveInto = (ply: number): number => arrivals[ply];
export const capturedInto = (ply: number): boolean => captures[ply] === 1;

/** Puts a position on the board, as ply 0. Returns the side to move. */
export function setUp({ stones, turn }: Position): number {
  owners.fill(EMPTY);
  lines.fill(0);
  counts.fill(0);
  keys[0] = keys[1] = SIDES.indexOf(turn) * TURN_KEY;
  stones.forEach((stone, square) => {
    if (!stone) return;
    const side = SIDES.indexOf(stone);
    enlist(side, square);
    toggleKey(0, side, square);
  });
  return SIDES.indexOf(turn);
}

/** Plays a legal move, or passes, from `ply` to the next. */
export function make(ply: number, side: number, move: number): void {
  const next = ply + 1;
  keys[2 * next] = keys[2 * ply] ^ TURN_KEY;
  keys[2 * next + 1] = keys[2 * ply + 1] ^ TURN_KEY;
  arrivals[next] = move;
  captures[next] = 0;
  if (move === NO_MOVE) return;
  const from = fromOf(move), to = toOf(move);
  if (owners[to] !== EMPTY) {
    captures[next] = 1;
    discharge(side ^ 1, to);
    toggleKey(next, side ^ 1, to);
  }
  shift(side, from, to);
  toggleKey(next, side, from);
  toggleKey(next, side, to);
}

/** Takes back the `make` that had the same arguments. */
export function unmake(ply: number, side: number, move: number): void {
  if (move === NO_MOVE) return;
  shift(side, toOf(move), fromOf(move));
  if (captures[ply + 1]) enlist(side ^ 1, toOf(move));
}

function shift(side: number, from: number, to: number): void {
  armies[slots[to] = slots[from]] = to;
  owners[from] = EMPTY;
  owners[to] = side;
  toggleLines(side, from);
  toggleLines(side, to);
}

function enlist(side: number, square: number): void {
  armies[slots[square] = side * STONES_A_SIDE + counts[side]++] = square;
  owners[square] = side;
  toggleLines(side, square);
}

function discharge(side: number, square: number): void {
  const last = armies[side * STONES_A_SIDE + --counts[side]];
  armies[slots[last] = slots[square]] = last;
  toggleLines(side, square);
}

function toggleLines(side: number, square: number): void {
  lines[LINE[2 * square] + side] ^= 1 << PLACE[2 * square];
  lines[LINE[2 * square + 1] + side] ^= 1 << PLACE[2 * square + 1];
}

function toggleKey(ply: number, side: number, square: number): void {
  keys[2 * ply] ^= ZOBRIST[4 * square + 2 * side];
  keys[2 * ply + 1] ^= ZOBRIST[4 * square + 2 * side + 1];
}

/** The squares of a line that a stone on `square` sees: empty ones, and the first stone each way. */
function sight(square: number, axis: number): number {
  const at = 2 * square + axis;
  const blockers = (lines[LINE[at]] | lines[LINE[at] + 1]) & RANGE[at];
  const after = blockers & -1 << PLACE[at];
  const lastBefore = 31 - Math.clz32(blockers ^ after | 1);
  return RANGE[at] & (after ^ after - 1) & -1 << lastBefore;
}

/** The empty squares that a stone on `square` can go to along one axis, as a mask. */
export function openSquares(square: number, axis: number): number {
  const line = LINE[2 * square + axis];
  return sight(square, axis) & ~(lines[line] | lines[line + 1]);
}

/**
 * The stones of `side` in sight of `square` along one axis, as a mask. Every move can be made
 * backward, so these are both the stones that can go there and those that can be taken from there.
 */
export function stonesInSight(side: number, square: number, axis: number): number {
  const near = lines[LINE[2 * square + axis] + side] & RANGE[2 * square + axis];
  return near && near & sight(square, axis);
}

/** The square of the lowest bit in a mask of the line through `square`. */
export function firstSquare(mask: number, square: number, axis: number): number {
  const steps = 31 - Math.clz32(mask & -mask) - PLACE[2 * square + axis];
  return square + steps * (axis ? SIZE : 1);
}

/** Whether a stone of `side` can go to `square`. */
export function reaches(side: number, square: number): boolean {
  return (stonesInSight(side, square, 0) | stonesInSight(side, square, 1)) !== 0;
}
