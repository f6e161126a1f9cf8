/** The app as a front end sees it: events and the time go in, and a view comes out. */
import type { Sound } from "../../assets/sounds.ts";
import { aboutFile } from "../core/problem.ts";
import type { AppEvent } from "./events.ts";
import { kindOf } from "./files/any_file.ts";
import { loadSettings } from "./files/settings.ts";
import { strokeOf, type Typing } from "./keys/stroke.ts";
import { homeScreen } from "./menus/home.ts";
import { awaiting, confirmLoss, enter } from "./navigation.ts";
import { fileScreen } from "./play/launch.ts";
import type { Ports } from "./ports.ts";
import { followRoute, loadEditor } from "./routes.ts";
import { idOf, itemForKey, type Screen, soonest } from "./screen.ts";
import { close, type Flags, push, say, type Shell, volumeOf } from "./shell.ts";
import type { View } from "./view.ts";

/** Makes the first screen. It rejects with the cause if that can't be done. */
export type Opener = (shell: Shell) => Promise<Screen>;

/** `now` is any steady clock, in milliseconds. */
export interface App {
  /** Starts on a screen of the caller's choice, in place of the home menu. */
  open(opener: Opener, now: number): Promise<void>;
  /** Says whether the app had a use for the event. Call `update` after it. */
  handle(event: AppEvent, now: number): boolean;
  /** Moves time on, and says when to be called again, if ever. */
  update(now: number): number | undefined;
  view(): View;
  /** Stores what must not be lost, and gives a sentence for whatever could not be stored. */
  close(): string[];
}

export function createApp(ports: Ports, flags: Flags, now: number): App {
  const { settings, faults } = loadSettings(ports.storage);
  const shell: Shell = {
    ports,
    flags: { ...flags },
    settings,
    now,
    events: 0,
    releases: Boolean(ports.browser),
    stack: [],
    notices: [],
    deafUntil: 0,
    inbox: [],
    stranded: new Map(),
    recorded: new Map(),
    go: (route) => followRoute(shell, route, false),
  };
  if (faults.length > 0) say(shell, faults.join(". "));

  const typing: Typing = { time: 0 };
  let route = "/";
  let looping: { tune?: Sound; volume: number } = { volume: 0 };

  function keepMusic() {
    const volume = volumeOf(shell, "music");
    const tune = volume > 0 ? shell.stack.at(-1)?.music?.() : undefined;
    if (tune === looping.tune && (!tune || volume === looping.volume)) return;
    looping = { tune, volume };
    ports.speaker.loop(tune, volume);
  }

  return {
    async open(opener, now) {
      shell.now = now;
      push(shell, await opener(shell));
    },

    handle(event, now) {
      shell.now = now;
      shell.events++;
      if (event.type === "route") route = event.route;
      return dispatch(shell, event, typing);
    },

    update(now) {
      shell.now = now;
      for (const act of shell.inbox.splice(0)) act();
      if (shell.stack.length === 0) push(shell, homeScreen(shell));
      const wakes = [...shell.stack].map((screen) =>
        screen.update?.(screen === shell.stack.at(-1))
      );
      shell.notices = shell.notices.filter((notice) => notice.until > now);
      keepMusic();
      return soonest(...wakes, ...shell.notices.map((notice) => notice.until));
    },

    view() {
      const { stack } = shell;
      const top = stack.findLast((screen) => screen.menu ?? screen.play);
      const waiting = top !== stack.at(-1);
      // A screen on its way in has no address yet, and the one on its way out is stale.
      if (!waiting) route = stack.findLast((it) => it.route)?.route?.() ?? route;
      return {
        route,
        waiting,
        play: stack.findLast((screen) => screen.play)?.play?.(),
        menu: top?.menu?.(),
        preview: top?.preview?.(),
        notices: shell.notices.map((notice) => notice.text),
      };
    },

    close() {
      shell.notices = [];
      close(shell, shell.stack[0]);
      return shell.notices.map((notice) => notice.text);
    },
  };
}

function dispatch(shell: Shell, event: AppEvent, typing: Typing): boolean {
  const top = shell.stack.at(-1);
  switch (event.type) {
    case "key":
    case "pad": {
      const stroke = strokeOf(event, typing, shell.now);
      if (!top || shell.now < shell.deafUntil && stroke.phase !== "up") return true;
      if (top.key?.(stroke)) return true;
      const below = shell.stack.slice(0, -1).flatMap((it) => it.items()).filter((it) =>
        it.anywhere
      );
      const item = itemForKey([...top.items(), ...below], stroke);
      item?.run(1);
      return Boolean(item);
    }
    case "choose":
      top?.select?.(event.id);
      top?.items().find((item) => idOf(item) === event.id && !item.disabled)?.run(event.by ?? 1);
      break;
    case "select":
      top?.select?.(event.id);
      break;
    case "cell":
      top?.cell?.(event);
      break;
    case "text":
      top?.text?.(event.text);
      break;
    case "route":
      followRoute(shell, event.route, event.revisit);
      break;
    case "file":
      takeFile(shell, event.name, event.text);
      break;
    case "releases":
      shell.releases = true;
      break;
    case "blur":
      top?.blur?.();
      break;
    case "hide":
      for (const screen of [...shell.stack]) screen.hide?.();
      break;
    case "notice":
      say(shell, event.text);
  }
  return true;
}

function takeFile(shell: Shell, name: string, reading: Promise<string>): void {
  const named = reading.catch((error) => Promise.reject(aboutFile(name, error)));
  awaiting(shell, named, (text) => {
    const next = () =>
      kindOf(text) === "stage"
        ? loadEditor().then((it) => it.textEditor(shell, name, text))
        : fileScreen(shell, name, text);
    confirmLoss(shell, "Open the file", () => enter(shell, next()));
  });
}
