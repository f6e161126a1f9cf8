/** Hands the search its moves, likeliest first, and learns from those that prove best. */
import { SQUARES } from "../board.ts";
import * as generate from "./generate.ts";
import * as lines from "./lines.ts";
import * as stones from "./stones.ts";

const { addCaptures, addDefences, addQuietMoves, addThreats, MAX_MOVES } = generate;
const { MOVE_CODES, NO_MOVE, toOf } = lines;
const { isEmpty, isQuietMove, MAX_PLY, moveInto } = stones;

/** History entries stay between minus and plus this limit. */
const HISTORY_LIMIT = 8192;
const MAX_REWARD = 1500;
const REWARD_PER_DEPTH = 150;
/**
 * In ordering moves, each point of gain counts as this much history. Gains are capped at
 * `MAX_GAIN`.
 */
const GAIN_WEIGHT = 60;
const MAX_GAIN = 200;
/**
 * A list entry has the move in this many low bits and its rank above them, so the greatest entry is
 * the best move.
 */
const MOVE_BITS = 15;
const MOVE_MASK = (1 << MOVE_BITS) - 1;
/**
 * A ply's list has room for every move twice, since the likely moves are generated again with the
 * rest.
 */
const LIST_LENGTH = 2 * MAX_MOVES;

/** One list for each ply. The moves already handed out come first, in order. */
const moves = new Int32Array(MAX_PLY * LIST_LENGTH);
const isListed = new Uint8Array(MOVE_CODES);

/** How well each side's quiet moves have done, by the whole move and by where it ends. */
const moveHistory = new Int16Array(2 * MOVE_CODES);
const squareHistory = new Int16Array(2 * SQUARES);
/** What each quiet move did to the estimate when it was last made. */
const gains = new Int16Array(2 * MOVE_CODES);
/** The last two quiet moves that were best at each ply. */
const killers = new Int32Array(2 * MAX_PLY);
/** Each side's last good answer to a stone arriving on a square. */
const counters = new Int32Array(2 * SQUARES);

export function clearOrdering(): void {
  for (const memory of [moveHistory, squareHistory, gains, killers, counters]) memory.fill(0);
}

export const listStart = (ply: number): number => ply * LIST_LENGTH;
export const listedMove = (index: number): number => moves[index];

/**
 * Lists captures, and throne threats if asked. Like the other `list` functions, it returns the
 * index at which the list ends.
 */
export function listForcing(ply: number, side: number, withThreats: boolean): number {
  const end = addCaptures(side, moves, listStart(ply));
  return withThreats ? addThreats(side, moves, end) : end;
}

export function listDefences(ply: number, side: number): number {
  return addDefences(side, moves, listStart(ply));
}

/**
 * The moves that are cheap to find and often enough to refute a line: captures, safe threats and
 * moves that did well elsewhere. `hint`, the move that was best here before, comes first.
 */
export function listLikely(ply: number, side: number, hint: number): number {
  const start = listStart(ply);
  let end = listForcing(ply, side, true);
  end = addIfNew(side, killers[2 * ply], start, end);
  end = addIfNew(side, counters[side * SQUARES + toOf(moveInto(ply))], start, end);
  end = addIfNew(side, killers[2 * ply + 1], start, end);
  end = addIfNew(side, hint, start, end);
  const at = indexOf(hint, start, end);
  for (let i = at; i > start; i--) moves[i] = moves[i - 1];
  if (at >= 0) moves[start] = hint;
  return end;
}

/** Adds all the quiet moves, in no order. */
export function listQuiet(side: number, end: number): number {
  return addQuietMoves(side, moves, end);
}

/** Adds the other quiet moves after the likely ones, to be taken with `pickMove`. */
export function listRest(ply: number, side: number, likelyEnd: number): number {
  let end = addQuietMoves(side, moves, likelyEnd);
  for (let i = listStart(ply); i < likelyEnd; i++) isListed[moves[i]] = 1;
  for (let i = end - 1; i >= likelyEnd; i--) {
    const move = moves[i];
    moves[i] = isListed[move]
      ? moves[--end]
      : historyOf(side, move) + gains[side * MOVE_CODES + move] << MOVE_BITS | move;
  }
  for (let i = listStart(ply); i < likelyEnd; i++) isListed[moves[i]] = 0;
  return end;
}

/** Brings the best move left to `index`. Most lists are given up early, so none is ever sorted. */
export function pickMove(index: number, end: number): number {
  let at = index, best = moves[index];
  for (let i = index + 1; i < end; i++) {
    if (moves[i] > best) best = moves[at = i];
  }
  moves[at] = moves[index];
  return moves[index] = best & MOVE_MASK;
}

function addIfNew(side: number, move: number, start: number, end: number): number {
  if (move !== NO_MOVE && isQuietMove(side, move) && indexOf(move, start, end) < 0) {
    moves[end++] = move;
  }
  return end;
}

function indexOf(move: number, start: number, end: number): number {
  for (let i = start; i < end; i++) if (moves[i] === move) return i;
  return -1;
}

export function historyOf(side: number, move: number): number {
  return moveHistory[side * MOVE_CODES + move] + squareHistory[side * SQUARES + toOf(move)];
}

export function noteGain(side: number, move: number, gain: number): void {
  gains[side * MOVE_CODES + move] = GAIN_WEIGHT * Math.max(-MAX_GAIN, Math.min(MAX_GAIN, gain));
}

/**
 * Remembers a quiet move that refuted the opponent's last move, so that `listLikely` offers it
 * early in similar positions.
 */
export function rememberRefutation(ply: number, side: number, move: number): void {
  if (killers[2 * ply] !== move) killers[2 * ply + 1] = killers[2 * ply];
  killers[2 * ply] = counters[side * SQUARES + toOf(moveInto(ply))] = move;
}

/** Learns that the quiet move at `index` refuted the last move, and those before it didn't. */
export function rewardMove(ply: number, side: number, index: number, depth: number): void {
  rememberRefutation(ply, side, moves[index]);
  const reward = Math.min(MAX_REWARD, depth * REWARD_PER_DEPTH);
  for (let i = listStart(ply); i <= index; i++) {
    if (!isEmpty(toOf(moves[i]))) continue;
    const change = i === index ? reward : -reward;
    nudge(moveHistory, side * MOVE_CODES + moves[i], change);
    nudge(squareHistory, side * SQUARES + toOf(moves[i]), change);
  }
}

/**
 * Adds `change` to a history entry. The old value shrinks a little each time, so that recent
 * results count most and the entry stays within `HISTORY_LIMIT`.
 */
function nudge(history: Int16Array, at: number, change: number): void {
  history[at] += change - (history[at] * Math.abs(change) / HISTORY_LIMIT | 0);
}
