/**
 * The transposition table: what the search has already learnt of a position. Its memory is
 * allocated once.
 */
import { isDecided } from "./score.ts";
import * as stones from "./stones.ts";

const { keyAt, lockAt } = stones;

/**
 * Flags that say whether the true score is at least, or at most, the stored one. An exact score has
 * both flags.
 */
export const AT_LEAST = 1;
export const AT_MOST = 2;

const MAX_ENTRIES = 2 ** 19;
const MIN_ENTRIES = 2 ** 10;
/**
 * The offsets of an entry's words, and their count. The bound takes the low two bits of its word.
 */
const [LOCK, MOVE, SCORE, DEPTH_AND_BOUND, WORDS] = [0, 1, 2, 3, 4];
/** An entry is not replaced by a search of the same position that is this much shallower. */
const KEEP_MARGIN = 4;

const table = new Int32Array(MAX_ENTRIES * WORDS);
let mask = 0;

/**
 * Empties the table, and sizes it for the search. A short search uses only a small part, which then
 * stays in the CPU's cache.
 */
export function clearTable(expectedNodes: number): void {
  let entries = MIN_ENTRIES;
  while (entries < Math.min(MAX_ENTRIES, expectedNodes / 2)) entries *= 2;
  table.fill(0, 0, entries * WORDS);
  mask = entries - 1;
}

/** The entry of the position at `ply`, or -1. */
export function findEntry(ply: number): number {
  const entry = (keyAt(ply) & mask) * WORDS;
  return table[entry + LOCK] === lockAt(ply) ? entry : -1;
}

export const storedMove = (entry: number): number => table[entry + MOVE];
export const storedDepth = (entry: number): number => table[entry + DEPTH_AND_BOUND] >> 2;
export const storedBound = (entry: number): number => table[entry + DEPTH_AND_BOUND] & 3;
export const storedScore = (entry: number, ply: number): number =>
  recount(table[entry + SCORE], -ply);

export function store(
  ply: number,
  depth: number,
  move: number,
  score: number,
  bound: number,
): void {
  const entry = (keyAt(ply) & mask) * WORDS;
  const known = table[entry + LOCK] === lockAt(ply);
  if (known && storedDepth(entry) >= depth + KEEP_MARGIN) return;
  if (move || !known) table[entry + MOVE] = move;
  table[entry + LOCK] = lockAt(ply);
  table[entry + SCORE] = recount(score, ply);
  table[entry + DEPTH_AND_BOUND] = depth << 2 | bound;
}

/**
 * Adjusts a forced result's score by some plies. The search counts the moves to a win from its
 * root, but the table counts them from the stored position.
 */
function recount(score: number, plies: number): number {
  return isDecided(score) ? score + Math.sign(score) * plies : score;
}
