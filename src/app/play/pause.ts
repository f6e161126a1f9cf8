/** The pause menu. */
import { showMenu } from "../menus/menu.ts";
import type { Item, Items } from "../screen.ts";
import { close, type Shell } from "../shell.ts";
import { gameCommands } from "./commands.ts";
import type { Session } from "./session.ts";

/** `trial` leaves the editor's test play, which has no saves. `more` are the game's own items. */
export function showPause<State>(
  shell: Shell,
  session: Session<State>,
  { trial, more = [] }: { trial?: Item; more?: Items } = {},
): void {
  const resume = { label: "Resume", keys: ["p", "Pause"], run: () => close(shell, menu) };
  const menu = showMenu(shell, () => {
    const { save, load, files, newGame, mute, options, help, leave } = gameCommands(
      shell,
      session,
    );
    if (trial) return { title: "Paused", items: [resume, mute, help, trial] };
    return {
      title: "Paused",
      items: [resume, save, load, ...files, ...more, newGame, mute, options, help, leave],
    };
  });
}
