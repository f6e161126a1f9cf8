/** The Options menu. */
import { clamp } from "../../core/grid.ts";
import { defaultSettings } from "../files/settings.ts";
import { GAME_IDS, type GameId, GAMES } from "../games.ts";
import { graphicsOf, trustedProtocol } from "../pixel_art.ts";
import type { Item } from "../screen.ts";
import { FULL_SPEED, type Graphics, LEAST_SPEED, MAX_VOLUME, type Switch } from "../settings.ts";
import type { Shell } from "../shell.ts";
import { isMuted, playSound } from "../sound.ts";
import { ask } from "./dialogs.ts";
import { withModule } from "./loading.ts";
import { backItem, showMenu } from "./menu.ts";
import { changeSettings, muteItem, optionItem } from "./preferences.ts";

function volumeItem(shell: Shell, label: string, kind: "music" | "effects"): Item {
  return {
    label,
    value: `${shell.settings[kind]} of ${MAX_VOLUME}`,
    adjustable: true,
    run(by) {
      const volume = clamp(shell.settings[kind] + by, 0, MAX_VOLUME);
      changeSettings(shell, (settings) => settings[kind] = volume);
      if (kind === "effects") playSound(shell, "fire");
    },
  };
}

const onOff = (on: boolean) => ({ value: on ? "On" : "Off", adjustable: true });

function switchItem(shell: Shell, key: Switch, label: string, detail: string): Item {
  const isOn = shell.settings[key];
  const run = () => changeSettings(shell, (settings) => settings[key] = !isOn);
  return { label, ...onOff(isOn), detail, run };
}

const SPEED_STEP = 10;

/** Enter and a tap only step upward, so after the fastest speed comes the slowest. */
function speedItem(shell: Shell): Item {
  const now = shell.settings.speed;
  return {
    label: "Game speed",
    value: `${now}%`,
    detail: "For the action games. A slower game is marked assisted. Not used online.",
    adjustable: true,
    run(by) {
      const stepped = clamp(now + by * SPEED_STEP, LEAST_SPEED, FULL_SPEED);
      const speed = by > 0 && now === FULL_SPEED ? LEAST_SPEED : stepped;
      changeSettings(shell, (settings) => settings.speed = speed);
    },
  };
}

/** The options that make the games easier to see and to work. */
function showAccessibility(shell: Shell): void {
  const { browser } = shell.ports;
  const item = switchItem.bind(null, shell);
  const music = shell.stack.at(-1)?.music;
  const menu = showMenu(shell, () => ({
    title: "Accessibility",
    items: [
      speedItem(shell),
      item("autoFire", "Automatic fire", "It holds off when a shot could hit your own side."),
      browser && item("largeText", "Larger text", "All text is a quarter larger."),
      browser && item("leftHanded", "Fire on the left", "Swaps the touch controls' sides."),
      !browser &&
      item(
        "reducedMotion",
        "Reduced motion",
        "No shaking, debris, rising points or bouncing banner.",
      ),
      backItem(shell),
    ],
  }), { name: "accessibility" });
  menu.music = music;
}

const GRAPHICS_WORDS: Record<Graphics, [value: string, detail: string]> = {
  auto: ["Automatic", "Pixel art in a terminal where it is known to look right."],
  kitty: ["Kitty", "Pixel art by kitty's protocol, as --graphics asked."],
  sixel: ["Sixel", "Pixel art by sixel, as --graphics asked."],
  text: ["Text", "Characters, in every terminal."],
};

/**
 * The Graphics option. It switches between characters and `auto`, and cancels any `--graphics`
 * flag.
 */
function graphicsItem(shell: Shell): Item {
  const graphics = graphicsOf(shell);
  const [value, detail] = GRAPHICS_WORDS[graphics];
  const run = () => {
    shell.flags.graphics = undefined;
    changeSettings(shell, (settings) => settings.graphics = graphics === "text" ? "auto" : "text");
  };
  return { label: "Graphics", value, detail, adjustable: true, run };
}

