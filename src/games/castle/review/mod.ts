/** Judges the moves of a game, one at a time, and finds a better move for each mistake. */
import { DECIDED, isDecided, POINTS_PER_LOGIT } from "../engine/score.ts";
import { type CastleState, play, rewind } from "../game.ts";
import { isSameMove, type Move } from "../moves.ts";
import type { Position } from "../position.ts";
import {
  assess,
  type Assessment,
  candidates,
  movesToWin,
  provenWin,
  scoreBefore,
  SURE_LENGTH,
} from "./assess.ts";
import { givesStoneAway, reasonFor, type Scored } from "./reasons.ts";

export type MoveVerdict = "good" | "mistake" | "blunder";

export interface MoveReview extends Scored {
  /** The score as a chance of winning, from 0 to 1, with a draw as half. */
  chance: number;
  best: Move;
  verdict: MoveVerdict;
  /** For a mistake or a blunder: words to follow "this", such as "loses a stone". */
  reason?: string;
  /** How the next player stands, which the review of the next move starts from. */
  next: Assessment;
}

/** A move gets a verdict if it lowers the chance of winning by at least this much. */
const FALL = { mistake: 0.15, blunder: 0.3 };
/**
 * While the game is open, losing this many points is a mistake even if the chance of winning
 * changes little.
 */
const STONE_POINTS = 150;
/** The game counts as open while neither side leads by this many points. */
const OPEN_GAME_POINTS = 450;
/**
 * A move that looks like a mistake is judged good if this many other moves are searched and none is
 * clearly better.
 */
const RIVALS = 3;

/** A score as a chance of winning, from 0 to 1, with a draw as half. */
export function chanceOf(score: number): number {
  return 1 / (1 + Math.exp(-score / POINTS_PER_LOGIT));
}

/** 1 for a forced win, -1 for a forced loss, and 0 for neither. */
function resultOf(score: number): number {
  return isDecided(score) ? Math.sign(score) : 0;
}

/** Like `resultOf`, but 0 unless the result comes within `SURE_LENGTH` moves. */
function nearResultOf(score: number): number {
  return movesToWin(score) <= SURE_LENGTH ? resultOf(score) : 0;
}

function verdictOf(position: Position, rival: Scored, own: Scored): MoveVerdict {
  const [best, played] = [rival.score, own.score];
  const fall = chanceOf(best) - chanceOf(played);
  if (resultOf(played) < resultOf(best) || fall >= FALL.blunder) return "blunder";
  const missesThrone = best > DECIDED && movesToWin(best) === 1 && played < best;
  const costsMuch = Math.abs(best) < OPEN_GAME_POINTS && best - played >= STONE_POINTS;
  // Giving a stone away is a mistake however large the lead is, unless the result is already
  // forced.
  const isGift = !isDecided(best) && played < best &&
    givesStoneAway(position, own.move, rival.move);
  const isWorse = nearResultOf(played) < nearResultOf(best) || fall >= FALL.mistake;
  return isWorse || missesThrone || costsMuch || isGift ? "mistake" : "good";
}

/** A move that proves clearly better than the one played, when it is searched just as far. */
function betterMove(state: CastleState, played: Scored, before: Assessment): Scored | undefined {
  if (before.score > DECIDED) return { move: before.move!, score: before.score };
  let tried = 0;
  for (const move of candidates(state, before.move!)) {
    const after = play(state, move);
    if (isSameMove(move, played.move) || provenWin(after)) continue;
    const rival = { move, score: scoreBefore(assess(after)) };
    if (verdictOf(state.position, rival, played) !== "good") return rival;
    if (++tried === RIVALS) return undefined;
  }
}

/** Reviews a move from `state`. `before` saves assessing that state again. */
export function reviewMove(
  state: CastleState,
  move: Move,
  before: Assessment = assess(state),
): MoveReview {
  const next = assess(play(state, move));
  const score = scoreBefore(next);
  const played = { move, score, chance: chanceOf(score) };
  const first = { move: before.move!, score: before.score };
  const isSuspect = verdictOf(state.position, first, played) !== "good";
  const better = isSuspect ? betterMove(state, played, before) : undefined;
  if (!better || isSameMove(better.move, move)) {
    const best = isSuspect || played.score >= before.score ? move : before.move!;
    return { ...played, best, verdict: "good", next };
  }
  const verdict = verdictOf(state.position, better, played);
  const reason = reasonFor(state.position, played, better);
  return { ...played, best: better.move, verdict, reason, next };
}

export function reviewGame(game: CastleState): MoveReview[] {
  const reviews: MoveReview[] = [];
  let state = rewind(game, 0);
  for (const move of game.moves) {
    reviews.push(reviewMove(state, move, reviews.at(-1)?.next));
    state = play(state, move);
  }
  return reviews;
}
