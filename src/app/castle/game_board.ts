/** The board of a game in play: moving on it, and the result over it. */
import { verdict } from "../../games/castle/mod.ts";
import { arrowOf } from "../keys/key_press.ts";
import { guardResult, ignoresPlayKey } from "../play/result_guard.ts";
import type { Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { close } from "../stack.ts";
import type { PlayView } from "../view.ts";
import { type BoardInput, boardInput, type BoardOwner } from "./board_input.ts";
import { cardOf, displayOf } from "./presenter.ts";
import type { Selection } from "./selection.ts";

export interface GameBoard extends Omit<BoardInput, "view">, Pick<BoardOwner, "state"> {
  selection: Selection;
  /** The study that the player opened while the game went on. */
  study?: Screen;
  /** Closes that study, because something has happened in the game. */
  showLatest(): void;
  /** The game has changed. */
  afterChange(): void;
  /** `words` follow the message. */
  view(words: (string | false | undefined)[]): Omit<PlayView, "offers" | "commands">;
}

export function gameBoard(shell: Shell, selection: Selection, owner: BoardOwner): GameBoard {
  const input = boardInput(shell, selection, owner);
  /** Whether the result covers the board. Using the board puts it away. */
  let showsResult = true;
  let guard = { until: 0 };

  function dismissResult() {
    if (!ignoresPlayKey(guard, shell.now)) showsResult = false;
  }

  const board: GameBoard = {
    ...input,
    selection,
    state: owner.state,
    showLatest: () => close(shell.stack, board.study),
    afterChange() {
      selection.chosen = undefined;
      showsResult = true;
      if (verdict(owner.state())) guard = guardResult(shell.now);
    },
    view(words) {
      const display = displayOf(owner.state(), selection);
      return {
        ...display,
        ...input.view([display.message, ...words].filter(Boolean).join(" ")),
        card: showsResult ? cardOf(owner.state()) : undefined,
      };
    },
    key(press) {
      if (press.phase !== "up" && arrowOf(press)) dismissResult();
      return input.key(press);
    },
    cell(event) {
      if (event.phase === "down") dismissResult();
      input.cell(event);
    },
  };
  return board;
}
