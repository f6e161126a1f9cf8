/** The legal moves of a position, their notation, and why a move is refused. */
import { quote } from "../../core/shape.ts";
import {
  opponent,
  parseSquare,
  RAYS,
  type Side,
  SIDES,
  SIZE,
  squareName,
  terrainAt,
  THRONE,
} from "./board.ts";
import { holdsEnemyThrone, type Position, SIDE_NAME } from "./position.ts";

/** A stone's move from one square to another. It captures if an enemy stands where it ends. */
export interface Move {
  /** The square that it leaves. */
  from: number;
  /** The square where it ends. */
  to: number;
}

/** The side that has taken the enemy throne, or else all the enemy stones. */
export function winnerOf(position: Position): Side | undefined {
  return SIDES.find((side) => holdsEnemyThrone(position, side)) ??
    SIDES.find((side) => !position.stones.includes(opponent(side)));
}

/** Every move open to the side whose turn it is. A won position has none. */
export function legalMoves(position: Position): Move[] {
  if (winnerOf(position)) return [];
  const { stones, turn } = position;
  const moves: Move[] = [];
  for (let from = stones.indexOf(turn); from >= 0; from = stones.indexOf(turn, from + 1)) {
    for (const to of destinations(stones, from)) moves.push({ from, to });
  }
  return moves;
}

function destinations(stones: Position["stones"], from: number): number[] {
  const found: number[] = [];
  for (const ray of RAYS[from]) {
    for (const to of ray) {
      if (stones[to] !== stones[from]) found.push(to);
      if (stones[to]) break;
    }
  }
  return found;
}

/** The moves, of either side, that would take a throne if it were that side's turn. */
export function throneThreats({ stones }: Position): Move[] {
  return SIDES.flatMap((turn) =>
    legalMoves({ stones, turn }).filter(({ to }) => to === THRONE[opponent(turn)])
  );
}

/** The position after a move, which must be legal. */
export function positionAfter({ stones, turn }: Position, { from, to }: Move): Position {
  return { stones: stones.with(from, null).with(to, turn), turn: opponent(turn) };
}

/** A move as it is written: "c8-c9". */
export function makeMove({ from, to }: Move): string {
  return `${squareName(from)}-${squareName(to)}`;
}

export function isSameMove(a: Move, b: Move): boolean {
  return a.from === b.from && a.to === b.to;
}

/** A legal move from its text, in any case, with or without the dash. Throws the fault if not. */
export function parseMove(position: Position, text: string): Move {
  const names = text.trim().toLowerCase().match(/^([a-z]\d\d?)\s*[\p{Pd}x]?\s*([a-z]\d\d?)$/u);
  if (!names) throw new Error(`${quote(text)} is not a move; write one like c8-c9`);
  const move = { from: parseSquare(names[1]), to: parseSquare(names[2]) };
  checkMove(position, move);
  return move;
}

/** Throws an error that says why, unless the move is legal. */
export function checkMove(position: Position, move: Move): void {
  const fault = moveFault(position, move);
  if (fault) throw new Error(`${makeMove(move)} can't be played: ${fault}`);
}

/** Why a move is not legal, if it is not. */
export function moveFault(position: Position, move: Move): string | undefined {
  const { stones, turn } = position;
  const { from, to } = move;
  const owner = stones[from];
  if (winnerOf(position)) return "the game is over";
  if (!owner) return `there is no stone on ${squareName(from)}`;
  if (owner !== turn) {
    const whose = `the stone on ${squareName(from)} is ${SIDE_NAME[owner]}'s`;
    return `${whose}, and it is ${SIDE_NAME[turn]}'s turn`;
  }
  if (destinations(stones, from).includes(to)) return undefined;

  const blocker = RAYS[from].find((ray) => ray.includes(to))?.find((square) => stones[square]);
  if (blocker === undefined) return lineFault(move);
  return `it is blocked by the stone on ${squareName(blocker)}`;
}

/** Why a move couldn't be made even on an empty board. */
function lineFault({ from, to }: Move): string {
  if (from === to) return "the stone must leave its square";
  const inColumn = from % SIZE === to % SIZE;
  if (!inColumn && Math.floor(from / SIZE) !== Math.floor(to / SIZE)) {
    return "a stone moves along a row or a column";
  }
  const step = Math.sign(to - from) * (inColumn ? SIZE : 1);
  const end = RAYS[from].find((ray) => ray[0] === from + step)?.at(-1) ?? from;
  return terrainAt(end) === "throne"
    ? "a slide can't pass over a throne"
    : "a stone goes between wall and ground only by a single step";
}
