/**
 * Taking moves back and playing them again. Against the computer, a move and the computer's reply
 * are taken back together.
 */
import { hasFuture, playLogged, seek, type Timeline } from "../../core/timeline.ts";
import { SIDES } from "../../games/castle/board.ts";
import { type CastleState, makeMove } from "../../games/castle/mod.ts";
import { moveNumber } from "../../games/castle/numbers.ts";
import type { Item } from "../screen.ts";

export function isComputersTurn({ mode, human, position }: CastleState): boolean {
  return mode === "watch" || mode === "vs-computer" && position.turn !== human;
}

/** Online, the first player has Black. Only people resign or agree to a draw. */
export function isOwnTurn(
  { log, state }: Timeline<CastleState>,
  index: number,
  player?: number,
): boolean {
  if (typeof log[index] !== "string") {
    return player === undefined || state.resigned !== SIDES[1 - player];
  }
  const mover = SIDES[(SIDES.indexOf(state.start.turn) + index) % 2];
  if (player !== undefined) return mover === SIDES[player];
  return state.mode === "two-players" || state.mode === "vs-computer" && mover === state.human;
}

function awaitsReply(state: CastleState): boolean {
  return state.mode === "vs-computer" && isComputersTurn(state);
}

function endedOffBoard({ resigned, drawAgreed }: CastleState): boolean {
  return Boolean(resigned ?? drawAgreed);
}

export function canUndo({ state, keyframes: [start] }: Timeline<CastleState>): boolean {
  return endedOffBoard(state) || state.moves.length > (awaitsReply(start) ? 1 : 0);
}

export function undo(timeline: Timeline<CastleState>): void {
  const onlyTheEnding = endedOffBoard(timeline.state);
  seek(timeline, timeline.position - 1);
  if (!onlyTheEnding && awaitsReply(timeline.state)) seek(timeline, timeline.position - 1);
}

export function redo(timeline: Timeline<CastleState>): void {
  playLogged(timeline);
  if (awaitsReply(timeline.state) && hasFuture(timeline)) playLogged(timeline);
}

/** Each move as it is written, with `x` for the dash if it captures. */
export function moveNames({ start, moves }: Pick<CastleState, "start" | "moves">): string[] {
  const stones = [...start.stones];
  return moves.map((move) => {
    const name = stones[move.to] ? makeMove(move).replace("-", "x") : makeMove(move);
    stones[move.to] = stones[move.from];
    stones[move.from] = null;
    return name;
  });
}

/**
 * The move list. `shown` is how many of the moves the board shows, and `show` changes that.
 * `annotate` may add to a move's name.
 */
export function moveItems(
  state: CastleState,
  shown: number,
  show: (count: number) => void,
  annotate = (name: string, _index: number) => name,
): Item[] {
  return moveNames(state).map(annotate).map((name, index) => ({
    label: `${index % 2 === 0 ? `${moveNumber(index + 1)}. ` : ""}${name}`,
    id: `move ${index + 1}`,
    on: index + 1 === shown,
    run: () => show(index + 1),
  }));
}