/**
 * The item that opens the test card. Options shows it whenever the terminal claims to support a
 * protocol.
 */
function tryPixelArtItem(shell: Shell): Item | undefined {
  const support = shell.ports.terminal?.pictureSupport?.();
  if (!support?.claimed.length || graphicsOf(shell) === "text") return undefined;
  return {
    label: "Try pixel art",
    detail: "Shows a test card for ten seconds. If it is garbled, just wait.",
    run: () => withModule(shell, import("./test_card.ts"), (it) => it.tryPixelArt(shell, support)),
  };
}

/**
 * The home screen's offer of pixel art. It is shown until pixel art is in use, or the player has
 * rejected every protocol.
 */
export function pixelArtOffer(shell: Shell): Item | undefined {
  const { ports, settings } = shell;
  const support = ports.terminal?.pictureSupport?.();
  if (graphicsOf(shell) !== "auto" || trustedProtocol(support, settings)) return undefined;
  const hasUntried = support?.claimed.some((it) =>
    settings.terminals[support.name]?.[it] !== false
  );
  return hasUntried ? tryPixelArtItem(shell) : undefined;
}

/** A browser's file comes back as an event, like any that is imported. */
function askForBackup(shell: Shell): void {
  if (shell.ports.browser) shell.ports.browser.pickFile();
  else withModule(shell, import("./backups.ts"), (it) => it.askForBackup(shell));
}

/** The general options, and those of one game or of all. */
function showOptions(shell: Shell, only?: GameId): void {
  const reset = () => {
    shell.flags.mute = false;
    changeSettings(shell, (settings) => Object.assign(settings, defaultSettings()));
  };
  const spared = "Your games, scores, stars and stages stay.";
  const askToReset = () => ask(shell, "Reset all settings?", [spared], "Reset", reset, "cautious");
  const fullScreen = shell.ports.browser?.toggleFullScreen;
  const music = shell.stack.at(-1)?.music;
  const menu = showMenu(shell, () => ({
    title: "Options",
    items: [
      { label: "Sound", ...onOff(!isMuted(shell)), run: muteItem(shell).run },
      volumeItem(shell, "Music", "music"),
      volumeItem(shell, "Effects", "effects"),
      ...(only ? [only] : GAME_IDS).flatMap((game) =>
        Object.keys(GAMES[game].options).map((key) => optionItem(shell, game, key))
      ),
      shell.devices.hasKeyboard &&
      switchItem(
        shell,
        "cruise",
        "Cruise",
        "A direction stays on until you press another, or the stop key.",
      ),
      shell.devices.hasKeyboard && {
        label: "Keys",
        detail: "Choose your own keys.",
        opens: "keys",
        run: () => withModule(shell, import("./keys.ts"), (it) => it.showKeys(shell)),
      },
      {
        label: "Accessibility",
        detail: `Game speed, automatic fire, ${
          shell.ports.browser ? "larger text and either hand" : "and reduced motion"
        }.`,
        opens: "accessibility",
        run: () => showAccessibility(shell),
      },
      shell.ports.terminal && graphicsItem(shell),
      tryPixelArtItem(shell),
      fullScreen && { label: "Full screen", run: fullScreen },
      {
        label: "Back up everything",
        detail: "Games, scores, stages and settings in one file, for the site or a terminal.",
        run: () => withModule(shell, import("./backups.ts"), (it) => it.backUp(shell)),
      },
      {
        label: "Restore",
        detail: "Adds what a backup holds. No game, score or stage is lost.",
        run: () => askForBackup(shell),
      },
      { label: "Reset all", detail: "Every setting and key, as at first.", run: askToReset },
      backItem(shell),
    ],
  }), { name: "options" });
  menu.music = music;
}

export function optionsItem(shell: Shell, only?: GameId): Item {
  return { label: "Options", keys: ["o"], opens: "options", run: () => showOptions(shell, only) };
}
