/** The one screen for playing Castle, whether the other side is here, the computer or elsewhere. */
import { type CastleState, verdict } from "../../games/castle/mod.ts";
import { showItem } from "../keys/shortcuts.ts";
import { gameCommands } from "../play/commands.ts";
import type { Launch } from "../play/game.ts";
import { keepingGame } from "../play/keeper.ts";
import { closingMenuFirst, PAUSE_KEYS, pauseGame } from "../play/pause.ts";
import { type Item, type Items, present, type Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { closeToGameMenu } from "../stack.ts";
import type { PlayView } from "../view.ts";
import type { GameBoard } from "./game_board.ts";
import { lessonsItem, reviewItem } from "./learning_items.ts";

/** What answers the moves that are made on the board. */
export interface CastleDriver extends Pick<Screen, "update" | "hide" | "close"> {
  board: GameBoard;
  offers(): Items;
  /** What is used from move to move, and so stands beside the board. */
  buttons(): Item[];
  /** What the pause menu has for Castle alone. Their keys work at the board too. */
  menuItems(): Items;
  view(): Omit<PlayView, "offers" | "commands">;
}

export function castleScreen(
  shell: Shell,
  launch: Launch<CastleState>,
  { board, update, hide, close, ...driver }: CastleDriver,
): Screen {
  const { playthrough, room } = launch;
  const state = () => playthrough.timeline.state;
  const isFinished = () => verdict(state()) !== null;
  const review = () => isFinished() && state().moves.length > 0 && reviewItem(shell, state);
  const ownOffers = () => present([...driver.offers(), review()]);
  const offers = () => present([...room?.offers() ?? [], ...ownOffers()]);

  function menuItems(): Item[] {
    // A gamepad can't reach the buttons by the board.
    const besideBoard = room || shell.devices.inHand === "gamepad"
      ? [...ownOffers().filter((it) => room || it.opens), ...driver.buttons()]
      : [];
    return present([...besideBoard, board.flipItem, ...driver.menuItems()])
      .map((item) => closingMenuFirst(shell, item));
  }

  function buttons(): Item[] {
    const run = () => pauseGame(shell, launch, room && "The game goes on", menuItems);
    const pause = { label: room ? "Menu" : "Pause", keys: PAUSE_KEYS, opens: "pause", run };
    return [...driver.buttons(), pause, gameCommands(shell, launch).help];
  }

  function shortcuts(): Items {
    const all = gameCommands(shell, launch);
    const commands = room
      ? [all.mute, all.options, all.leave]
      : [...Object.values(all), lessonsItem(shell)];
    return [board.flipItem, ...driver.menuItems(), ...commands, ...board.items()];
  }

  const screen: Screen = {
    items: () => present([...offers(), ...buttons(), ...shortcuts()]),
    play: () => ({
      ...driver.view(),
      offers: offers().map(showItem),
      commands: buttons().map(showItem),
    }),
    key(press) {
      if (board.key(press)) return true;
      // Leaving a room would leave the friend waiting, so there Esc opens the menu.
      if (room || press.name !== "Escape") return false;
      if (press.phase === "down") closeToGameMenu(shell.stack);
      return true;
    },
    cell: board.cell,
    text: board.text,
    update,
    hide,
    close,
  };
  return keepingGame(shell, launch, screen, { isFinished, seat: room?.seat });
}
