/** The pause menu. */
import { showMenu } from "../menus/menu.ts";
import type { Item, Items } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { close } from "../stack.ts";
import { gameCommands } from "./commands.ts";
import { exportItems } from "./exports.ts";
import type { Launch } from "./game.ts";

export const PAUSE_KEYS = ["p", "Escape", "Pause"];

/** A title in place of "Paused". It is asked for again, since a friend may go while the menu is open. */
type Title = () => string | undefined;

/** Shows the pause menu, with `items` after Resume. */
export function showPauseMenu(shell: Shell, items: () => Items, title?: Title): void {
  const resume = { label: "Resume", keys: ["p", "Pause"], run: () => close(shell.stack, menu) };
  const contents = () => ({ title: title?.() ?? "Paused", items: [resume, ...items()] });
  const menu = showMenu(shell, contents, { name: "pause" });
}

/** Wraps an item for the pause menu, so that choosing it closes the menu first. */
export function closingMenuFirst({ stack }: Pick<Shell, "stack">, item: Item): Item {
  return {
    ...item,
    run() {
      close(stack, stack.at(-1));
      item.run(1);
    },
  };
}

/** An item that starts part of a game again. `isNewGame` is set if that is the same as New game. */
export type RestartItem = Item & { isNewGame: boolean };

/** The pause menu of a game that is stored. `ownItems` are the items that only this game has. */
export function pauseGame<State>(
  shell: Shell,
  launch: Launch<State>,
  title: Title,
  ownItems: () => Items = () => [],
  restartItem?: () => RestartItem,
): void {
  showPauseMenu(shell, () => {
    const { save, load, newGame, mute, options, help, leave } = gameCommands(shell, launch);
    const exports = exportItems<State>(shell, (use) => use(launch.playthrough));
    const { browser } = shell.ports;
    // Export and Import are offered only in a browser, since a terminal's files are on disk
    // already.
    const files = browser ? [...exports, { label: "Import a file", run: browser.pickFile }] : [];
    const restart = restartItem?.();
    const first = launch.room
      ? [...ownItems(), ...launch.room.items(), ...exports]
      : [restart, save, load, ...files, ...ownItems(), !restart?.isNewGame && newGame];
    return [...first, mute, options, help, leave];
  }, title);
}
