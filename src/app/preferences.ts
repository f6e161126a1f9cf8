/** The one way in which a setting changes, and the sound switch that every screen has. */
import { messageOf } from "../core/problem.ts";
import { type Settings, storeSettings } from "./files/settings.ts";
import type { Item } from "./screen.ts";
import { isMuted, say, type Shell } from "./shell.ts";

/** `change` is applied here and to the file, so it must set values and not step them. */
export function changeSettings(shell: Shell, change: (settings: Settings) => void): void {
  change(shell.settings);
  try {
    const kept = storeSettings(shell.ports, change);
    if (kept) say(shell, `Your own settings file is kept as ${shell.ports.storage.describe(kept)}`);
  } catch (error) {
    say(shell, `Couldn't store the settings: ${messageOf(error)}`);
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
