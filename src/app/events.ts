/** What a front end tells the app. */
import type { Point } from "../core/grid.ts";
import type { Button } from "../core/input.ts";
import type { Devices } from "./devices.ts";

/** A key, named as browsers name it. */
export interface Key {
  /** Its position, such as `KeyW` or `NumpadEnter`. */
  code: string;
  /** Its character, or a name such as `Enter` or `ArrowUp`. */
  name: string;
  ctrl?: boolean;
  shift?: boolean;
}

export type Phase = "down" | "repeat" | "up";

/** A control of a gamepad or of the touch pad. */
export type PadButton = Button | "pause" | "rewind";

/** One form for every key and pad event, with repeats told from presses. */
export interface KeyPress extends Key {
  phase: Phase;
  /** Whether it came from a terminal that will send no release. */
  typed?: boolean;
  /**
   * Set if it came from a gamepad or the touch pad. Its `name` is then that of the key that does
   * the same in a menu.
   */
  pad?: { player: number; button: PadButton; touch?: boolean };
}

/** Where and when a finger or a mouse's button went down, in the front end's own units. */
export interface Tap extends Point {
  /** In milliseconds, by any steady clock. */
  time: number;
  /** How far apart the two taps of a double tap may land. */
  slop: Point;
}

/** What a tap can cause. `tap` is absent if a keyboard or a screen reader caused it instead. */
export type TapEvent =
  & { tap?: Tap }
  & (
    /** An item was clicked. `by` steps an adjustable value back (-1) or on (1). */
    | { type: "choose"; id: string; by?: number }
    | CellEvent
    /** A pointer is on the time bar, from 0 at its start to 1 at its end. `held` until it lifts. */
    | { type: "seek"; fraction: number; held?: boolean }
  );

export function isTapEvent(event: AppEvent): event is TapEvent {
  return event.type === "choose" || event.type === "cell" || event.type === "seek";
}

/** A pointer on a board, in the cells of the scene as it is drawn. */
export interface CellEvent {
  type: "cell";
  phase: "down" | "drag" | "up";
  x: number;
  y: number;
  /**
   * How far a finger was from the cell's centre, from -0.5 to 0.5. It is absent for a mouse, which
   * is exact.
   */
  slip?: { x: number; y: number };
}

export interface IncomingFile {
  name: string;
  text: Promise<string>;
}

export type AppEvent =
  /** `typed` is a key from a terminal that tells neither repeats nor releases. */
  | { type: "key"; key: Key; phase: Phase | "typed" }
  /** `touch` is set for the controls drawn on a touch screen, and `tap` is then the latest touch. */
  | { type: "pad"; player: number; button: PadButton; phase: Phase; touch?: boolean; tap?: Tap }
  /** A key that is left to the browser, or that a terminal sends and Tricade has no name for. */
  | { type: "spare-key" }
  | TapEvent
  /** Focus or the mouse came to an item. */
  | { type: "select"; id: string }
  /** The whole text of the menu's text input, or of the prompt beside a board. */
  | { type: "text"; text: string }
  /** Text that was pasted into a terminal, or on the page outside an input. */
  | { type: "paste"; text: string }
  /** `revisit` is a reload or a step through the history, where no game may start by itself. */
  | { type: "route"; route: string; revisit: boolean }
  /** A save, replay, stage, pack or backup from outside. */
  | { type: "file" } & IncomingFile
  /** Several files at once, which can only be stages for a pack. */
  | { type: "files"; files: IncomingFile[] }
  /** The terminal has turned out to send key releases. */
  | { type: "releases" }
  /** Another tab has written to storage. */
  | { type: "stored" }
  /** The player has taken up another device, or has plugged one in or out. */
  | { type: "devices"; devices: Devices }
  /** The keyboard's layout, from a browser that can tell it. */
  | { type: "layout"; keys: Key[] }
  /** Keys no longer reach the app, which pauses a game. */
  | { type: "blur" }
  /** The game can't be seen, and may be closed without warning. */
  | { type: "hide" }
  | { type: "notice"; text: string };

/** A file that has been read, or the reason why it couldn't be. */
export type ReadFile = { name: string; text: string } | { name: string; error: unknown };
