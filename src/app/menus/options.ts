/** The Options menu, and the one way in which a setting changes. */
import { clamp } from "../../core/grid.ts";
import { messageOf } from "../../core/problem.ts";
import { MAX_VOLUME, type Settings, storeSettings } from "../files/settings.ts";
import { GAME_IDS, type GameId, GAMES } from "../games.ts";
import type { Item } from "../screen.ts";
import { isMuted, say, type Shell, sound } from "../shell.ts";
import { showKeys } from "./keys.ts";
import { backItem, showMenu } from "./menu.ts";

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

export function toggleSound(shell: Shell): void {
  const on = isMuted(shell);
  shell.flags.mute = false;
  changeSettings(shell, (settings) => settings.sound = on);
}

export function optionItem(shell: Shell, game: GameId, key: string): Item {
  const { label, choices } = GAMES[game].options[key];
  const index = choices.findIndex(([value]) => value === shell.settings.options[game][key]);
  return {
    label,
    value: choices[index][1],
    detail: `For new games of ${GAMES[game].title}.`,
    turns: true,
    run(by) {
      const [value] = choices[(index + by + choices.length) % choices.length];
      changeSettings(shell, (settings) => settings.options[game][key] = value);
    },
  };
}

function volumeItem(shell: Shell, label: string, kind: "music" | "effects"): Item {
  return {
    label,
    value: `${shell.settings[kind]} of ${MAX_VOLUME}`,
    turns: true,
    run(by) {
      const volume = clamp(shell.settings[kind] + by, 0, MAX_VOLUME);
      changeSettings(shell, (settings) => settings[kind] = volume);
      if (kind === "effects") sound(shell, "fire");
    },
  };
}

/** The general options, and those of one game or of all. */
export function showOptions(shell: Shell, only?: GameId): void {
  const onOff = (on: boolean) => ({ value: on ? "On" : "Off", turns: true });
  const toggleCruise = () => {
    const cruise = !shell.settings.cruise;
    changeSettings(shell, (settings) => settings.cruise = cruise);
  };
  const fullScreen = shell.ports.browser?.toggleFullScreen;
  const music = shell.stack.at(-1)?.music;
  const menu = showMenu(shell, () => ({
    title: "Options",
    items: [
      { label: "Sound", ...onOff(!isMuted(shell)), run: () => toggleSound(shell) },
      volumeItem(shell, "Music", "music"),
      volumeItem(shell, "Effects", "effects"),
      ...(only ? [only] : GAME_IDS).flatMap((game) =>
        Object.keys(GAMES[game].options).map((key) => optionItem(shell, game, key))
      ),
      {
        label: "Cruise",
        ...onOff(shell.settings.cruise),
        detail: "A direction stays on until you press another, or the stop key.",
        run: toggleCruise,
      },
      { label: "Keys", detail: "Choose your own keys.", run: () => showKeys(shell) },
      fullScreen && { label: "Full screen", run: fullScreen },
      backItem(shell),
    ],
  }));
  menu.music = music;
}
