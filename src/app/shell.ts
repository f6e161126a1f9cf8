/** The state that every screen shares. */
import type { Size } from "../core/grid.ts";
import type { Timeline } from "../core/timeline.ts";
import type { Devices } from "./devices.ts";
import type { Notice } from "./notices.ts";
import type { Ports, Stored } from "./ports.ts";
import type { Screen } from "./screen.ts";
import type { Graphics, Settings } from "./settings.ts";

/** What the command line or the address asks of every game in this run. */
export interface Flags {
  debug?: boolean;
  /** The stages that a game's own debug keys have chosen. */
  debugOn?: "debug stages" | "regular stages";
  mute?: boolean;
  /** What `--graphics` said. It applies until the player changes Graphics in Options. */
  graphics?: Graphics;
  seed?: number;
  field?: Size;
}

/** Something that must load before the next screen can show. */
export interface Loading {
  /** Set if the loading is so short that keys typed meanwhile should be kept for the next menu. */
  isBrief?: boolean;
  /** Settles once it has loaded or failed. */
  done?: Promise<void>;
  /** What its dialog says, if the work is something other than opening a game. */
  task?: { title: string; onCancel?(): void };
  /** Set during long work, which stops between its steps so that the screen can be drawn. */
  job?: { startedAt: number; done: number; resume(): void };
}

export interface Shell {
  ports: Ports;
  flags: Flags;
  settings: Settings;
  /** The stored settings when they were last read or written here. */
  settingsText?: string;
  /** The front end's clock at the latest call, in milliseconds. */
  now: number;
  /** Whether the keyboard reports releases. */
  releases: boolean;
  devices: Devices;
  /** The character at each position of the keyboard, as far as it is known. */
  layout: Map<string, string>;
  /** The open screens, bottom first. */
  stack: Screen[];
  /** While this is set, the top screen stands still and takes no input. */
  loading?: Loading;
  notices: Notice[];
  /** Opens a file of any kind that a player brings in. */
  takeFile(name: string, text: Promise<string>): void;
  /**
   * The bin file of something that is being replaced right now. It must not be deleted to make room
   * for its replacement.
   */
  beingDisplaced?: string;
  /** Opens the screens of an address, in place of all that are open. */
  followRoute(route: string): void;
  /** Games and progress that storage refused, by name. They last until the program closes. */
  unstored: Map<string, Stored>;
  /** All the play of this run, by game, kept only for `--record`. */
  recorded: Map<string, { id: string; timeline: Timeline<unknown> }[]>;
}

/** Acts on a promise's result and redraws, unless the screen that asked has closed by then. */
export function whenReady<T>(
  { stack, ports }: Pick<Shell, "stack" | "ports">,
  owner: Screen,
  promise: Promise<T>,
  onValue: (value: T) => void,
  onError: (error: unknown) => void,
): void {
  promise.then(
    (value) => stack.includes(owner) && onValue(value),
    (error) => stack.includes(owner) && onError(error),
  ).finally(ports.wake);
}
