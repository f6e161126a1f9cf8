/** Says what a whole sequence means. One that isn't known is dropped. */
import type { AppEvent, Key, Phase } from "../../src/app/events.ts";
import { codeOf, isCharacter } from "../../src/app/keys/key_press.ts";
import { type KitEvent, kitEventOf } from "../kit.ts";
import { PROBE_ROW } from "../output/width_probe.ts";
import { grantsReleases, parseKitty } from "./kitty.ts";
import { createKeyFinder } from "./layouts.ts";
import { pastedText } from "./sequences.ts";

/** The left button, from 0 at the top left: in cells, unless pixels were asked for. */
export interface MouseEvent {
  type: "mouse";
  phase: "down" | "drag" | "up";
  x: number;
  y: number;
}

/** The terminal's answer to the width probe. */
interface ProbeEvent {
  type: "probe";
  column: number;
}

export type TerminalEvent = AppEvent | MouseEvent | ProbeEvent;

/** By terminal-kit's names. tmux sends keypad Enter as Ctrl+J. */
const KEYS: Record<string, Partial<Key> & Pick<Key, "name">> = {
  UP: { name: "ArrowUp" },
  DOWN: { name: "ArrowDown" },
  LEFT: { name: "ArrowLeft" },
  RIGHT: { name: "ArrowRight" },
  ENTER: { name: "Enter" },
  KP_ENTER: { name: "Enter", code: "NumpadEnter" },
  CTRL_J: { name: "Enter", code: "NumpadEnter" },
  ESCAPE: { name: "Escape" },
  TAB: { name: "Tab" },
  SHIFT_TAB: { name: "Tab", shift: true },
  HOME: { name: "Home" },
  END: { name: "End" },
  BACKSPACE: { name: "Backspace" },
  F1: { name: "F1" },
  // The wheel steps through a menu.
  MOUSE_WHEEL_UP: { name: "ArrowUp", code: "WheelUp" },
  MOUSE_WHEEL_DOWN: { name: "ArrowDown", code: "WheelDown" },
};

const MOUSE_PHASES: Record<string, MouseEvent["phase"]> = {
  MOUSE_LEFT_BUTTON_PRESSED: "down",
  MOUSE_DRAG: "drag",
  MOUSE_LEFT_BUTTON_RELEASED: "up",
  // An old-style report doesn't say which button.
  MOUSE_BUTTON_RELEASED: "up",
};

/** terminal-kit's table for xterm lacks it. */
const LINUX_CONSOLE_F1 = "\x1b[[A";

/** What the keypad types, by the letter that follows `ESC O`. terminal-kit knows only a few. */
const KEYPAD = { letters: "jklmnopqrstuvwxyX", characters: "*+,-./0123456789=" };

function keypadCharacter(sequence: string): string | undefined {
  if (sequence.length !== 3 || !sequence.startsWith("\x1bO")) return undefined;
  return KEYPAD.characters[KEYPAD.letters.indexOf(sequence[2])];
}

function typed(key: Partial<Key> & Pick<Key, "name">): TerminalEvent {
  return { type: "key", key: { code: codeOf(key.name), ...key }, phase: "typed" };
}

/** What follows Escape in a key with Alt, a function key, or an arrow with a modifier. */
const SPARE_KEY = /^(?:.|O[A-Z]|\[[\d;]+[~A-DFHPQS])$/;

function namedEventOf({ name, x, y, left }: KitEvent): TerminalEvent | undefined {
  if (KEYS[name]) return typed(KEYS[name]);
  if (/^CTRL_[A-Z]$/.test(name)) return typed({ name: name.at(-1)!.toLowerCase(), ctrl: true });
  if (name === "FOCUS_OUT") return { type: "blur" };
  if (name === "CURSOR_LOCATION" && y === PROBE_ROW) return { type: "probe", column: x };
  const phase = MOUSE_PHASES[name];
  if (phase && (phase !== "drag" || left)) return { type: "mouse", phase, x: x - 1, y: y - 1 };
}

export function createDecoder(): (sequence: string) => TerminalEvent[] {
  const findKey = createKeyFinder();
  let sendsReleases = false;
  /** The latest character key to go down, until it comes up. Only that key can be repeating. */
  let heldCode: string | undefined;

  /** What any terminal may send, with or without the kitty protocol. */
  function plainEventOf(sequence: string): TerminalEvent | undefined {
    const text = pastedText(sequence);
    if (text !== undefined) return { type: "paste", text };
    if (sequence === LINUX_CONSOLE_F1) return typed(KEYS.F1);
    const onKeypad = keypadCharacter(sequence);
    if (onKeypad) return typed({ name: onKeypad });
    if (/^\P{Cc}$/u.test(sequence)) {
      return typed({ name: sequence, code: findKey(sequence), shift: /\p{Lu}/u.test(sequence) });
    }
    const named = kitEventOf(sequence);
    const spare = SPARE_KEY.test(sequence.slice(1)) ? { type: "spare-key" as const } : undefined;
    return (named && namedEventOf(named)) ?? spare;
  }

  /**
   * VS Code's terminal doesn't mark the repeats of a character. So a second press with no release
   * in between counts as a repeat.
   */
  function phaseOf(key: Key, stated: Phase = "down"): Phase {
    if (key.code !== heldCode) {
      if (stated !== "up") heldCode = isCharacter(key) ? key.code : undefined;
      return stated;
    }
    if (stated !== "up") return "repeat";
    heldCode = undefined;
    return "up";
  }

  return (sequence) => {
    const kitty = parseKitty(sequence, findKey);
    const events: TerminalEvent[] = [];
    if (!sendsReleases && (grantsReleases(sequence) || kitty?.phase)) {
      sendsReleases = true;
      events.push({ type: "releases" });
    }
    const event: TerminalEvent | undefined = kitty
      ? {
        type: "key",
        key: kitty.key,
        phase: sendsReleases ? phaseOf(kitty.key, kitty.phase) : "typed",
      }
      : plainEventOf(sequence);
    // The held key's release will go to another window.
    if (event?.type === "blur") heldCode = undefined;
    return event ? [...events, event] : events;
  };
}
