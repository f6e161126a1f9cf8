/** Scores the position that the search has just reached, without trying any move. */
import * as draws from "./draws.ts";
import * as generate from "./generate.ts";
import * as ordering from "./ordering.ts";
import { type Evaluate, WIN } from "./score.ts";
import * as stones from "./stones.ts";

const { arrivesAtDraw, isLastQuietMove } = draws;
const { threatensThrone } = generate;
const { noteGain } = ordering;
const { armySize, capturedInto, MAX_PLY, moveInto } = stones;

/** Not a score: the position has to be searched. */
export const UNKNOWN: number = WIN + 1;
/**
 * A draw scores this many points below level for the side that started the search, so that the
 * engine prefers to play on.
 */
const CONTEMPT = 30;

let evaluate: Evaluate;
const estimates = new Int32Array(MAX_PLY + 1);

/** Chooses the evaluation for a search of the position just set up. */
export function useEvaluation(chosen: Evaluate, side: number): void {
  evaluate = chosen;
  estimates[0] = evaluate(0, side);
}

/** The evaluation's score. It also teaches the move ordering what the last move gained. */
export function estimateAt(ply: number, side: number): number {
  const estimate = estimates[ply] = evaluate(ply, side);
  if (!capturedInto(ply)) noteGain(side ^ 1, moveInto(ply), 0 - estimate - estimates[ply - 1]);
  return estimate;
}

/**
 * The exact score if the game is over or the side can take the throne, or the estimate at
 * `MAX_PLY`. Otherwise it returns `UNKNOWN`.
 */
export function knownScore(ply: number, side: number): number {
  if (armySize(side) === 0) return ply - WIN;
  if (arrivesAtDraw(ply)) return drawScore(ply);
  if (threatensThrone(side)) return WIN - ply - 1;
  return ply === MAX_PLY ? evaluate(ply, side) : UNKNOWN;
}

/** The score of a side whose throne is threatened, if it finds no defence. */
export function undefendedScore(ply: number): number {
  return isLastQuietMove(ply) ? drawScore(ply) : ply + 2 - WIN;
}

function drawScore(ply: number): number {
  return ply & 1 ? CONTEMPT : -CONTEMPT;
}
