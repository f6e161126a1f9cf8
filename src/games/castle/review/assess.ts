/**
 * Scores a position for a review. It uses the solver as well as the engine, since the engine may
 * overlook a short win.
 */
import { search } from "../engine/mod.ts";
import { DECIDED, isDecided, WIN } from "../engine/score.ts";
import { type CastleState, newGame, play, QUIET_MOVE_LIMIT, verdict } from "../game.ts";
import { isSameMove, legalMoves, type Move, positionAfter } from "../moves.ts";
import { isWinningMove, quickestWin } from "../solver.ts";

/** Every win within this many of the winner's moves is found. */
export const SURE_LENGTH = 4;
/**
 * The search is limited by positions and not by time, so that a game gets the same review on any
 * machine.
 */
const NODES = 80_000;

export interface Assessment {
  /** For the side to move, as the engine's scores are. */
  score: number;
  /** Null if the game is over. */
  move: Move | null;
}

/**
 * A win that the solver proves for the side to move, if any. The solver ignores draws, so wins that
 * would pass the limit on quiet moves, or whose first move draws, are left out.
 */
export function provenWin(state: CastleState): Assessment | undefined {
  const { position, sinceCapture } = state;
  if (verdict(state)) return undefined;
  const movesLeft = QUIET_MOVE_LIMIT + 1 - sinceCapture.length;
  const length = quickestWin(position, Math.min(SURE_LENGTH, Math.ceil(movesLeft / 2)));
  if (!length) return undefined;
  const move = legalMoves(position).find((it) =>
    isWinningMove(position, it, length) && verdict(play(state, it))?.winner !== null
  );
  return move && { score: WIN - (2 * length - 1), move };
}

/**
 * A move's score, given the assessment of the position after it. The sign is flipped, and a forced
 * result is one move further away.
 */
export function scoreBefore({ score }: Assessment): number {
  return (isDecided(score) ? Math.sign(score) : 0) - score;
}

/** Yields `first`, and then the other legal moves, best first by a one-ply search. */
export function* candidates({ position }: CastleState, first: Move): Generator<Move> {
  yield first;
  const scored = legalMoves(position).filter((move) => !isSameMove(move, first)).map((move) => {
    const after = newGame({ position: positionAfter(position, move) });
    return { move, score: search(after, { depth: 1 }, () => 0).score };
  });
  yield* scored.sort((a, b) => a.score - b.score).map(({ move }) => move);
}

function estimate(state: CastleState): Assessment {
  const found = search(state, { nodes: NODES }, () => 0);
  // A search that was cut short may have found that its first move loses before trying the others.
  // So a loss is checked by searching that depth to its end.
  return found.score < -DECIDED ? search(state, { depth: found.depth }, () => 0) : found;
}

/** The engine's view, unless the solver proves a win, a loss, or that the engine's move loses. */
export function assess(state: CastleState): Assessment {
  const win = provenWin(state);
  if (win) return win;
  const guess = estimate(state);
  if (!guess.move) return guess;
  let longest: Assessment = { move: guess.move, score: -WIN };
  for (const move of candidates(state, guess.move)) {
    const after = play(state, move);
    const loss = provenWin(after);
    if (!loss) return move === guess.move ? guess : { move, score: scoreBefore(estimate(after)) };
    if (scoreBefore(loss) > longest.score) longest = { move, score: scoreBefore(loss) };
  }
  return longest;
}

/** How many moves the winner needs, for a score that is a forced result. */
export function movesToWin(score: number): number {
  return Math.ceil((WIN - Math.abs(score)) / 2);
}
