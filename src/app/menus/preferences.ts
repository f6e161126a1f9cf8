/** The one way in which a setting changes, and the items for settings that several menus have. */
import { cycle } from "../../core/grid.ts";
import { messageOf } from "../../core/problem.ts";
import { loadSettings, settingsText, storeSettings } from "../files/stored_settings.ts";
import { type GameId, GAMES } from "../games.ts";
import { say } from "../notices.ts";
import type { Item } from "../screen.ts";
import type { Settings } from "../settings.ts";
import type { Shell } from "../shell.ts";
import { isMuted } from "../sound.ts";

/** Takes up what another tab or terminal has changed, or a backup has brought. */
export function refreshSettings(shell: Shell): void {
  const { storage } = shell.ports;
  if (settingsText(storage) === shell.settingsText) return;
  shell.settingsText = settingsText(storage);
  Object.assign(shell.settings, loadSettings(storage).settings);
}

/**
 * Changes the settings in use and the stored settings. `change` is called once for each, so it must
 * set a value and not toggle it.
 */
export function changeSettings(shell: Shell, change: (settings: Settings) => void): void {
  refreshSettings(shell);
  change(shell.settings);
  try {
    const kept = storeSettings(shell.ports, change);
    shell.settingsText = settingsText(shell.ports.storage);
    if (kept) {
      say(shell.notices, `Your own settings file is kept as ${shell.ports.storage.describe(kept)}`);
    }
  } catch (error) {
    say(shell.notices, `Couldn't store the settings: ${messageOf(error)}`);
  }
}

export function muteItem(shell: Shell): Item {
  const muted = isMuted(shell);
  const run = () => {
    shell.flags.mute = false;
    changeSettings(shell, (settings) => settings.sound = muted);
  };
  return { id: "mute", label: muted ? "Unmute" : "Mute", keys: ["m"], anywhere: true, run };
}

export function optionItem(shell: Shell, game: GameId, key: string): Item {
  const { label, choices } = GAMES[game].options[key];
  const choice = choices.find(([value]) => value === shell.settings.options[game][key])!;
  return {
    label,
    value: choice[1],
    detail: `For new games of ${GAMES[game].title}.`,
    adjustable: true,
    run(by) {
      const [value] = cycle(choices, choice, by);
      changeSettings(shell, (settings) => settings.options[game][key] = value);
    },
  };
}
