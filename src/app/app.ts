/** The app as a front end sees it: events and the time go in, and a view comes out. */
import type { Sound } from "../../assets/sounds.ts";
import { type Devices, KEYBOARD_ONLY } from "./devices.ts";
import type { AppEvent, KeyPress } from "./events.ts";
import { emptyOldBin } from "./files/bin.ts";
import { freeingSpace } from "./files/free_space.ts";
import { adoptOldSaves } from "./files/old_saves.ts";
import { loadSettings, settingsText } from "./files/stored_settings.ts";
import { keyPressOf } from "./keys/key_press.ts";
import { learnKey } from "./keys/layout.ts";
import { newRepeats } from "./keys/repeats.ts";
import { itemForKey } from "./keys/shortcuts.ts";
import { isStrayTap, type TapGuard } from "./keys/tap_guard.ts";
import { cancelLoading, progressMenu } from "./menus/loading.ts";
import { refreshSettings } from "./menus/preferences.ts";
import { say, updateNotices } from "./notices.ts";
import { graphicsOf } from "./pixel_art.ts";
import type { Ports } from "./ports.ts";
import { homeScreen } from "./routes/home.ts";
import { followRoute } from "./routes/mod.ts";
import { takePaste } from "./routes/paste.ts";
import { takeFile, takeFiles } from "./routes/take_file.ts";
import { idOf, type Screen, soonest } from "./screen.ts";
import type { Graphics, Settings } from "./settings.ts";
import type { Flags, Shell } from "./shell.ts";
import { volumeOf } from "./sound.ts";
import { closeAll, routesOf, storeAll } from "./stack.ts";
import type { View } from "./view.ts";

/**
 * A key that is typed while a menu loads is kept for that menu. If it has waited longer than this,
 * it is dropped.
 */
const TYPE_AHEAD_MS = 1000;

/** Makes the first screens, bottom first. It rejects with the cause if that can't be done. */
export type Opener = (shell: Shell) => Promise<Screen[]>;

/** `now` is any steady clock, in milliseconds. */
export interface App {
  settings: Readonly<Settings>;
  /** How the player wants a terminal to draw, by the flag or else by Options. */
  graphics(): Graphics;
  /** Starts on screens of the caller's choice, in place of the home menu. */
  open(opener: Opener, now: number): Promise<void>;
  /** Says whether the app had a use for the event. Call `update` after it. */
  handle(event: AppEvent, now: number): boolean;
  /**
   * Moves time on. Returns the time at which to call it again, or undefined if nothing is waiting.
   */
  update(now: number): number | undefined;
  view(): View;
  /** Whether there is play that storage has refused, and that closing would therefore lose. */
  hasUnstoredPlay(): boolean;
  /** Stores what must not be lost. Returns a message for each thing that could not be stored. */
  close(): string[];
}

export function createApp(ports: Ports, flags: Flags, now: number): App {
  const { settings, faults } = loadSettings(ports.storage);
  const shell: Shell = {
    ports: {
      ...ports,
      storage: freeingSpace(
        ports,
        (text) => say(shell.notices, text),
        (it) => it === shell.beingDisplaced,
      ),
    },
    flags: { ...flags },
    settings,
    settingsText: settingsText(ports.storage),
    now,
    releases: Boolean(ports.browser),
    devices: KEYBOARD_ONLY,
    layout: new Map(),
    stack: [],
    notices: [],
    takeFile: (name, text) => takeFile(shell, name, text),
    followRoute: (route) => followRoute(shell, route, false),
    unstored: new Map(),
    recorded: new Map(),
  };
  const { stack, notices } = shell;
  if (faults.length > 0) say(notices, faults.join(". "));
  for (const warning of ports.stages.warnings ?? []) say(notices, warning);
  adoptOldSaves(shell);
  emptyOldBin(shell);

  const repeats = newRepeats();
  const taps: TapGuard = {};
  let music: { tune?: Sound; volume: number } = { volume: 0 };

  /** Keys that came while a menu's code was loading, and that are meant for that menu. */
  const typedAhead: { press: KeyPress; at: number }[] = [];

  function takeKey(press: KeyPress, at: number): boolean {
    if (press.name === "Escape" && shell.loading) typedAhead.length = 0;
    else if (shell.loading?.isBrief) typedAhead.push({ press, at });
    return handleKey(shell, press);
  }

  function takeTypedAhead() {
    if (shell.loading) return;
    for (const { press, at } of typedAhead.splice(0)) {
      if (shell.now - at < TYPE_AHEAD_MS) takeKey(press, at);
    }
  }

  function updateMusic() {
    const volume = volumeOf(shell, "music");
    const tune = volume > 0 && !shell.loading ? stack.at(-1)?.music?.() : undefined;
    if (tune === music.tune && (!tune || volume === music.volume)) return;
    music = { tune, volume };
    ports.speaker.loop(tune, volume);
  }

  return {
    settings,
    graphics: () => graphicsOf(shell),

    async open(opener, now) {
      shell.now = now;
      stack.push(...await opener(shell));
    },

    handle(event, now) {
      shell.now = now;
      if (isStrayTap(taps, event, activeScreen(shell), now)) return false;
      if (event.type === "key" || event.type === "pad") {
        const press = keyPressOf(event, repeats, now);
        takeTypedAhead();
        return takeKey(press, now);
      }
      handleEvent(shell, event);
      return true;
    },

    update(now) {
      shell.now = now;
      takeTypedAhead();
      shell.loading?.job?.resume();
      // If the first screen failed to open, the stack is empty once its error has been closed.
      if (stack.length === 0 && !shell.loading) stack.push(homeScreen(shell));
      const wakes = [...stack].map((it) => it.update?.(it === activeScreen(shell)));
      updateMusic();
      return soonest(...wakes, ...updateNotices(notices, now));
    },

    view() {
      const top = stack.at(-1);
      const progress = progressMenu(shell);
      return {
        // While a screen loads there is no address: the new screen has none yet, and the old
        // screen's is out of date.
        routes: shell.loading ? [] : routesOf(stack),
        waiting: shell.loading !== undefined && !progress,
        play: stack.findLast((it) => it.play)?.play?.(),
        menu: progress ?? top?.menu?.(),
        preview: top?.preview?.(),
        room: stack.find((it) => it.room)?.room?.(),
        notices: notices.map((notice) => notice.text),
      };
    },

    hasUnstoredPlay: () => shell.unstored.size > 0,

    close() {
      notices.length = 0;
      closeAll(stack);
      return notices.map((notice) => notice.text);
    },
  };
}

