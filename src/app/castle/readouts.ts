/** The board in words, for a player who can't see it. Each readout answers one key. */
import { DIRECTIONS } from "../../core/grid.ts";
import { RAYS, SIDES } from "../../games/castle/board.ts";
import {
  type CastleState,
  legalMoves,
  makeMove,
  opponent,
  type Position,
  type Side,
  squareName,
  terrainAt,
  THRONE,
  throneThreats,
} from "../../games/castle/mod.ts";
import { moveNumber } from "../../games/castle/numbers.ts";
import { SIDE_NAME } from "../../games/castle/position.ts";
import { capital, counted } from "../words.ts";
import { describeLastMove, describeTurn } from "./presenter.ts";
import { type Selection, stonesOf } from "./selection.ts";

const listed = (squares: number[]) => squares.map(squareName).join(", ");

/** The squares in line with a square. Each way is named for the arrow key that goes there. */
function linesFrom(square: number, flipped: boolean) {
  return DIRECTIONS.map((way, i) => ({ way, ray: RAYS[square][flipped ? (i + 2) % 4 : i] }));
}

function placeName(square: number): string {
  const owner = SIDES.find((side) => THRONE[side] === square);
  return `${squareName(square)}${owner ? `, ${SIDE_NAME[owner]}'s throne` : ""}`;
}

export function describeStones(position: Position, side: Side): string {
  const squares = stonesOf(position, side);
  if (squares.length === 0) return `${SIDE_NAME[side]} has no stones.`;
  return `${SIDE_NAME[side]} has ${counted(squares.length, "stone")}: ${listed(squares)}.`;
}

/** Where the chosen stone can go, or else the stone at the cursor, whichever side's it is. */
export function describeMoves(
  { stones }: Position,
  { chosen, cursor, flipped }: Selection,
): string {
  const from = chosen ?? cursor;
  const turn = stones[from];
  if (!turn) return `There is no stone on ${squareName(from)}.`;
  const targets = legalMoves({ stones, turn }).filter((it) => it.from === from).map((it) => it.to);
  const ways = linesFrom(from, flipped).flatMap(({ way, ray }) => {
    const end = ray.findLast((square) => targets.includes(square));
    if (end === undefined) return [];
    return `${way} ${end === ray[0] ? "to" : "as far as"} ${placeName(end)}`;
  });
  const captures = targets.filter((square) => stones[square]);
  const moves = ways.length > 0 ? `can go ${ways.join("; ")}` : "can't move";
  const capture = captures.length > 0 ? `It can capture on ${listed(captures)}.` : "No captures.";
  return `${SIDE_NAME[turn]}'s ${squareName(from)} ${moves}. ${capture}`;
}

/** How far the terrain at the cursor runs each way, whatever stands on it. */
export function describeTerrain({ cursor, flipped }: Selection): string {
  const kindOf = (square: number) => terrainAt(square) === "wall" ? "wall" : "ground";
  const ways = linesFrom(cursor, flipped).map(({ way, ray }) => {
    const end = ray.at(-1);
    if (end === undefined) return `${capital(way)}, the edge.`;
    const extent = kindOf(end) === kindOf(cursor) ? "as far as" : "begins on";
    return `${capital(way)}, ${kindOf(end)} ${extent} ${placeName(end)}.`;
  });
  return `${squareName(cursor)} is ${kindOf(cursor)}. ${ways.join(" ")}`;
}

/** The last move, whose turn it is, and every throne or stone that can be taken. */
export function describeThreats(state: CastleState): string {
  const { position, position: { stones }, moves } = state;
  const last = moves.length > 0 && `Move ${moveNumber(moves.length)}: ${describeLastMove(state)}`;
  const thrones = throneThreats(position).map((move) =>
    `${makeMove(move)} would take ${SIDE_NAME[opponent(stones[move.from]!)]}'s throne.`
  );
  // Every move can be reversed, so a stone that can capture can also be captured.
  const captures = legalMoves(position).filter(({ to }) => stones[to])
    .map(({ from, to }) => `${squareName(from)} and ${squareName(to)} can take each other.`);
  const threats = [...thrones, ...captures].join(" ") || "Nothing can be taken.";
  return [last, describeTurn(state), threats].filter(Boolean).join(" ");
}
