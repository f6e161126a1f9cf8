/** Taking moves back, playing them again, and looking over them without changing the game. */
import {
  type CastleState,
  makeMove,
  type Move,
  play,
  rewind,
  verdict,
} from "../../games/castle/mod.ts";
import type { Item } from "../screen.ts";

export interface History {
  /** Moves that were taken back, the next one last. */
  undone: Move[];
  /** How many moves into the game the board shows, while it shows the past. */
  looking?: number;
}

export function isComputersTurn({ mode, human, position }: CastleState): boolean {
  return mode === "watch" || mode === "vs-computer" && position.turn !== human;
}

const skips = (state: CastleState) => state.mode === "vs-computer" && isComputersTurn(state);

export function canUndo(state: CastleState): boolean {
  const opening = skips(rewind(state, 0)) ? 1 : 0;
  return state.resigned !== null || state.moves.length > opening;
}

/** Against the computer, its reply goes too. */
export function undo(history: History, state: CastleState): CastleState {
  if (state.resigned) return rewind(state, state.moves.length);
  do {
    history.undone.push(state.moves.at(-1)!);
    state = rewind(state, state.moves.length - 1);
  } while (skips(state) && state.moves.length > 0);
  return state;
}

export function redo(history: History, state: CastleState): CastleState {
  do state = play(state, history.undone.pop()!); while (
    skips(state) && history.undone.length > 0 && !verdict(state)
  );
  return state;
}

export function look(history: History, state: CastleState, count: number): void {
  history.looking = count >= state.moves.length ? undefined : Math.max(0, count);
}

/** The move list. Choosing a move shows the board after it. */
export function moveItems(history: History, state: CastleState): Item[] {
  return state.moves.map((move, index) => ({
    label: `${index % 2 === 0 ? `${index / 2 + 1}. ` : ""}${makeMove(move)}`,
    id: `move ${index + 1}`,
    on: index + 1 === (history.looking ?? state.moves.length),
    run: () => look(history, state, index + 1),
  }));
}