/** The screen that takes input and whose time runs. */
function activeScreen({ stack, loading }: Pick<Shell, "stack" | "loading">): Screen | undefined {
  return loading ? undefined : stack.at(-1);
}

function handleKey(shell: Shell, press: KeyPress): boolean {
  if (press.phase === "down") {
    learnKey(shell.layout, press);
    // Nothing tells a terminal when another copy changes the settings, so they are checked at each
    // key press.
    if (shell.ports.terminal) refreshSettings(shell);
  }
  const top = activeScreen(shell);
  if (!top) {
    const cancels = press.phase === "down" && press.name === "Escape";
    if (cancels) cancelLoading(shell);
    return cancels;
  }
  if (top.key?.(press)) return true;
  if (press.phase === "up") return false;
  const fromBelow = shell.stack.slice(0, -1).flatMap((it) => it.items())
    .filter((it) => it.anywhere);
  const item = itemForKey([...top.items(), ...fromBelow], press);
  item?.run(1);
  return Boolean(item);
}

/** A game pauses, since its player may have nothing left to steer with. */
function loseGamepad(shell: Shell, { gamepads, isPadPlayerTwos }: Devices): void {
  for (const screen of [...shell.stack]) screen.hide?.(false);
  const whose = gamepads === 1 ? `Player ${isPadPlayerTwos ? 1 : 2}'s` : "A";
  say(shell.notices, `${whose} gamepad is disconnected.`);
}

function handleEvent(shell: Shell, event: Exclude<AppEvent, { type: "key" | "pad" }>): void {
  const top = activeScreen(shell);
  switch (event.type) {
    case "choose":
      if (progressMenu(shell)) cancelLoading(shell);
      top?.select?.(event.id);
      top?.items().find((item) => idOf(item) === event.id && !item.disabled)?.run(event.by ?? 1);
      break;
    case "select":
      top?.select?.(event.id);
      break;
    case "spare-key":
      top?.spareKey?.();
      break;
    case "cell":
      top?.cell?.(event);
      break;
    case "seek":
      top?.seek?.(event.fraction, event.held ?? false);
      break;
    case "text":
      top?.text?.(event.text);
      break;
    case "paste":
      takePaste(shell, top, event.text);
      break;
    case "route":
      followRoute(shell, event.route, event.revisit);
      break;
    case "file":
      takeFile(shell, event.name, event.text);
      break;
    case "files":
      takeFiles(shell, event.files);
      break;
    case "stored":
      refreshSettings(shell);
      break;
    case "releases":
      shell.releases = true;
      break;
    case "devices":
      if (event.devices.gamepads < shell.devices.gamepads) loseGamepad(shell, event.devices);
      shell.devices = event.devices;
      break;
    case "layout":
      for (const key of event.keys) learnKey(shell.layout, key);
      break;
    case "blur":
    case "hide":
      top?.releaseKeys?.();
      for (const screen of [...shell.stack]) screen.hide?.(event.type === "blur");
      storeAll(shell.stack);
      break;
    case "notice":
      say(shell.notices, event.text);
  }
}
