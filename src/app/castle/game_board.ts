/** The board of a game in play: moving on it, looking back through the moves, and the result over it. */
import { type CastleState, rewind, verdict } from "../../games/castle/mod.ts";
import { arrowOf } from "../keys/key_press.ts";
import { showItem } from "../keys/shortcuts.ts";
import { guardResult, ignoresPlayKey } from "../play/result_guard.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";
import type { PlayView } from "../view.ts";
import { type BoardInput, boardInput, type BoardOwner, keyGuide } from "./board_input.ts";
import { moveItems } from "./history.ts";
import { cardOf, displayOf } from "./presenter.ts";
import type { Selection } from "./selection.ts";

export interface GameBoard extends Pick<BoardInput, "key" | "cell" | "text" | "isTyping"> {
  isLookingBack(): boolean;
  /** The game as far as the board shows it. */
  shownState(): CastleState;
  showLatest(): void;
  /** The game has changed. */
  afterChange(): void;
  flipItem: Item;
  /** The moves, and the keys that step through them. */
  items(): Item[];
  /** `words` follow the message. */
  view(words: (string | false | undefined)[]): Omit<PlayView, "offers" | "commands">;
}

/** `onLook` is called when the player looks at another move. */
export function gameBoard(
  shell: Shell,
  selection: Selection,
  owner: BoardOwner & { onLook?(): void },
): GameBoard {
  const input = boardInput(shell, selection, owner);
  /** How many moves into the game the board shows, while the player is looking back. */
  let lookingAt: number | undefined;
  /** Whether the result covers the board. Using the board puts it away. */
  let showsResult = true;
  let guard = { until: 0 };

  const movesShown = () => lookingAt ?? owner.state().moves.length;
  const moves = () => moveItems(owner.state(), movesShown(), lookAt);
  const step = (by: number) => ({ repeats: true, run: () => lookAt(movesShown() + by) });
  const shownState = () =>
    lookingAt === undefined ? owner.state() : rewind(owner.state(), lookingAt);

  function lookAt(count: number) {
    owner.onLook?.();
    lookingAt = count >= owner.state().moves.length ? undefined : Math.max(0, count);
  }

  function dismissResult() {
    if (!ignoresPlayKey(guard, shell.now)) showsResult = false;
  }

  return {
    shownState,
    text: input.text,
    isTyping: input.isTyping,
    isLookingBack: () => lookingAt !== undefined,
    showLatest: () => lookingAt = undefined,
    afterChange() {
      selection.chosen = undefined;
      showsResult = true;
      if (verdict(owner.state())) guard = guardResult(shell.now);
    },
    flipItem: {
      label: "Flip the board",
      keys: ["f"],
      run: () => selection.flipped = !selection.flipped,
    },
    items: () => [
      { label: "Earlier", keys: ["[", ","], ...step(-1) },
      { label: "Later", keys: ["]", "."], ...step(1) },
      ...moves(),
      ...input.items(),
    ],
    view(words) {
      const isLatest = lookingAt === undefined;
      const { flipped, cursor, hint } = selection;
      const display = displayOf(shownState(), isLatest ? selection : { flipped, cursor, hint });
      const looking = !isLatest && `(Looking back at move ${lookingAt}.)`;
      return {
        ...display,
        ...input.view([display.message, looking, ...words].filter(Boolean).join(" ")),
        card: showsResult && isLatest ? cardOf(owner.state()) : undefined,
        keys: keyGuide(shell, isLatest ? "Menu" : "Latest move"),
        moves: moves().map(showItem),
      };
    },
    key(press) {
      if (press.phase === "up") return false;
      if (arrowOf(press)) dismissResult();
      if (lookingAt === undefined || !["Escape", "Enter", " "].includes(press.name)) {
        return input.key(press);
      }
      if (press.phase === "down") lookAt(Infinity);
      return true;
    },
    cell(event) {
      if (event.phase === "down") dismissResult();
      if (lookingAt === undefined) input.cell(event);
      else lookAt(Infinity);
    },
  };
}
