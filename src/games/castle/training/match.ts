/** Matches between two players: varied openings, each played with both colours, and the score. */
import { type Dice, MAX_SEED, pick, roll } from "../../../core/random.ts";
import { type CastleState, newGame, play, verdict } from "../game.ts";
import { legalMoves, type Move } from "../moves.ts";
import type { Position } from "../position.ts";

/** Chooses a move. `seed` is fresh each time. */
export type ChooseMove = (state: CastleState, seed: number) => Move;

/** How the first player of a match did. */
export interface Tally {
  wins: number;
  draws: number;
  losses: number;
  /** The share of the points, from 0 to 1, with a draw as half. */
  score: number;
  /** The standard error of `score`. The two games of an opening count as one sample. */
  error: number;
}

/** Enough random moves for games to differ, and too few to decide them. */
const OPENING_MOVES = 4;

/** Plays `pairs` openings twice each. `report` is told the tally after each pair. */
export function playMatch(
  first: ChooseMove,
  second: ChooseMove,
  pairs: number,
  seed: number,
  report?: (tally: Tally) => void,
): Tally {
  const dice = { random: seed };
  const results: number[][] = [];
  while (results.length < pairs) {
    const { position } = randomOpening(dice);
    const asBlack = blacksPoints(dice, position, first, second);
    results.push([asBlack, 1 - blacksPoints(dice, position, second, first)]);
    report?.(tallyOf(results));
  }
  return tallyOf(results);
}

export function randomOpening(dice: Dice): CastleState {
  let state = newGame();
  for (let i = 0; i < OPENING_MOVES; i++) {
    state = play(state, pick(dice, legalMoves(state.position)));
  }
  return state;
}

function blacksPoints(
  dice: Dice,
  position: Position,
  black: ChooseMove,
  white: ChooseMove,
): number {
  let state = newGame({ position });
  while (!verdict(state)) {
    state = play(state, { black, white }[state.position.turn](state, roll(dice, MAX_SEED)));
  }
  const { winner } = verdict(state)!;
  return winner === null ? 0.5 : winner === "black" ? 1 : 0;
}

/** Sums up the first player's points in each pair of games. */
export function tallyOf(pairs: readonly (readonly number[])[]): Tally {
  const count = (points: number) => pairs.flat().filter((it) => it === points).length;
  const shares = pairs.map(([a, b]) => (a + b) / 2);
  const score = shares.reduce((sum, share) => sum + share, 0) / shares.length;
  const spread = shares.reduce((sum, share) => sum + (share - score) ** 2, 0);
  const error = Math.sqrt(spread / Math.max(1, shares.length - 1) / shares.length);
  return { wins: count(1), draws: count(0.5), losses: count(0), score, error };
}

/** "75.0% ± 4.3 (+70 =10 -20)" */
export function describeTally({ wins, draws, losses, score, error }: Tally): string {
  return `${(100 * score).toFixed(1)}% ± ${
    (100 * error).toFixed(1)
  } (+${wins} =${draws} -${losses})`;
}
