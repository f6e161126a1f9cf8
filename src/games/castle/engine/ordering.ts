/** Hands the search its moves, likeliest first, and learns from those that prove best. */
import { SQUARES } from "../board.ts";
import { addCaptures, addDefences, addQuietMoves, addThreats, MAX_MOVES } from "./generate.ts";
import { isEmpty, MAX_PLY, MOVE_CODES, moveInto, toOf } from "./stones.ts";

/** A history entry stays within this, either way. */
const HISTORY_LIMIT = 8192;
const MAX_REWARD = 1500;
const REWARD_PER_DEPTH = 150;
/** Ranks that put a move ahead of any that has only history for it. */
const [COUNTER_RANK, KILLER_RANK, CAPTURE_RANK, HINT_RANK] = [1e5, 2e5, 3e5, 4e5];

/** Each ply has `MAX_MOVES` places in these. Moves already handed out come first, in order. */
const moves = new Int32Array(MAX_PLY * MAX_MOVES);
const ranks = new Int32Array(MAX_PLY * MAX_MOVES);

/** How well each side's quiet moves have done, by the whole move and by where it ends. */
const moveHistory = new Int16Array(2 * MOVE_CODES);
const squareHistory = new Int16Array(2 * SQUARES);
/** The last two quiet moves that were best at each ply. */
const killers = new Int32Array(2 * MAX_PLY);
/** Each side's last good answer to a stone arriving on a square. */
const counters = new Int32Array(2 * SQUARES);

export function clearOrdering(): void {
  for (const memory of [moveHistory, squareHistory, killers, counters]) memory.fill(0);
}

export const listStart = (ply: number): number => ply * MAX_MOVES;
export const listedMove = (index: number): number => moves[index];

/** Lists captures, and throne threats if asked. Like the others, it returns where the list ends. */
export function listForcing(ply: number, side: number, withThreats: boolean): number {
  const end = addCaptures(side, moves, listStart(ply));
  return withThreats ? addThreats(side, moves, end) : end;
}

export function listDefences(ply: number, side: number): number {
  return addDefences(side, moves, listStart(ply));
}

export function listAll(ply: number, side: number): number {
  return addQuietMoves(side, moves, addCaptures(side, moves, listStart(ply)));
}

/** Readies a list for `pickMove`. `hint` is the move that was best here before, if any was. */
export function rankMoves(ply: number, side: number, end: number, hint: number): void {
  const counter = counters[side * SQUARES + toOf(moveInto(ply))];
  const killer = killers[2 * ply], olderKiller = killers[2 * ply + 1];
  for (let i = listStart(ply); i < end; i++) {
    const move = moves[i];
    if (move === hint) ranks[i] = HINT_RANK;
    else if (!isEmpty(toOf(move))) ranks[i] = CAPTURE_RANK;
    else if (move === killer) ranks[i] = KILLER_RANK + 1;
    else if (move === olderKiller) ranks[i] = KILLER_RANK;
    else if (move === counter) ranks[i] = COUNTER_RANK;
    else ranks[i] = historyOf(side, move);
  }
}

/** Brings the best move left to `index`. Most lists are given up early, so none is ever sorted. */
export function pickMove(index: number, end: number): number {
  let best = index, rank = ranks[index];
  for (let i = index + 1; i < end; i++) {
    if (ranks[i] > rank) rank = ranks[best = i];
  }
  const move = moves[best];
  moves[best] = moves[index];
  ranks[best] = ranks[index];
  return moves[index] = move;
}

export function historyOf(side: number, move: number): number {
  return moveHistory[side * MOVE_CODES + move] + squareHistory[side * SQUARES + toOf(move)];
}

/** Learns that the quiet move at `index` refuted the last move, and those before it didn't. */
export function rewardMove(ply: number, side: number, index: number, depth: number): void {
  const move = moves[index];
  if (killers[2 * ply] !== move) killers[2 * ply + 1] = killers[2 * ply];
  killers[2 * ply] = counters[side * SQUARES + toOf(moveInto(ply))] = move;

  const reward = Math.min(MAX_REWARD, depth * REWARD_PER_DEPTH);
  for (let i = listStart(ply); i <= index; i++) {
    if (!isEmpty(toOf(moves[i]))) continue;
    const change = i === index ? reward : -reward;
    nudge(moveHistory, side * MOVE_CODES + moves[i], change);
    nudge(squareHistory, side * SQUARES + toOf(moves[i]), change);
  }
}

/** Old lessons fade as new ones come, which also keeps an entry within its limit. */
function nudge(history: Int16Array, at: number, change: number): void {
  history[at] += change - (history[at] * Math.abs(change) / HISTORY_LIMIT | 0);
}
