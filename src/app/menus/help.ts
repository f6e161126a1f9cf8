/** Help, a page at a time, and the names of the controls. */
import { cycle } from "../../core/grid.ts";
import type { Device } from "../devices.ts";
import { keysLabel } from "../keys/bindings.ts";
import type { Item } from "../screen.ts";
import type { Control } from "../settings.ts";
import type { Shell } from "../shell.ts";
import type { Page } from "../view.ts";
import { withModule } from "./loading.ts";
import { backItem, showMenu } from "./menu.ts";

function showHelp(shell: Shell, pages: Page[]): void {
  let [page] = pages;
  const turnPage = (by: number) => page = cycle(pages, page, by);
  showMenu(shell, () => ({
    ...page,
    items: [
      pages.length > 1 &&
      {
        label: "Page",
        value: `${pages.indexOf(page) + 1} of ${pages.length}`,
        adjustable: true,
        run: turnPage,
      },
      { ...backItem(shell), keys: ["?", "q"] },
    ],
  }), { name: "help" });
}

/** The pages may have to load first. */
export function helpItem(shell: Shell, pages: () => Page[] | Promise<Page[]>): Item {
  const run = () => withModule(shell, Promise.resolve(pages()), (it) => showHelp(shell, it));
  return { label: "Help", keys: ["?"], opens: "help", run };
}

/** What decides how a control is named. */
export type KeySources = Pick<Shell, "settings" | "layout" | "devices">;

/**
 * What the controls are called on a pad. A set of directions is looked up by its first direction.
 */
const PAD_LABELS: Partial<Record<Device, Partial<Record<Control, string>>>> = {
  touch: { up: "Pad", left: "Pad", fire: "Fire", respawn: "Respawn", rewind: "◀◀" },
  gamepad: { up: "Stick", left: "Stick", fire: "A", respawn: "B", rewind: "L1" },
};

/**
 * Names the keys or buttons that work some controls on the device in use, for one player or for
 * both.
 */
export function keysFor(
  { settings, layout, devices }: KeySources,
  controls: readonly Control[],
  player?: number,
): string {
  const padLabel = PAD_LABELS[devices.inHand]?.[controls[0]];
  // Unless there are two gamepads, one of two players is at the keyboard.
  const atKeyboard = devices.isPadPlayerTwos ? 0 : 1;
  if (padLabel && (player !== atKeyboard || devices.gamepads >= 2)) return padLabel;
  const sets = player === undefined ? settings.keys : [settings.keys[player]];
  return sets.map((codes) => keysLabel(layout, codes, controls)).join(" or ");
}
