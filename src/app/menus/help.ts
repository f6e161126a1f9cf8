/** Help, a page at a time, and the words about the controls that all the games share. */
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

/** The rows of a keys table that both action games have. */
export function actionKeyRows(shell: KeySources): string[][] {
  const rewind = [
    keysFor(shell, ["rewind"], 0),
    "Hold to rewind; the score is then marked assisted",
  ];
  if (shell.devices.inHand !== "keyboard") {
    return [rewind, [shell.devices.inHand === "touch" ? "Pause" : "Start", "Save, load or leave"]];
  }
  return [
    rewind,
    ["P or Esc", "Pause; then S saves, L loads and Q leaves"],
    ["M", "Sound on or off"],
    ["Shift+N", "New game"],
  ];
}

/** Lines of help that say what this keyboard can report, and how that affects play. */
export function keyboardLines(shell: Shell): string[] {
  if (shell.devices.inHand === "touch") return ["An iPhone's silent switch mutes the game."];
  if (shell.devices.inHand === "gamepad") return [];
  const stop = keysFor(shell, ["stop"]);
  if (shell.settings.cruise) {
    const kind = shell.releases ? "reports key releases" : "sends no key releases";
    return [`This keyboard ${kind}. Cruise is on: a direction holds until another, or ${stop}.`];
  }
  if (shell.ports.browser) {
    return [
      "On a gamepad, A fires or chooses, B respawns or goes back, L1 rewinds and Start pauses.",
    ];
  }
  if (shell.releases) return ["This terminal reports key releases: move and fire freely."];
  return [
    "This terminal sends no key releases, so a held key waits a moment before it repeats. " +
    "Cruise, offered in play, does away with the wait.",
  ];
}

const MENU_CONTROLS: Record<Device, string[][]> = {
  keyboard: [
    ["↑ ↓", "Choose"],
    ["← →", "Change a setting"],
    ["Enter", "Open"],
    ["Esc", "Go back"],
    ["?", "Help"],
  ],
  touch: [["‹ ›", "Change a setting"]],
  gamepad: [["Stick", "Choose, and change a setting"], ["A", "Open"], ["B", "Go back"]],
};

export function aboutPages(shell: Shell): Page[] {
  return [{
    title: "Help",
    lines: [
      "Three games in one. Each has its own help, in its menu and in play.",
      "Games are kept as you play. Continue takes the latest, and Your games has them all.",
      ...keyboardLines(shell),
    ],
    table: MENU_CONTROLS[shell.devices.inHand],
  }];
}
