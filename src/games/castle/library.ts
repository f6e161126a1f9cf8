/**
 * Castle for programs, with moves and positions as text. All that is exported here is promised to
 * later versions.
 *
 * @module
 */
import { loadState } from "../../core/library.ts";
import type { Parsed } from "../../core/problem.ts";
import { makeSaveText } from "../../core/save.ts";
import * as castle from "./mod.ts";
import type { CastleState } from "./mod.ts";

export { verdict } from "./mod.ts";
export type { CastleMode, CastleState, Move, Position, Side, Verdict } from "./mod.ts";
export type { Parsed, Problem } from "../../core/problem.ts";

/** When a search stops: at a depth, or after a time by a clock, whichever comes first. */
export type Limits =
  | {
    /** How many moves to look ahead. Alone, it gives the same answer every time. */
    depth: number;
  }
  | {
    /** How long to think, in milliseconds. */
    ms: number;
    /** A clock in milliseconds, such as `Date.now`. */
    clock: () => number;
    /** How many moves to look ahead, at most. */
    depth?: number;
  };

/** What a search found. */
export interface Best {
  /** Such as `c8-c9`; null if the game is over. */
  move: string | null;
  /** How good it is for the side to move. */
  score: number;
  /** How many moves ahead it looked. */
  depth: number;
  /** How many positions it visited. */
  nodes: number;
}

/** A game for two from the usual start, or from a position's text. Throws if that is wrong. */
export function newGame(position?: string): CastleState {
  return castle.newGame({
    position: position === undefined ? undefined : castle.parsePosition(position),
  });
}

/** The position as text: the rows from 19 down to 1, and the side to move. */
export function positionOf(state: CastleState): string {
  return castle.makePosition(state.position);
}

/** Every move of the side to move, sorted. There are none once the game is over. */
export function legalMoves(state: CastleState): string[] {
  return castle.verdict(state) ? [] : castle.legalMoves(state.position).map(castle.makeMove).sort();
}

/** The game after a move, or several with spaces between. Throws the fault of an illegal one. */
export function play(state: CastleState, moves: string): CastleState {
  return castle.playAll(state, moves);
}

/** The computer's best move. It loads the engine, and then thinks on the caller's thread. */
export async function search(state: CastleState, limits: Limits): Promise<Best> {
  const engine = await import("./engine/mod.ts");
  if ("ms" in limits && !limits.clock) throw new TypeError("a search by ms needs a clock");
  const clock = "clock" in limits ? limits.clock : () => 0;
  const { move, score, depth, nodes } = engine.search(state, limits, clock);
  return { move: move && castle.makeMove(move), score, depth, nodes };
}

/** The text of a save, which the terminal and the site can open too. */
export function save(state: CastleState): string {
  return makeSaveText(castle.rules, { state, marks: [] });
}

/** The game in a save's text, or every problem that keeps it from being played. */
export function load(text: string): Parsed<CastleState> {
  return loadState(castle.rules, text);
}
