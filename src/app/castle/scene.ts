/** The Castle board as it is shown. The views know no rules: every mark comes from here. */
import type { Point, Size } from "../../core/grid.ts";
import {
  type CastleState,
  legalMoves,
  type Move,
  type Side,
  SIZE,
  squareName,
  type Terrain,
  terrainAt,
  THRONE,
  throneThreats,
  verdict,
} from "../../games/castle/mod.ts";
import { SQUARES } from "../../games/castle/board.ts";
import { SIDE_NAME } from "../../games/castle/position.ts";
import type { Scene } from "../view.ts";

export type CastleMark = "chosen" | "target" | "hint" | "threat" | "last";

export interface CastleCell {
  terrain: Terrain;
  /** Whose throne it is. */
  throne?: Side;
  stone?: Side;
  mark?: CastleMark;
  /** All of that in words, for a screen reader. */
  label: string;
}

/** A move that is drawn on the board: one to play, or one that was a mistake. */
export interface Arrow {
  from: Point;
  to: Point;
  kind: "hint" | "mistake";
}

export interface CastleScene extends Scene, Size {
  /** In reading order as drawn, so a flipped board is already flipped. */
  cells: CastleCell[];
  /** A stone keeps its id as it moves, so that it can glide. */
  stones: (Point & { id: number; side: Side })[];
  /** Where the chosen stone will go if the player taps again. */
  ghost?: Point & { side: Side };
  /** Later ones cover earlier ones. */
  arrows?: Arrow[];
  /** The names of the columns and rows. A diagram has none. */
  files?: string[];
  ranks?: string[];
  /** Set on a board that can be played. */
  cursor?: Point;
  /** Set while the arrow keys do something else than point. */
  hidesCursor?: boolean;
}

/** Who stood better through a game. */
export interface GraphScene extends Scene {
  /** How many moves the game has. */
  length: number;
  /** Black's chance of winning, from 0 to 1: at the start, and after each move reviewed so far. */
  chances: number[];
  /** The mistakes. `count` is how many moves the game has once that move is made. */
  mistakes: { count: number; isBlunder: boolean }[];
  /** How many moves the board shows. */
  shown: number;
}

/** How the board is shown, beyond its position: which way up, and what is pointed out on it. */
export interface Highlights {
  flipped: boolean;
  cursor?: number;
  hidesCursor?: boolean;
  chosen?: number;
  /** A destination of the chosen stone that a finger may have meant. It waits for a second tap. */
  proposed?: number;
  hint?: Move;
  mistake?: Move;
  /** A square that is hinted at with no move: the stone to play, or where a lesson wants it. */
  hintedSquare?: number;
}

export function proposedMove({ chosen, proposed }: Highlights): Move | undefined {
  return chosen === undefined || proposed === undefined
    ? undefined
    : { from: chosen, to: proposed };
}

const MARK_WORDS: Record<CastleMark, string> = {
  chosen: "chosen",
  target: "can move here",
  hint: "hint",
  threat: "threat to a throne",
  last: "last move",
};

/** Converts a square to the place where it is drawn. The same function converts back. */
export function flipSquare(index: number, flipped: boolean): number {
  return flipped ? SQUARES - 1 - index : index;
}

export function pointOf(square: number, flipped: boolean): Point {
  const index = flipSquare(square, flipped);
  return { x: index % SIZE, y: Math.floor(index / SIZE) };
}

export function targetsOf(state: CastleState, from: number | undefined): number[] {
  return legalMoves(state.position).filter((move) => move.from === from).map((move) => move.to);
}

/** Later marks cover earlier ones. */
function marksOf(
  state: CastleState,
  { chosen, hint, hintedSquare }: Highlights,
): Map<number, CastleMark> {
  const marks = new Map<number, CastleMark>();
  const markMove = (move: Move | undefined, mark: CastleMark) =>
    move && marks.set(move.from, mark).set(move.to, mark);
  markMove(state.moves.at(-1), "last");
  if (!verdict(state)) {
    for (const move of throneThreats(state.position)) {
      markMove(move, "threat");
    }
  }
  for (const target of targetsOf(state, chosen)) marks.set(target, "target");
  markMove(hint, "hint");
  if (hintedSquare !== undefined) marks.set(hintedSquare, "hint");
  if (chosen !== undefined) marks.set(chosen, "chosen");
  return marks;
}

/** Two moves may lie along one line, so the shorter is drawn over the longer. */
function arrowsOf(highlights: Highlights): Arrow[] {
  const { flipped } = highlights;
  const lengthOf = ({ from, to }: Arrow) => Math.hypot(to.x - from.x, to.y - from.y);
  return (["mistake", "hint"] as const).flatMap((kind) => {
    const move = highlights[kind];
    return move ? { kind, from: pointOf(move.from, flipped), to: pointOf(move.to, flipped) } : [];
  }).sort((a, b) => lengthOf(b) - lengthOf(a));
}

export function boardScene(state: CastleState, highlights: Highlights): CastleScene {
  const { flipped, cursor, hidesCursor } = highlights;
  const marks = marksOf(state, highlights);
  const cells = Array.from({ length: SQUARES }, (_, index): CastleCell => {
    const square = flipSquare(index, flipped);
    const terrain = terrainAt(square);
    const throne = terrain !== "throne" ? undefined : square === THRONE.black ? "black" : "white";
    const stone = state.position.stones[square] ?? undefined;
    const mark = marks.get(square);
    const ground = throne ? `${SIDE_NAME[throne]}'s throne` : terrain;
    const words = [squareName(square), stone && `${stone} stone`, ground, mark && MARK_WORDS[mark]];
    return { terrain, throne, stone, mark, label: words.filter(Boolean).join(", ") };
  });

  const ids = state.start.stones.map((_, square) => square);
  for (const { from, to } of state.moves) ids[to] = ids[from];
  const stones = state.position.stones
    .flatMap((side, square) => side ? [{ id: ids[square], side, ...pointOf(square, flipped) }] : [])
    .sort((a, b) => a.id - b.id);

  const proposed = proposedMove(highlights);
  const names = Array.from(
    { length: SIZE },
    (_, i) => squareName(flipSquare(i * (SIZE + 1), flipped)),
  );
  return {
    game: "castle",
    width: SIZE,
    height: SIZE,
    cells,
    stones,
    ghost: proposed && { side: state.position.turn, ...pointOf(proposed.to, flipped) },
    arrows: arrowsOf(highlights),
    files: names.map((name) => name[0]),
    ranks: names.map((name) => name.slice(1)),
    cursor: cursor === undefined ? undefined : pointOf(cursor, flipped),
    hidesCursor,
  };
}
