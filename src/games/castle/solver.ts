/**
 * Proves short wins by trying every move. It shares nothing with the engine and estimates nothing.
 * The only moves that it skips are those that leave every stone too far from the throne to arrive
 * in time, even on an empty board. It ignores the draw rules.
 *
 * A length here counts the winner's moves alone: a win in two is a move, a reply and a move.
 */
import { opponent, RAYS, type Side, THRONE } from "./board.ts";
import { MOVES_TO_WIN } from "./distances.ts";
import { legalMoves, type Move, positionAfter, winnerOf } from "./moves.ts";
import type { Position } from "./position.ts";

/** One side's stones, and what the search has learned about its moves. */
interface Army {
  side: Side;
  squares: number[];
  goal: number;
  distances: Int16Array;
  /** For each length, the move that last succeeded. It is tried first, which only saves time. */
  favourites: (Move | undefined)[];
}

/** A position that is changed in place and changed back. */
type Stones = (Side | null)[];

function armyOf({ stones }: Position, side: Side): Army {
  return {
    side,
    squares: stones.flatMap((stone, square) => stone === side ? [square] : []),
    goal: THRONE[opponent(side)],
    distances: MOVES_TO_WIN[side],
    favourites: [],
  };
}

/** Whether `test` holds for any move of the army, from the squares that `mayLeave` allows. */
function someMove(
  stones: Stones,
  army: Army,
  length: number,
  mayLeave: (from: number) => boolean,
  test: (from: number, to: number) => boolean,
): boolean {
  const favourite = army.favourites[length];
  if (favourite && isLegal(stones, army, favourite) && test(favourite.from, favourite.to)) {
    return true;
  }
  for (const from of army.squares.filter(mayLeave)) {
    for (const ray of RAYS[from]) {
      for (const to of ray) {
        if (stones[to] === army.side) break;
        if (test(from, to)) {
          army.favourites[length] = { from, to };
          return true;
        }
        if (stones[to]) break;
      }
    }
  }
  return false;
}

function isLegal(stones: Stones, { side }: Army, { from, to }: Move): boolean {
  if (stones[from] !== side || stones[to] === side) return false;
  const ray = RAYS[from].find((it) => it.includes(to))!;
  return ray.find((square) => square === to || stones[square]) === to;
}

/**
 * Makes a move, and returns true if it wins at once or `question` is then true. The move is taken
 * back afterwards.
 */
function winsOr(
  stones: Stones,
  [mover, other]: [Army, Army],
  from: number,
  to: number,
  question: () => boolean,
): boolean {
  const victim = stones[to];
  const victims = other.squares;
  if (to === mover.goal || victim && victims.length === 1) return true;
  const index = mover.squares.indexOf(from);
  if (victim) other.squares = victims.filter((square) => square !== to);
  mover.squares[index] = to;
  stones[from] = null;
  stones[to] = mover.side;
  const answer = question();
  stones[to] = victim;
  stones[from] = mover.side;
  mover.squares[index] = from;
  other.squares = victims;
  return answer;
}

/** Whether the attacker, to move, wins within `length`. */
function attacks(stones: Stones, attacker: Army, defender: Army, length: number): boolean {
  // A quicker win is far cheaper to prove.
  if (length > 1 && attacks(stones, attacker, defender, length - 1)) return true;
  const { distances, squares } = attacker;
  const hasSpareMove = defender.squares.length <= length ||
    squares.some((square) => distances[square] < length);
  const mayLeave = (from: number) => hasSpareMove || distances[from] === length;
  const holds = () => length > 1 && !defends(stones, attacker, defender, length - 1);
  const wins = (from: number, to: number) =>
    (hasSpareMove || distances[to] < length) &&
    winsOr(stones, [attacker, defender], from, to, holds);
  return someMove(stones, attacker, length, mayLeave, wins);
}

/** Whether the defender, to move, can stop a win within `length`. */
function defends(stones: Stones, attacker: Army, defender: Army, length: number): boolean {
  const holds = () => !attacks(stones, attacker, defender, length);
  const saves = (from: number, to: number) => winsOr(stones, [defender, attacker], from, to, holds);
  return someMove(stones, defender, length, () => true, saves);
}

/** Whether the side to move can force a win within `length`. */
export function winsWithin(position: Position, length: number): boolean {
  const { stones, turn } = position;
  if (length < 1 || winnerOf(position)) return false;
  return attacks([...stones], armyOf(position, turn), armyOf(position, opponent(turn)), length);
}

/** The length of the quickest win for the side to move, if there is one within `limit`. */
export function quickestWin(position: Position, limit: number): number | undefined {
  for (let length = 1; length <= limit; length++) {
    if (winsWithin(position, length)) return length;
  }
}

/** Whether a move wins within `length`, which counts the move itself. */
export function isWinningMove(position: Position, move: Move, length: number): boolean {
  const next = positionAfter(position, move);
  if (winnerOf(next)) return true;
  const [attacker, defender] = [armyOf(next, position.turn), armyOf(next, next.turn)];
  return length > 1 && !defends([...next.stones], attacker, defender, length - 1);
}

/** Every move that wins within `length`. */
export function winningMoves(position: Position, length: number): Move[] {
  return legalMoves(position).filter((move) => isWinningMove(position, move, length));
}

/** Every move after which the other side has no win within `length`. */
export function defences(position: Position, length: number): Move[] {
  return legalMoves(position).filter((move) => !winsWithin(positionAfter(position, move), length));
}
