/** The one screen for playing Castle, whether the other side is here, the computer or elsewhere. */
import { SIDES } from "../../games/castle/board.ts";
import { type CastleState, verdict } from "../../games/castle/mod.ts";
import { mark } from "../files/playthrough.ts";
import { showItem } from "../keys/shortcuts.ts";
import { withModule } from "../menus/loading.ts";
import { gameCommands } from "../play/commands.ts";
import type { Launch } from "../play/game.ts";
import { keepingGame } from "../play/keeper.ts";
import { closingMenuFirst, PAUSE_KEYS, pauseGame } from "../play/pause.ts";
import { type Item, type Items, present, type Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { close as closeScreen, push } from "../stack.ts";
import type { PlayView } from "../view.ts";
import { keyGuide } from "./board_input.ts";
import type { GameBoard } from "./game_board.ts";
import { moveItems } from "./history.ts";
import { lessonsItem } from "./learn/lessons_menu.ts";
import { flipItem } from "./selection.ts";

/** What differs between a game at this device and a game online. */
export interface CastleDriver extends Pick<Screen, "update" | "hide" | "close"> {
  board: GameBoard;
  offers(): Items;
  /** The commands that are needed from move to move, and so stand beside the board. */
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
  const movesPlayed = () => board.state().moves.length;
  const moves = () => moveItems(board.state(), movesPlayed(), lookBack);
  const studyItem = (): Item => ({
    label: "Study",
    keys: ["v"],
    opens: "review",
    run: () => study(isFinished() ? 0 : movesPlayed()),
  });
  const offers = () =>
    present([...driver.offers(), isFinished() && movesPlayed() > 0 && studyItem()]);

  /** The computer can't be asked about a game against a friend until that is over. */
  function study(shown: number) {
    withModule(shell, import("./study/mod.ts"), ({ studyScreen }) => {
      const takeHelp = room ? undefined : () => mark(playthrough, "assisted");
      const unfinished = isFinished() ? undefined : { isInPlay: true, takeHelp };
      const own = room && SIDES[room.seat.player];
      const { flipped } = board.selection;
      const opened = studyScreen(shell, launch.game, {
        game: board.state(),
        shown,
        own,
        flipped,
        unfinished,
      });
      board.study = unfinished && opened;
      push(shell.stack, opened);
    });
  }

  function lookBack(count: number) {
    if (count >= 0 && (count < movesPlayed() || isFinished())) study(count);
  }

  /** The items that are in the pause menu, and whose keys also work at the board. */
  function boardItems(): Items {
    return [flipItem(board.selection), !isFinished() && studyItem(), ...driver.menuItems()];
  }

  function menuItems(): Item[] {
    // A gamepad can't reach the buttons by the board.
    const besideBoard = room || shell.devices.inHand === "gamepad"
      ? [...offers().filter((it) => room || it.opens), ...driver.buttons()]
      : [];
    return present([...besideBoard, ...boardItems()])
      .map((item) => closingMenuFirst(shell, item));
  }

  function buttons(): Item[] {
    const title = () => room && (room.isTogether() && !isFinished() ? "The game goes on" : "Menu");
    const run = () => pauseGame(shell, launch, title, menuItems);
    const pause = { label: room ? "Menu" : "Pause", keys: PAUSE_KEYS, opens: "pause", run };
    return [...driver.buttons(), pause, gameCommands(shell, launch).help];
  }

  function shortcuts(): Items {
    const all = gameCommands(shell, launch);
    const commands = room
      ? [all.mute, all.options, all.leave]
      : [...Object.values(all), lessonsItem(shell)];
    const earlier = { label: "Earlier", keys: ["[", ","], run: () => lookBack(movesPlayed() - 1) };
    return [...boardItems(), ...commands, earlier, ...moves(), ...board.items()];
  }

  const screen: Screen = {
    items: () => present([...offers(), ...buttons(), ...shortcuts()]),
    play: () => ({
      ...driver.view(),
      keys: keyGuide(shell, shell.stack[shell.stack.indexOf(screen) - 1]?.play ? "Study" : "Menu"),
      moves: moves().map(showItem),
      offers: offers().map(showItem),
      commands: buttons().map(showItem),
    }),
    key(press) {
      if (board.key(press)) return true;
      // Leaving a room would leave the friend waiting, so there Esc opens the menu.
      if (room || press.name !== "Escape") return false;
      if (press.phase === "down") closeScreen(shell.stack, screen);
      return true;
    },
    cell: board.cell,
    text: board.text,
    update,
    hide,
    close,
  };
  return keepingGame(shell, launch, screen, { isFinished });
}
