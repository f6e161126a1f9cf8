// deno-lint-ignore-file no-control-regex
/** Says what a whole sequence means. Whatever it doesn't know means nothing. */
import { Buffer } from "node:buffer";
import type { AppEvent, Key } from "../../src/app/events.ts";
import { codeOf } from "../../src/app/keys/stroke.ts";
import { kit, kitInput } from "../kit.ts";
import { grantsReleases, parseKitty } from "./kitty.ts";

/** The left button, in cells from 0 at the top left. */
export interface MouseEvent {
  type: "mouse";
  phase: "down" | "drag" | "up";
  x: number;
  y: number;
}

export type TerminalEvent = AppEvent | MouseEvent;

/** By terminal-kit's names. tmux sends keypad Enter as Ctrl+J. */
const KEYS: Record<string, Partial<Key> & Pick<Key, "name">> = {
  UP: { name: "ArrowUp" },
  DOWN: { name: "ArrowDown" },
  LEFT: { name: "ArrowLeft" },
  RIGHT: { name: "ArrowRight" },
  ENTER: { name: "Enter" },
  KP_ENTER: { name: "Enter", code: "NumpadEnter" },
  CTRL_J: { name: "Enter", code: "NumpadEnter" },
  KP_MINUS: { name: "-" },
  KP_PLUS: { name: "+" },
  ESCAPE: { name: "Escape" },
  TAB: { name: "Tab" },
  SHIFT_TAB: { name: "Tab", shift: true },
  BACKSPACE: { name: "Backspace" },
  F1: { name: "F1" },
  MOUSE_WHEEL_UP: { name: "ArrowUp", code: "WheelUp" },
  MOUSE_WHEEL_DOWN: { name: "ArrowDown", code: "WheelDown" },
};

const MOUSE_PHASES: Record<string, MouseEvent["phase"]> = {
  MOUSE_LEFT_BUTTON_PRESSED: "down",
  MOUSE_DRAG: "drag",
  MOUSE_LEFT_BUTTON_RELEASED: "up",
};

const FOCUS_OUT = "\x1b[O";
const LINUX_CONSOLE_F1 = "\x1b[[A";
/** The forms that are safe to hand to terminal-kit: a control key, SS3, Shift+Tab, the mouse. */
const FOR_KIT = /^(?:[\0-\x1f\x7f]|\x1bO.|\x1b\[Z|\x1b\[<\d{1,3};\d{1,4};\d{1,4}[mM])$/;

let named: { name: string; x: number; y: number }[] = [];
for (const event of ["key", "mouse"]) kit.on(event, (name, { x, y }) => named.push({ name, x, y }));

/** terminal-kit's one name for a sequence. One that it doesn't know comes apart into several. */
function nameOf(sequence: string) {
  named = [];
  if (FOR_KIT.test(sequence)) kitInput.emit("data", Buffer.from(sequence));
  return named.length === 1 ? named[0] : undefined;
}

export function createDecoder(): (sequence: string) => TerminalEvent[] {
  let releases = false;
  const typed = (key: Partial<Key> & Pick<Key, "name">): TerminalEvent[] => [
    { type: "key", key: { code: codeOf(key.name), ...key }, phase: "typed" },
  ];

  return (sequence) => {
    const kitty = parseKitty(sequence);
    const events: TerminalEvent[] = [];
    if (!releases && (grantsReleases(sequence) || kitty?.phase)) {
      releases = true;
      events.push({ type: "releases" });
    }
    if (kitty) {
      events.push({
        type: "key",
        key: kitty.key,
        phase: kitty.phase ?? (releases ? "down" : "typed"),
      });
    }
    if (events.length > 0) return events;
    if (sequence === FOCUS_OUT) return [{ type: "blur" }];
    if (sequence === LINUX_CONSOLE_F1) return typed(KEYS.F1);
    if (/^\P{Cc}$/u.test(sequence)) {
      return typed({ name: sequence, shift: /\p{Lu}/u.test(sequence) });
    }

    const { name = "", x = 0, y = 0 } = nameOf(sequence) ?? {};
    if (KEYS[name]) return typed(KEYS[name]);
    if (/^CTRL_[A-Z]$/.test(name)) return typed({ name: name.at(-1)!.toLowerCase(), ctrl: true });
    const phase = MOUSE_PHASES[name];
    return phase ? [{ type: "mouse", phase, x: x - 1, y: y - 1 }] : [];
  };
}
