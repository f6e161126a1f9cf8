/** The words of help that the games share. They load when help is asked for. */
import type { Device } from "../devices.ts";
import type { Shell } from "../shell.ts";
import type { Page } from "../view.ts";
import { keysFor, type KeySources } from "./help.ts";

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
