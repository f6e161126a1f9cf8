/** The computer's five strengths. */
import type { CastleState } from "../game.ts";
import type { Move } from "../moves.ts";
import { materialAndDistance as evaluate } from "../training/plain.ts";
import { deepen, type SearchLimits, type SearchResult } from "./deepen.ts";

const LEVELS: readonly { limits: SearchLimits; whim: number }[] = [
  { limits: { depth: 1 }, whim: 500 },
  { limits: { depth: 1 }, whim: 150 },
  { limits: { depth: 3 }, whim: 60 },
  { limits: { nodes: 10_000 }, whim: 20 },
  { limits: { ms: 1500 }, whim: 6 },
];
const AUTOPLAY_DEPTH = 5;

/** The best move at full strength. */
export function search(
  state: CastleState,
  limits: SearchLimits,
  clock: () => number,
): SearchResult {
  return deepen(state, limits, clock, { evaluate, whim: 0, seed: 0 });
}

/** The computer's move at a level from 1 to 5. Throws if the game is over. */
export function chooseMove(
  state: CastleState,
  level: number,
  seed: number,
  clock: () => number,
): Move {
  const { limits, whim } = LEVELS[level - 1];
  return moveOf(deepen(state, limits, clock, { evaluate, whim, seed }));
}

/** A quick move that depends only on the state. Throws if the game is over. */
export function autoplay(state: CastleState): Move {
  return moveOf(search(state, { depth: AUTOPLAY_DEPTH }, () => 0));
}

function moveOf({ move }: SearchResult): Move {
  if (!move) throw new Error("there is no move to choose: the game is over");
  return move;
}
