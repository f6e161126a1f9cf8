/** The computer's five strengths. */
import { type Dice, MAX_SEED, roll } from "../../../core/random.ts";
import { type CastleState, TOP_LEVEL, verdict } from "../game.ts";
import { legalMoves, type Move, positionAfter, winnerOf } from "../moves.ts";
import type { Position } from "../position.ts";
import { deepen, type SearchLimits, type SearchResult } from "./deepen.ts";
import { evaluate } from "./network.ts";
import { setUp } from "./stones.ts";

interface Level {
  limits: SearchLimits;
  /** Each move's score gets a random bonus of up to this many points, so that games vary. */
  whim: number;
  /** The percentage of moves that are chosen without looking at the reply, as beginners do. */
  haste: number;
}

/** How long the top level thinks. The others don't depend on the machine's speed. */
export const THINKING_MS = 1500;

const LEVELS: readonly Level[] = [
  { limits: { depth: 1 }, whim: 700, haste: 90 },
  { limits: { depth: 1 }, whim: 200, haste: 25 },
  { limits: { depth: 2 }, whim: 90, haste: 0 },
  { limits: { depth: 4 }, whim: 30, haste: 0 },
  { limits: { ms: THINKING_MS }, whim: 8, haste: 0 },
];
const AUTOPLAY_DEPTH = 6;

/**
 * Finds the best move at full strength. If no limit is given, it thinks for `THINKING_MS`. With
 * only a depth or node limit, the same state always gives the same result.
 */
export function search(
  state: CastleState,
  limits: SearchLimits,
  clock: () => number,
): SearchResult {
  const isLimited = (limits.depth ?? limits.ms ?? limits.nodes) !== undefined;
  return deepen(state, isLimited ? limits : { ms: THINKING_MS }, clock, {
    evaluate,
    whim: 0,
    seed: 0,
  });
}

/** The computer's move at a level from 1 to 5. Throws if the game is over. */
export function chooseMove(
  state: CastleState,
  level: number,
  seed: number,
  clock: () => number,
): Move {
  if (!LEVELS[level - 1]) throw new Error(`${level} is not a level; levels are 1 to ${TOP_LEVEL}`);
  checkUnfinished(state);
  const { limits, whim, haste } = LEVELS[level - 1];
  const dice = { random: seed >>> 0 };
  if (roll(dice, 100) < haste) return hastyMove(state.position, whim, dice);
  return deepen(state, limits, clock, { evaluate, whim, seed: roll(dice, MAX_SEED) }).move!;
}

/** A quick move that depends only on the state. Throws if the game is over. */
export function autoplay(state: CastleState): Move {
  checkUnfinished(state);
  return search(state, { depth: AUTOPLAY_DEPTH }, () => 0).move!;
}

function checkUnfinished(state: CastleState): void {
  if (verdict(state)) throw new Error("there is no move to choose: the game is over");
}

/**
 * The move with the best estimate, ignoring all replies. It may leave a stone or the throne to be
 * taken.
 */
function hastyMove(position: Position, whim: number, dice: Dice): Move {
  const options = legalMoves(position).map((move) => {
    const next = positionAfter(position, move);
    const appeal = winnerOf(next) ? Infinity : roll(dice, whim + 1) - evaluate(0, setUp(next));
    return { move, appeal };
  });
  return options.reduce((best, option) => option.appeal > best.appeal ? option : best).move;
}
