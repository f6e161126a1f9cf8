/** What the computer works out for a study: each move's review, and any position's best line. */
import type { CastleState } from "../../../games/castle/mod.ts";
import type { Line } from "../../../games/castle/review/line.ts";
import type { MoveReview } from "../../../games/castle/review/mod.ts";
import type { Screen } from "../../screen.ts";
import type { Shell } from "../../shell.ts";
import { isThinking, think, type Thinking } from "../thinking.ts";
import type { GraphScene } from "../scene.ts";

export interface Analysis extends Thinking {
  /** The game's state after 0 moves, 1 move, and so on. */
  played: CastleState[];
  /** The reviews of the game's moves, in order. The list grows as the computer works. */
  reviews: MoveReview[];
  lines: WeakMap<CastleState, Line>;
}

export interface Mistake extends MoveReview {
  /** The move's number, counting both sides' moves from 1. */
  count: number;
  before: CastleState;
}

export function isReviewed({ played, reviews }: Analysis): boolean {
  return reviews.length === played.length - 1;
}

/**
 * Gives the thinker its next job, unless it is busy or has failed. The best line from `shown` comes
 * first, and then the review of each move in turn.
 */
export function analyse(shell: Shell, owner: Screen, analysis: Analysis, shown: CastleState): void {
  const { played, reviews, lines } = analysis;
  if (isThinking(analysis) || analysis.asked?.failed) return;
  if (!lines.has(shown)) {
    think(
      shell,
      owner,
      analysis,
      { about: "line", state: shown },
      (line) => lines.set(shown, line),
    );
  } else if (!isReviewed(analysis)) {
    const [state, after] = played.slice(reviews.length);
    const [move, before] = [after.moves.at(-1)!, reviews.at(-1)?.next];
    think(
      shell,
      owner,
      analysis,
      { about: "review", state, move, before },
      (it) => reviews.push(it),
    );
  }
}

export function mistakesOf({ played, reviews }: Analysis): Mistake[] {
  return reviews.flatMap((review, index) =>
    review.verdict === "good" ? [] : { ...review, count: index + 1, before: played[index] }
  );
}

/** Black's chance of winning in a position, if it is known yet. */
export function blacksChance(analysis: Analysis, state: CastleState): number | undefined {
  const count = state.moves.length;
  const review = analysis.played[count] === state ? analysis.reviews[count - 1] : undefined;
  const movers = review ? 1 - review.chance : analysis.lines.get(state)?.chance;
  return movers === undefined || state.position.turn === "black" ? movers : 1 - movers;
}

export function graphOf(analysis: Analysis, shown: number): GraphScene {
  const { played, reviews } = analysis;
  const chances = played.slice(1, reviews.length + 1).map((it) => blacksChance(analysis, it)!);
  return {
    game: "castle",
    length: played.length - 1,
    shown,
    // The starting position has no review, so its point on the graph repeats the first move's.
    chances: [...chances.slice(0, 1), ...chances],
    mistakes: mistakesOf(analysis).map((it) => (
      { count: it.count, isBlunder: it.verdict === "blunder" }
    )),
  };
}
