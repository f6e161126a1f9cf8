/** How a won position is played out: the quickest win against the longest defence. */
import { SIZE, THRONE } from "../board.ts";
import { legalMoves, type Move, positionAfter, winnerOf } from "../moves.ts";
import type { Position } from "../position.ts";
import { defences, isWinningMove, winningMoves, winsWithin } from "../solver.ts";

function cellsBetween(a: number, b: number): number {
  return Math.abs(a % SIZE - b % SIZE) + Math.abs(Math.floor(a / SIZE) - Math.floor(b / SIZE));
}

/**
 * The move that looks most like a defence: the one that ends nearest the mover's own throne, with a
 * strong preference for captures.
 */
function mostNatural({ stones, turn }: Position, moves: Move[]): Move {
  const cost = ({ to }: Move) => cellsBetween(to, THRONE[turn]) - (stones[to] ? SIZE : 0);
  return moves.reduce((best, move) => cost(move) < cost(best) ? move : best);
}

/** The move that holds out longest, for a side that loses within `length` more moves. */
export function longestDefence(position: Position, length: number): Move {
  for (let survived = length - 1; survived > 0; survived--) {
    const moves = defences(position, survived);
    if (moves.length > 0) return mostNatural(position, moves);
  }
  return mostNatural(position, legalMoves(position));
}

/** Both sides' moves, from a position whose quickest win takes `length`. */
export function solutionOf(position: Position, length: number): Move[] {
  const [move] = winningMoves(position, length);
  const next = positionAfter(position, move);
  if (winnerOf(next)) return [move];
  const reply = longestDefence(next, length - 1);
  return [move, reply, ...solutionOf(positionAfter(next, reply), length - 1)];
}

/** What comes of a try at winning. */
export interface Attempt {
  wins: boolean;
  /** The longest defence if the move wins, and otherwise its refutation. None if the game is over. */
  reply?: Move;
  /** A move that wins after that defence. */
  next?: Move;
}

/** Judges a try at winning within `length`. `strongest` is the reply to prefer, if it refutes. */
export function judgeAttempt(
  position: Position,
  move: Move,
  length: number,
  strongest?: Move,
): Attempt {
  const after = positionAfter(position, move);
  if (winnerOf(after)) return { wins: true };
  if (isWinningMove(position, move, length)) {
    const reply = longestDefence(after, length - 1);
    return { wins: true, reply, next: winningMoves(positionAfter(after, reply), length - 1)[0] };
  }
  const refutes = strongest && !winsWithin(positionAfter(after, strongest), length - 1);
  return {
    wins: false,
    reply: refutes ? strongest : mostNatural(after, defences(after, length - 1)),
  };
}
