/** A whole game: who plays it, its moves so far, and how it ends. */
import { messageOf } from "../../core/problem.ts";
import { opponent, type Side } from "./board.ts";
import { type CastleMode, MODE_LIST } from "./mode_list.ts";
import { checkMove, makeMove, type Move, parseMove, positionAfter, winnerOf } from "./moves.ts";
import { moveNumber } from "./numbers.ts";
import {
  countStones,
  holdsEnemyThrone,
  makePosition,
  type Position,
  SIDE_NAME,
  startPosition,
  STONES_A_SIDE,
} from "./position.ts";

export type { CastleMode };

/** A game of Castle. It is never changed: each move gives a new state. */
export interface CastleState {
  /** Who moves the stones. */
  mode: CastleMode;
  /** The computer's strength, from 1 to 5. */
  level: number;
  /** The person's colour against the computer. */
  human: Side;
  /** The position before the first move. */
  start: Position;
  /** Every move so far. */
  moves: readonly Move[];
  /** The position now. */
  position: Position;
  /** The side that gave up, if one did. */
  resigned: Side | null;
  /** Set if the players have agreed to a draw. */
  drawAgreed?: true;
  /** For the draw rules: the text of each position since the last capture, this one last. */
  sinceCapture: readonly string[];
}

/** How a new game may differ from two people playing from the usual start. */
export interface CastleOptions {
  /** Who moves the stones. */
  mode?: CastleMode;
  /** The computer's strength, from 1 to 5. */
  level?: number;
  /** The person's colour against the computer. */
  human?: Side;
  /** The position to play from. */
  position?: Position;
}

/** How a game ended. */
export interface Verdict {
  /** Nobody, in a draw. */
  winner: Side | null;
  /**
   * The rule that ended the game. There is no stalemate: eight stones are too few to block a side
   * completely.
   */
  reason: "throne" | "no-stones" | "resigned" | "agreed" | "repetition" | "no-captures";
}

/** The modes, the default first. */
export const MODES: readonly CastleMode[] = MODE_LIST.map((mode) => mode.id);
/** The computer's full strength. */
export const TOP_LEVEL = 5;
const DEFAULT_LEVEL = 3;

/** This many moves in a row without a capture are a draw. */
export const QUIET_MOVE_LIMIT = 200;
/** The game is a draw when a position occurs this many times. */
export const REPETITION_LIMIT = 3;

/** A game in which nobody has moved yet. */
export function newGame(options: CastleOptions = {}): CastleState {
  const { mode = MODES[0], level = DEFAULT_LEVEL, human = "black" } = options;
  const { position = startPosition() } = options;
  const sinceCapture = [makePosition(position)];
  return { mode, level, human, start: position, moves: [], position, resigned: null, sinceCapture };
}

/** The game after a move. Throws if the move is illegal or the game is over. */
export function play(state: CastleState, move: Move): CastleState {
  if (verdict(state)) throw new Error(`${makeMove(move)} can't be played: the game is over`);
  checkMove(state.position, move);
  const position = positionAfter(state.position, move);
  const earlier = state.position.stones[move.to] ? [] : state.sinceCapture;
  return {
    ...state,
    moves: [...state.moves, { from: move.from, to: move.to }],
    position,
    sinceCapture: [...earlier, makePosition(position)],
  };
}

/** The game after a move given as text. Throws the fault if it can't be played. */
export function playText(state: CastleState, text: string): CastleState {
  return play(state, parseMove(state.position, text));
}

/** The game after moves with spaces or commas between them. An error names the move at fault. */
export function playAll(state: CastleState, text: string): CastleState {
  return (text.match(/[^\s,]+/g) ?? []).reduce((game, word) => {
    try {
      return playText(game, word);
    } catch (error) {
      const place = `${SIDE_NAME[game.position.turn]}'s move ${moveNumber(game.moves.length + 1)}`;
      throw new Error(`${place}: ${messageOf(error)}`);
    }
  }, state);
}

/** The game as it was after its first `count` moves. A resignation or agreed draw is taken back. */
export function rewind(state: CastleState, count: number): CastleState {
  const first = newGame({ ...state, position: state.start });
  return state.moves.slice(0, Math.max(0, count)).reduce(play, first);
}

/** The game after `side` gives up. One that is already over stays as it is. */
export function resign(state: CastleState, side: Side): CastleState {
  return verdict(state) ? state : { ...state, resigned: side };
}

/** The game after its players agree to a draw. One that is already over stays as it is. */
export function agreeDraw(state: CastleState): CastleState {
  return verdict(state) ? state : { ...state, drawAgreed: true };
}

/** How the game ended, or null while it goes on. */
export function verdict(state: CastleState): Verdict | null {
  const { position, resigned, drawAgreed, sinceCapture } = state;
  if (drawAgreed) return { winner: null, reason: "agreed" };
  if (resigned) return { winner: opponent(resigned), reason: "resigned" };
  const winner = winnerOf(position);
  if (winner) {
    return { winner, reason: holdsEnemyThrone(position, winner) ? "throne" : "no-stones" };
  }
  const now = sinceCapture.at(-1);
  if (sinceCapture.filter((it) => it === now).length >= REPETITION_LIMIT) {
    return { winner: null, reason: "repetition" };
  }
  return sinceCapture.length > QUIET_MOVE_LIMIT ? { winner: null, reason: "no-captures" } : null;
}

/** How many of its eight stones each side has lost. */
export function capturedStones({ position }: CastleState): Record<Side, number> {
  const lost = (side: Side) => STONES_A_SIDE - countStones(position, side);
  return { black: lost("black"), white: lost("white") };
}
