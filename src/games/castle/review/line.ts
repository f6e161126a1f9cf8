/**
 * The best play for both sides from a position, followed far enough to show what is won or lost.
 */
import { isDecided } from "../engine/score.ts";
import { type CastleState, play } from "../game.ts";
import type { Move } from "../moves.ts";
import { longestDefence } from "../puzzles/solution.ts";
import { assess, type Assessment, movesToWin, SURE_LENGTH } from "./assess.ts";
import { chanceOf } from "./mod.ts";

export interface Line {
  /** The chance that the side to move wins, from 0 to 1. */
  chance: number;
  /** None if the game is over. */
  moves: Move[];
}

/** The length of a line in which nothing is taken and nothing is forced, counting both sides' moves. */
const QUIET_LENGTH = 6;
const LONGEST = 24;

/**
 * The move to show next. A side that must soon lose plays the longest defence, since the
 * assessment's own move may look like giving up.
 */
function moveFor({ position }: CastleState, { move, score }: Assessment): Move {
  const length = movesToWin(score);
  return score < 0 && length <= SURE_LENGTH ? longestDefence(position, length) : move!;
}

/**
 * A forced win is played out to its end, even if it comes into sight only along the way. Any other
 * line ends on its last capture, if it has one.
 */
export function bestLine(state: CastleState): Line {
  let assessment = assess(state);
  const chance = chanceOf(assessment.score);
  const moves: Move[] = [];
  let length = QUIET_LENGTH;
  let isForced = false;
  for (; assessment.move && moves.length < LONGEST; assessment = assess(state)) {
    isForced ||= isDecided(assessment.score);
    const move = moveFor(state, assessment);
    const captures = state.position.stones[move.to] !== null;
    if (!isForced && !captures && moves.length >= QUIET_LENGTH) break;
    moves.push(move);
    if (captures || isForced) length = moves.length;
    state = play(state, move);
  }
  return { chance, moves: moves.slice(0, length) };
}
