/** The app on real files and a clock that the test advances, for tests and the soak. */
import assert from "node:assert/strict";
import { setImmediate } from "node:timers";
import { type Sound, SOUNDS } from "../assets/sounds.ts";
import { TICK_MS } from "../src/core/clock.ts";
import { folderStorage } from "../src/disk/data_folder.ts";
import { diskStages } from "../src/disk/stage_folder.ts";
import { terminalFiles } from "../src/disk/terminal_files.ts";
import { createApp } from "../src/app/app.ts";
import type { AppEvent, CellEvent, Key, Phase } from "../src/app/events.ts";
import { codeOf } from "../src/app/keys/key_press.ts";
import type { Ports, Terminal, Thinker } from "../src/app/ports.ts";
import type { Flags } from "../src/app/shell.ts";
import { reply } from "../src/app/thinker.ts";
import type { View } from "../src/app/view.ts";
import type { Folder } from "./folder.ts";
import { assertNoLeakedValue } from "./words.ts";

/** Between two key presses: too long for a repeat. */
const KEY_GAP_MS = 100;

/** A counter shared by every app in a test, so that no two get the same seed. */
let seedsGiven = 0;

function wordsOf(view: View) {
  return JSON.stringify(view, (key, value) => {
    if (/scene|picture|preview/.test(key)) return undefined;
    return Number.isNaN(value) ? "NaN" : value;
  });
}

export interface AppOptions {
  flags?: Flags;
  /** In place of the usual ones. */
  ports?: Partial<Omit<Ports, "terminal"> & { terminal: Partial<Terminal> }>;
}

export type TestApp = ReturnType<typeof startApp>;

/** A clock that jumps far ahead each time that it is read, so that a timed search ends quickly. */
export function jumpingClock(): () => number {
  let looks = 0;
  return () => looks++ * 20;
}

/** `folder` holds the data folder as `home`, and the stages as `levels` if it has any. */
export function startApp(folder: Folder, { flags = {}, ports = {} }: AppOptions = {}) {
  const heard: (string | undefined)[] = [];
  const logged: string[] = [];
  const thinkers: (Thinker & { ended: boolean })[] = [];
  let now = 1000;
  const thinkersClock = jumpingClock();
  let woken = false;
  const app = createApp(
    {
      storage: folderStorage(folder.at("home")),
      stages: diskStages(folder.list().includes("levels") ? folder.at("levels") : undefined),
      speaker: {
        play: (sound) => heard.push(Object.entries(SOUNDS).find(([, it]) => it === sound)?.[0]),
        loop: (tune): void => void (player.tune = tune),
      },
      startThinker() {
        const thinker = {
          ended: false,
          ask: (question: Parameters<typeof reply>[0]) =>
            reply(question, thinkersClock).then((it) => it.answer),
          end: () => thinker.ended = true,
        };
        thinkers.push(thinker);
        return thinker;
      },
      network: {} as Ports["network"],
      size: () => ({ width: 80, height: 24 }),
      time: Date.now,
      today: () => "2026-01-31",
      seed: () => ++seedsGiven,
      log: (line) => logged.push(line),
      wake: () => woken = true,
      ...ports,
      terminal: "browser" in ports ? undefined : {
        quit: (): void => void (player.hasQuit = true),
        copy: (text): void => void (player.copied = text),
        ringBell: (): void => void player.bells++,
        ...terminalFiles(folder.path),
        ...ports.terminal,
      },
    },
    { seed: 1, ...flags },
    now,
  );

  const player = {
    app,
    heard,
    logged,
    thinkers,
    tune: undefined as Sound | undefined,
    copied: undefined as string | undefined,
    hasQuit: false,
    bells: 0,
    /** When the app last asked to be woken. */
    wake: undefined as number | undefined,
    get view() {
      return app.view();
    },
    get route() {
      return app.view().routes.at(-1);
    },
    /** All the words that are shown. */
    get text() {
      return wordsOf(app.view());
    },
    stat: (label: string) => app.view().play!.stats.find(([name]) => name === label)![1],

    /** Lets answers come, with the clock still, until nothing is being waited for. */
    async settle() {
      let view;
      do {
        woken = false;
        player.wake = app.update(now);
        await new Promise((resolve) => setImmediate(resolve));
        view = app.view();
      } while (woken || view.waiting);
      assertNoLeakedValue(wordsOf(view));
    },
    async send(event: AppEvent) {
      app.handle(event, now);
      await player.settle();
    },
    go: (route: string, revisit = false): Promise<void> =>
      player.send({ type: "route", route, revisit }),
    open: (name: string, text: string): Promise<void> =>
      player.send({ type: "file", name, text: Promise.resolve(text) }),

    tick: (): number | undefined => player.wake = app.update(now += TICK_MS),
    /** An event with no wait after it. */
    handle: (event: AppEvent) => app.handle(event, now),

    /** Advances the clock a tick at a time. */
    async wait(ms: number) {
      for (const end = now + ms; now < end;) {
        player.tick();
        await Promise.resolve();
      }
      await player.settle();
    },
    /** Advances the clock until the words show, or the condition holds. */
    async until(wanted: string | (() => unknown), seconds = 120) {
      const isThere = typeof wanted === "function" ? wanted : () => player.text.includes(wanted);
      for (const end = now + 1000 * seconds; !isThere(); await player.wait(KEY_GAP_MS)) {
        assert.ok(now < end, `${wanted} never came: ${player.text}`);
      }
    },
    /** Wakes the app each time that it asks, and fails unless it soon stops asking. */
    rest(seconds = 2) {
      const end = now + 1000 * seconds;
      for (let due: number | undefined = now; due !== undefined; due = app.update(now = due)) {
        assert.ok(due < end, `it never came to rest: ${player.text}`);
      }
    },
    key(name: string, phase: Phase | "typed", more: Partial<Key> = {}): Promise<void> {
      return player.send({ type: "key", key: { code: codeOf(name), name, ...more }, phase });
    },
    /** Taps keys such as `s`, `Enter`, `ctrl+n` or `Space`. */
    async press(names: string) {
      for (const word of names.split(" ")) {
        const [, ctrl, shift, name] = word.replace("Space", " ").match(
          /^(ctrl\+)?(shift\+)?(.+)$/,
        )!;
        for (const phase of ["down", "up"] as const) {
          await player.key(name, phase, { ctrl: !!ctrl, shift: !!shift });
        }
        await player.wait(KEY_GAP_MS);
      }
    },
    /** Clicks the item whose label starts so. */
    choose(label: string, by?: number): Promise<void> {
      const { menu, play } = app.view();
      const items = menu?.items ?? [...play!.offers, ...play!.commands, ...play!.moves ?? []];
      const item = items.find((it) => it.label.startsWith(label));
      assert.ok(item, `${label} is not offered: ${player.text}`);
      return player.send({ type: "choose", id: item.id, by });
    },
    async click(x: number, y: number, slip?: CellEvent["slip"]) {
      for (const phase of ["down", "up"] as const) {
        await player.send({ type: "cell", phase, x, y, slip });
      }
    },
  };
  return player;
}

/** Holds fire until the stage is decided, and waits until keys are heard again. */
export async function fireUntil(player: TestApp, words: string) {
  await player.key(" ", "down");
  await player.until(words);
  await player.key(" ", "up");
  await player.wait(1600);
}
