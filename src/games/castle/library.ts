/**
 * Castle for programs, with moves and positions as text. All that is exported here is promised to
 * later versions.
 *
 * @module
 */
import { checkState, checkWhole, describeValue, loadState, wrongType } from "../../core/library.ts";
import type { Parsed } from "../../core/problem.ts";
import { MAX_SEED, roll } from "../../core/random.ts";
import { makeReplayText } from "../../core/replay/format_2.ts";
import { makeSaveText } from "../../core/save.ts";
import { timelineAt } from "../../core/timeline.ts";
import { parseSquare, SQUARES } from "./board.ts";
import * as castle from "./mod.ts";
import type { CastleState, Terrain, Verdict } from "./mod.ts";

export type { CastleMode, CastleState, Move, Position, Side, Terrain, Verdict } from "./mod.ts";
export type { Parsed, Problem } from "../../core/problem.ts";

/** What `--bot` plays. It is called when its side is to move, and gives a move such as `c8-c9`. */
export type Bot = (state: CastleState) => string | Promise<string>;

/** Which of the computer's players is to move. */
export interface Computer {
  /** From 1 to 5, as in the menu. */
  level: number;
  /** Below level 5, the same seed and state give the same move. The default is 1. */
  seed?: number;
  /** A clock in milliseconds, such as `Date.now`. Level 5 needs one, since it thinks for a time. */
  clock?: () => number;
}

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
  if (position !== undefined && typeof position !== "string") {
    throw wrongType("a position", "the text that positionOf gives", position);
  }
  return castle.newGame({
    position: position === undefined ? undefined : castle.parsePosition(position),
  });
}

/** The position as text: the rows from 19 down to 1, and the side to move. */
export function positionOf(state: CastleState): string {
  checkState(state, "position");
  return castle.makePosition(state.position);
}

/** The name of a square, such as `c8`, from its index in `position.stones`. */
export function squareName(square: number): string {
  checkWhole("square", square, 0, SQUARES - 1);
  return castle.squareName(square);
}

/** What a square is made of, by its name or by its index in `position.stones`. */
export function terrainAt(square: string | number): Terrain {
  const index = typeof square === "string" ? parseSquare(square.toLowerCase()) : square;
  checkWhole("square", index, 0, SQUARES - 1);
  return castle.terrainAt(index);
}

/** How the game ended, or null while it goes on. */
export function verdict(state: CastleState): Verdict | null {
  checkState(state, "position");
  return castle.verdict(state);
}

/** Every move of the side to move, sorted. There are none once the game is over. */
export function legalMoves(state: CastleState): string[] {
  checkState(state, "position");
  return castle.verdict(state) ? [] : castle.legalMoves(state.position).map(castle.makeMove).sort();
}

/** The game after a move, or several with spaces between. Throws the fault of an illegal one. */
export function play(state: CastleState, moves: string): CastleState {
  checkState(state, "position");
  if (typeof moves !== "string") throw wrongType("a move", 'text like "c8-c9"', moves);
  return castle.playAll(state, moves);
}

/** The computer's best move. It loads the engine, and then thinks on the caller's thread. */
export async function search(state: CastleState, limits: Limits): Promise<Best> {
  checkState(state, "position");
  if (Object(limits) !== limits) throw wrongType("limits", "like { depth: 4 }", limits);
  const engine = await import("./engine/mod.ts");
  if ("ms" in limits && !limits.clock) throw new TypeError("a search by ms needs a clock");
  if (!("clock" in limits) && limits.depth === undefined && !("nodes" in limits)) {
    throw new TypeError(`a search needs a depth, or ms and a clock, not ${describeValue(limits)}`);
  }
  const clock = "clock" in limits ? limits.clock : () => 0;
  checkClock(clock);
  const { move, score, depth, nodes } = engine.search(state, limits, clock);
  return { move: move && castle.makeMove(move), score, depth, nodes };
}

/** The move that one of the computer's levels makes. Throws if the game is over. */
export async function chooseMove(state: CastleState, computer: Computer): Promise<string> {
  checkState(state, "position");
  if (!computer) throw wrongType("the computer", "like { level: 3 }", computer);
  const { level, seed = 1, clock } = computer;
  checkWhole("level", level, 1, castle.TOP_LEVEL);
  if (level === castle.TOP_LEVEL && !clock) throw new TypeError(`level ${level} needs a clock`);
  if (clock) checkClock(clock);
  const engine = await import("./engine/mod.ts");
  // Each move gets a different seed. Otherwise a level would be hasty at every move of a game, or
  // at none.
  const seedOfMove = roll({ random: seed >>> 0 }, MAX_SEED) + state.moves.length;
  return castle.makeMove(engine.chooseMove(state, level, seedOfMove, clock ?? (() => 0)));
}

function checkClock(clock: unknown): void {
  if (typeof clock !== "function") throw wrongType("clock", "a function, such as Date.now", clock);
}

/** The text of a replay of the game so far, which the terminal and the site can show. */
export function replay(state: CastleState): string {
  checkState(state, "position");
  return makeReplayText([timelineAt(castle.rules, state)], { marks: [] });
}

/** The text of a save, which the terminal and the site can open too. */
export function save(state: CastleState): string {
  checkState(state, "position");
  return makeSaveText(castle.rules, { state, marks: [] });
}

/** The game in a save's text, or every problem that keeps it from being played. */
export function load(text: string): Parsed<CastleState> {
  return loadState(castle.rules, text);
}
