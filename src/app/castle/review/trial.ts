/** Playing on against the computer from just before a mistake. Nothing of it is stored. */
import {
  type CastleState,
  makeMove,
  type Move,
  play,
  TOP_LEVEL,
  verdict,
} from "../../../games/castle/mod.ts";
import type { Screen } from "../../screen.ts";
import type { Shell } from "../../shell.ts";
import { playSound } from "../../sound.ts";
import { boardInput, keyGuide } from "../board_input.ts";
import { isComputersTurn } from "../history.ts";
import { awaitReply, type Opponent, stopThinking } from "../opponent.ts";
import { displayOf, soundOf } from "../presenter.ts";
import type { Selection } from "../selection.ts";
import { sideScreen } from "../side_screen.ts";

/** `better` gives nothing until the review has come that far, as after a reload. */
export function trialScreen(
  shell: Shell,
  name: string,
  before: CastleState,
  better: () => Move | undefined,
): Screen {
  const { turn, stones } = before.position;
  const start: CastleState = { ...before, mode: "vs-computer", human: turn, level: TOP_LEVEL };
  const cursor = better()?.from ?? stones.indexOf(turn);
  const selection: Selection = { flipped: turn === "white", cursor };
  const opponent: Opponent = {};
  let state = start;

  function moveTo(next: CastleState) {
    stopThinking(opponent);
    selection.chosen = undefined;
    state = next;
  }

  function playMove(move: Move) {
    const captures = Boolean(state.position.stones[move.to]);
    moveTo(play(state, move));
    playSound(shell, soundOf(state, captures));
  }

  const mayMove = () => !verdict(state) && !isComputersTurn(state);
  const board = boardInput(shell, selection, { state: () => state, mayMove, play: playMove });

  const screen = sideScreen(shell, {
    name: () => name,
    view() {
      const hint = state === start ? better() : undefined;
      const display = displayOf(state, { ...selection, hint });
      const advice = hint ? ` Try ${makeMove(hint)}, or a move of your own.` : "";
      const thinking = opponent.asked && !opponent.asked.failed ? " Thinking…" : "";
      const words = board.view(display.message + advice + thinking);
      return { ...display, title: "Try it", ...words, keys: keyGuide(shell, "Review") };
    },
    offers: () => [
      opponent.asked?.failed && { label: "Try again", keys: ["Enter"], run: () => moveTo(state) },
    ],
    commands: () => [
      { label: "Start again", keys: ["u"], disabled: state === start, run: () => moveTo(start) },
    ],
    key: board.key,
    cell: board.cell,
    text: board.text,
    update(onTop) {
      if (!onTop || verdict(state) || mayMove()) return undefined;
      return awaitReply(shell, screen, opponent, state, playMove);
    },
    close: () => stopThinking(opponent, true),
  });
  return screen;
}
