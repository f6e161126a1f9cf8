/** Where a study stands: on one of the game's moves, or in a side line that leaves the game. */
import { clamp } from "../../../core/grid.ts";
import { type CastleState, type Move, play } from "../../../games/castle/mod.ts";

export interface SideLine {
  title: string;
  /** How many of the game's moves come before it. */
  fork: number;
  /** How many moves the board showed when the player left the game. */
  origin: number;
  /** Stones that are won and lost are counted from this position. */
  base: CastleState;
  /** Set until the computer's best line has been added to its end. */
  isGrowing?: boolean;
}

export interface StudyBoard {
  /** The game after each count of moves. */
  played: CastleState[];
  /** The same, for the moves in the list: the game's, or those that end in the side line. */
  states: CastleState[];
  /** How many of the listed moves the board shows. */
  shown: number;
  side?: SideLine;
}

/** The game after each of the moves in turn. */
export function statesAfter(state: CastleState, moves: readonly Move[]): CastleState[] {
  return moves.map((move) => state = play(state, move));
}

export function showGame(board: StudyBoard, count: number): void {
  board.side = undefined;
  board.states = board.played;
  board.shown = clamp(count, 0, board.played.length - 1);
}

/** Going back past the start of a side line returns to the game. */
export function showMove(board: StudyBoard, count: number): void {
  if (!board.side || count <= board.side.fork) showGame(board, count);
  else board.shown = Math.min(count, board.states.length - 1);
}

/** Plays `move` after `count` of the listed moves, in place of those that followed. */
export function branch(board: StudyBoard, title: string, count: number, move: Move): SideLine {
  const { states, shown, side } = board;
  board.states = [...states.slice(0, count + 1), play(states[count], move)];
  board.shown = count + 1;
  const start = side ?? { fork: count, origin: shown, base: states[count] };
  return board.side = { ...start, title, isGrowing: false };
}
