/** What the computer works out for a study: each move's review, and any position's best line. */
import type { CastleState } from "../../../games/castle/mod.ts";
import type { Line } from "../../../games/castle/review/line.ts";
import type { MoveReview } from "../../../games/castle/review/mod.ts";
import type { Screen } from "../../screen.ts";
import type { Shell } from "../../shell.ts";
import { isThinking, type Opponent, think } from "../opponent.ts";
import type { GraphScene } from "../scene.ts";

export interface Analysis extends Opponent {
  /** The game's state after 0 moves, 1 move, and so on. */
  played: CastleState[];
  /** One for each move, as far as the computer has come. */
  reviews: MoveReview[];
  lines: WeakMap<CastleState, Line>;
}

export interface Mistake extends MoveReview {
  /** How many moves the game has once this move is made. */
  count: number;
  before: CastleState;
}

export function isReviewed({ played, reviews }: Analysis): boolean {
  return reviews.length === played.length - 1;
}

/** Asks the next question, unless one is open. The position on the board comes first. */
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
    // The start has no review of its own, so the graph begins level with the first move.
    chances: [...chances.slice(0, 1), ...chances],
    mistakes: mistakesOf(analysis).map((it) => (
      { count: it.count, isBlunder: it.verdict === "blunder" }
    )),
  };
}
