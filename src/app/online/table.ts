/** What the screens of all games in a room share: their commands and their menu. */
import { helpItem } from "../menus/help.ts";
import { gameCommands } from "../play/commands.ts";
import { exportItems } from "../play/exports.ts";
import type { Launch } from "../play/game.ts";
import { closingMenuFirst, showPauseMenu } from "../play/pause.ts";
import type { Item, Items } from "../screen.ts";
import type { Shell } from "../shell.ts";
import type { Room } from "./room.ts";

/** The commands that are the same at every table. */
export function tableCommands<State>(shell: Shell, room: Room, launch: Launch<State>) {
  const { mute, options, leave } = gameCommands(shell, launch);
  // The pages with figures have the rules. The others have keys that a table lacks.
  const rules = async () => (await launch.game.help(shell)).filter((page) => page.figures);
  const help = helpItem(shell, async () => [room.help(), ...await rules()]);
  return { mute, options, help, leave } satisfies Record<string, Item>;
}

/** `title` says whether the game stands still meanwhile. `ownItems` are that game's alone. */
export function showTableMenu<State>(
  shell: Shell,
  room: Room,
  launch: Launch<State>,
  { title, ownItems = () => [] }: { title: string; ownItems?(): Item[] },
): void {
  const items = (): Items => [
    ...ownItems().map((item) => closingMenuFirst(shell, item)),
    ...room.items(),
    ...exportItems<State>(shell, (use) => use(launch.playthrough)),
    ...Object.values(tableCommands(shell, room, launch)),
  ];
  showPauseMenu(shell, items, title);
}
