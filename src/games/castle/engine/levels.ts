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
  maxBonus: number;
  /** The percentage of moves that are chosen without looking at the reply, as beginners do. */
  hastyPercent: number;
}

/** How long the top level thinks. The others don't depend on the machine's speed. */
export const THINKING_MS = 1500;

const LEVELS: readonly Level[] = [
  { limits: { depth: 1 }, maxBonus: 700, hastyPercent: 90 },
  { limits: { depth: 1 }, maxBonus: 200, hastyPercent: 25 },
  { limits: { depth: 2 }, maxBonus: 90, hastyPercent: 0 },
  { limits: { depth: 4 }, maxBonus: 30, hastyPercent: 0 },
  { limits: { ms: THINKING_MS }, maxBonus: 8, hastyPercent: 0 },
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
    maxBonus: 0,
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
  const { limits, maxBonus, hastyPercent } = LEVELS[level - 1];
  const dice = { random: seed >>> 0 };
  if (roll(dice, 100) < hastyPercent) return hastyMove(state.position, maxBonus, dice);
  return deepen(state, limits, clock, { evaluate, maxBonus, seed: roll(dice, MAX_SEED) }).move!;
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
function hastyMove(position: Position, maxBonus: number, dice: Dice): Move {
  const options = legalMoves(position).map((move) => {
    const next = positionAfter(position, move);
    const score = winnerOf(next) ? Infinity : roll(dice, maxBonus + 1) - evaluate(0, setUp(next));
    return { move, score };
  });
  return options.reduce((best, option) => option.score > best.score ? option : best).move;
}
