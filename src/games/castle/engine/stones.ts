/**
 * The one board that the search moves stones on. It lives in typed arrays that are made once, so a
 * search allocates nothing; `setUp` overwrites all that an earlier search left.
 *
 * In the engine a side is 0 (Black) or 1 (White), and a ply counts the moves made since `setUp`.
 */
import { roll } from "../../../core/random.ts";
import { SIDES, SIZE, SQUARES } from "../board.ts";
import { type Position, STONES_A_SIDE } from "../position.ts";
import * as lines from "./lines.ts";

const { fromOf, laneOf, LINE, NO_MOVE, PLACE, placeOf, RANGE, toOf } = lines;

/** No line of play is followed further than this. */
export const MAX_PLY = 100;

const EMPTY = 2;

/**
 * The Zobrist hash has two random words for each side on each square. They have 30 bits, so that
 * every JavaScript engine stores them as small integers.
 */
const dice = { random: 1 };
const ZOBRIST = Int32Array.from({ length: 4 * SQUARES }, () => roll(dice, 2 ** 30));
const TURN_KEY = roll(dice, 2 ** 30);

const owners = new Int8Array(SQUARES);
/** The mask of each side's stones on each line, at `2 * line + side`. */
const masks = new Int32Array(4 * SIZE);
/**
 * `armies` lists the squares of each side's stones, in no order. `slots` gives the index in
 * `armies` of the stone on a square.
 */
const armies = new Int16Array(2 * STONES_A_SIDE);
const slots = new Int8Array(SQUARES);
const counts = new Int32Array(2);
/**
 * The two words of the position's hash at each ply. `arrivals` has the move that led there, and
 * `captures` whether it captured.
 */
const keys = new Int32Array(2 * (MAX_PLY + 1));
const arrivals = new Int32Array(MAX_PLY + 1);
const captures = new Uint8Array(MAX_PLY + 1);

export const armySize = (side: number): number => counts[side];
export const stoneOf = (side: number, index: number): number =>
  armies[side * STONES_A_SIDE + index];
export const isEmpty = (square: number): boolean => owners[square] === EMPTY;
export const keyAt = (ply: number): number => keys[2 * ply];
/**
 * The hash's second word, called the lock. It tells apart positions whose first words select the
 * same table entry.
 */
export const lockAt = (ply: number): number => keys[2 * ply + 1];
export const moveInto = (ply: number): number => arrivals[ply];
export const capturedInto = (ply: number): boolean => captures[ply] === 1;

/** Puts a position on the board, as ply 0. Returns the side to move. */
export function setUp({ stones, turn }: Position): number {
  owners.fill(EMPTY);
  masks.fill(0);
  counts.fill(0);
  keys[0] = keys[1] = SIDES.indexOf(turn) * TURN_KEY;
  stones.forEach((stone, square) => {
    if (!stone) return;
    const side = SIDES.indexOf(stone);
    addStone(side, square);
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
    removeStone(side ^ 1, to);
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
  if (captures[ply + 1]) addStone(side ^ 1, toOf(move));
}

function shift(side: number, from: number, to: number): void {
  armies[slots[to] = slots[from]] = to;
  owners[from] = EMPTY;
  owners[to] = side;
  toggleLines(side, from);
  toggleLines(side, to);
}

function addStone(side: number, square: number): void {
  armies[slots[square] = side * STONES_A_SIDE + counts[side]++] = square;
  owners[square] = side;
  toggleLines(side, square);
}

function removeStone(side: number, square: number): void {
  const last = armies[side * STONES_A_SIDE + --counts[side]];
  armies[slots[last] = slots[square]] = last;
  toggleLines(side, square);
}

function toggleLines(side: number, square: number): void {
  const y = PLACE[2 * square + 1], x = square - y * SIZE;
  masks[2 * y + side] ^= 1 << x;
  masks[2 * (SIZE + x) + side] ^= 1 << y;
}

function toggleKey(ply: number, side: number, square: number): void {
  keys[2 * ply] ^= ZOBRIST[4 * square + 2 * side];
  keys[2 * ply + 1] ^= ZOBRIST[4 * square + 2 * side + 1];
}

/** The value to XOR into the lock when a quiet move is made or taken back. */
export function lockChange(side: number, from: number, to: number): number {
  return ZOBRIST[4 * from + 2 * side + 1] ^ ZOBRIST[4 * to + 2 * side + 1] ^ TURN_KEY;
}

const stonesOn = (lane: number): number => masks[2 * LINE[lane]] | masks[2 * LINE[lane] + 1];

/** The squares that can be seen along a lane: empty ones, and the first stone each way. */
function sight(lane: number): number {
  const blockers = stonesOn(lane) & RANGE[lane];
  const after = blockers & -1 << PLACE[lane];
  const lastBefore = 31 - Math.clz32(blockers ^ after | 1);
  return RANGE[lane] & (after ^ after - 1) & -1 << lastBefore;
}

/** The empty squares that a stone can go to along a lane, as a mask. */
export function openSquares(lane: number): number {
  return sight(lane) & ~stonesOn(lane);
}

/**
 * The stones of `side` in sight along a lane, as a mask. Every move can be made backward, so these
 * are both the stones that can go to the lane's square and those that can be taken from there.
 */
export function stonesInSight(side: number, lane: number): number {
  const near = masks[2 * LINE[lane] + side] & RANGE[lane];
  return near && near & sight(lane);
}

/** Whether a stone of `side` can go to `square`. */
export function reaches(side: number, square: number): boolean {
  return (stonesInSight(side, 2 * square) | stonesInSight(side, 2 * square + 1)) !== 0;
}

/** Whether a move remembered from another position is a legal one here that captures nothing. */
export function isQuietMove(side: number, move: number): boolean {
  return owners[fromOf(move)] === side && (openSquares(laneOf(move)) >> placeOf(move) & 1) === 1;
}

/** Whether a quiet move would put the stone where it can be taken for nothing. */
export function isGift(side: number, move: number): boolean {
  toggleLines(side, fromOf(move));
  const gift = reaches(side ^ 1, toOf(move)) && !reaches(side, toOf(move));
  toggleLines(side, fromOf(move));
  return gift;
}
