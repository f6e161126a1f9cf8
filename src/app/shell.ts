/** What every screen shares: the ports, the settings, the stack of screens and the time. */
import { SOUNDS } from "../../assets/sounds.ts";
import type { Size } from "../core/grid.ts";
import { plain } from "../core/problem.ts";
import { MAX_VOLUME, type Settings } from "./files/settings.ts";
import type { Segment } from "./files/replay.ts";
import type { Audience } from "./game.ts";
import type { Ports, Stored } from "./ports.ts";
import type { Screen } from "./screen.ts";

export type SoundName = keyof typeof SOUNDS;

/** What the command line or the address asks of every game in this run. */
export interface Flags {
  debug?: boolean;
  /** The stages that a game's own debug keys have chosen. */
  debugOn?: "debug stages" | "regular stages";
  mute?: boolean;
  seed?: number;
  field?: Size;
}

export interface Shell {
  ports: Ports;
  flags: Flags;
  settings: Settings;
  /** The front end's clock at the latest call, in milliseconds. */
  now: number;
  /** Counts the events handled, so that what only an event can change is worked out once. */
  events: number;
  /** Whether the keyboard tells releases. */
  releases: boolean;
  /** Bottom first. */
  stack: Screen[];
  notices: { text: string; until: number }[];
  /** Keys do nothing until then. */
  deafUntil: number;
  /** Answers that have come, to be acted on at the next update. */
  inbox: (() => void)[];
  /** Saves that storage refused, by name. They can be continued until the program closes. */
  stranded: Map<string, Stored>;
  /** All the play of this run, by game, kept only for `--record`. */
  recorded: Map<string, Segment[]>;
  /** Goes to an address, such as `/menu/castle`. */
  go(route: string): void;
}

/** A screen that appears by itself ignores keys this long, so that firing doesn't dismiss it. */
const DEAF_MS = 500;
const NOTICE_MS = 2500;
const NOTICE_MS_PER_LETTER = 45;
const MAX_NOTICES = 3;

export function push(shell: Shell, screen: Screen): void {
  shell.stack.at(-1)?.blur?.();
  shell.stack.push(screen);
}

/** Closes a screen, and any over it. */
export function close(shell: Shell, screen: Screen | undefined): void {
  while (shell.stack.includes(screen!)) shell.stack.pop()!.close?.();
}

/** Closes every screen and shows this one. */
export function replaceAll(shell: Shell, screen: Screen): void {
  close(shell, shell.stack[0]);
  shell.stack.push(screen);
}

/** Acts on a promise's value at the next update, unless `owner` has closed by then. */
export function whenReady<T>(
  shell: Shell,
  owner: Screen,
  promise: Promise<T>,
  then: (value: T) => void,
  otherwise: (error: unknown) => void,
): void {
  const deliver = (act: () => void) => {
    shell.inbox.push(() => shell.stack.includes(owner) && act());
    shell.ports.wake();
  };
  promise.then((value) => deliver(() => then(value)), (error) => deliver(() => otherwise(error)));
}

/** Shows a sentence for long enough to read it. */
export function say(shell: Shell, sentence: string): void {
  const text = plain(sentence);
  const until = shell.now + NOTICE_MS + text.length * NOTICE_MS_PER_LETTER;
  shell.notices = [...shell.notices.filter((it) => it.text !== text), { text, until }]
    .slice(-MAX_NOTICES);
}

/** For the parts of a view that only the player can change, which a frame needn't make again. */
export function betweenEvents<T>(shell: Shell, make: () => T): () => T {
  let made: { events: number; value: T } | undefined;
  return () => {
    if (made?.events !== shell.events) made = { events: shell.events, value: make() };
    return made.value;
  };
}

export function ignoreKeysBriefly(shell: Shell): void {
  shell.deafUntil = shell.now + DEAF_MS;
}

export function isMuted(shell: Shell): boolean {
  return shell.flags.mute || !shell.settings.sound;
}

/** From 0 to 1. The ear hears ratios, so the steps of a setting are squared. */
export function volumeOf(shell: Shell, kind: "music" | "effects"): number {
  return isMuted(shell) ? 0 : (shell.settings[kind] / MAX_VOLUME) ** 2;
}

export function sound(shell: Shell, name: SoundName): void {
  const volume = volumeOf(shell, "effects");
  if (volume > 0) shell.ports.speaker.play(SOUNDS[name], volume);
}

export function audienceOf(shell: Shell): Audience {
  return { hear: (name) => sound(shell, name), calm: shell.ports.browser?.calm() ?? false };
}
