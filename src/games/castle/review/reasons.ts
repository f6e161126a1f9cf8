/** Why one move is worse than another, where a few plain words can say it. */
import { opponent } from "../board.ts";
import { DECIDED } from "../engine/score.ts";
import { legalMoves, type Move, positionAfter } from "../moves.ts";
import { inWords } from "../numbers.ts";
import { countStones, type Position, SIDE_NAME } from "../position.ts";
import { movesToWin } from "./assess.ts";

/** A move, and how the game stands after it for the side that made it. */
export interface Scored {
  move: Move;
  score: number;
}

/** How many captures in a row are followed. */
const LONGEST_EXCHANGE = 6;

/**
 * The lead in stones of the side to move, after an exchange of up to `captures` captures. Either
 * side stops capturing when that suits it.
 */
function leadAfterCaptures(position: Position, captures: number): number {
  const { stones, turn } = position;
  const lead = countStones(position, turn) - countStones(position, opponent(turn));
  const moves = captures > 0 ? legalMoves(position).filter(({ to }) => stones[to]) : [];
  const leads = moves.map((it) => -leadAfterCaptures(positionAfter(position, it), captures - 1));
  return Math.max(lead, ...leads);
}

function leadAfter(position: Position, move: Move): number {
  return -leadAfterCaptures(positionAfter(position, move), LONGEST_EXCHANGE);
}

/** Whether a move lets a stone be taken for nothing, where another move would not. */
export function givesStoneAway(position: Position, played: Move, other: Move): boolean {
  const kept = leadAfter(position, played);
  return kept < leadAfterCaptures(position, 0) && kept < leadAfter(position, other);
}

/** Words to follow "this", such as "loses a stone". They are for someone who is new to the game. */
export function reasonFor(position: Position, played: Scored, best: Scored): string {
  const { stones, turn } = position;
  const [mover, enemy] = [SIDE_NAME[turn], SIDE_NAME[opponent(turn)]];
  if (played.score < -DECIDED) {
    const length = movesToWin(played.score);
    const mayLoseAll = countStones(position, turn) <= length;
    const goal = mayLoseAll ? "win" : "take the throne";
    if (length === 1) return `lets ${enemy} ${goal} at once`;
    return `lets ${enemy} ${goal} in ${inWords(length)} moves, whatever ${mover} does`;
  }
  if (best.score > DECIDED) {
    const length = movesToWin(best.score);
    if (length === 1) return "misses the chance to win at once";
    return `misses a way to win in ${inWords(length)} moves that ${enemy} couldn't stop`;
  }
  if (givesStoneAway(position, played.move, best.move)) return "loses a stone";
  const gains = leadAfter(position, best.move) > leadAfter(position, played.move);
  if (gains && stones[best.move.to]) return "misses the chance to win a stone";
  return `makes the game much easier for ${enemy}`;
}
