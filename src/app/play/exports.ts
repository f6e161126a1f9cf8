/** Giving a game to the player as a file. */
import { MAIN, REPLAY } from "../files/bundle.ts";
import { exportSave, type Playthrough, replayTextOf } from "../files/playthrough.ts";
import { exportFile } from "../menus/export_file.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";

/** The game may have to be read from the store first, so `withGame` passes it to a callback. */
export function exportItems<State>(
  shell: Shell,
  withGame: (use: (playthrough: Playthrough<State>) => void) => void,
): Item[] {
  const item = (label: string, ending: string, textOf: (game: Playthrough<State>) => string) => ({
    label,
    run: () => withGame((it) => exportFile(shell, it.timeline.rules.id + ending, textOf(it))),
  });
  return [item("Export save", MAIN, exportSave), item("Export replay", REPLAY, replayTextOf)];
}
