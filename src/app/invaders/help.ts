/** Space Invaders' rules and keys. */
import { actionKeyRows, keyboardLines, keysFor } from "../menus/help.ts";
import type { Shell } from "../shell.ts";
import type { Page } from "../view.ts";

export function helpPages(shell: Shell): Page[] {
  return [{
    title: "Space Invaders",
    lines: [
      "Shoot every alien before one lands. You have three lives, and one laser in flight at a " +
      "time, so aim ahead of your target.",
      "Classic is one wave. Arcade has endless waves, bunkers to hide behind, a saucer worth up " +
      "to 300, and an extra life at 1,500 points.",
      ...keyboardLines(shell),
    ],
    table: [
      [keysFor(shell, ["left", "right"]), "Move"],
      [keysFor(shell, ["fire"]), "Fire"],
      ...actionKeyRows(shell),
    ],
  }];
}
