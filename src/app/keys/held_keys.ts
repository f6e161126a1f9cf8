/**
 * Turns one player's key presses into each tick's input. Most terminals send no releases: a held
 * key is one press, a pause, then repeats, and any other key ends the repeats for good. There, a
 * hold is inferred from the repeats.
 */
import { isDirection } from "../../core/grid.ts";
import type { Button, Input } from "../../core/input.ts";
import type { KeyPress } from "../events.ts";
import type { Control } from "../settings.ts";
import { SLOWEST_REPEAT_MS } from "./repeats.ts";

/** A hold outlasts its latest repeat by at least this. */
const HOLD_MS = 100;
/** Where repeats are slow, it lasts until the next is due, and this much longer. */
const SLOW_REPEAT_MARGIN_MS = 25;
/** A key that comes this soon after its hold ended was only delayed, so the hold resumes. */
const JITTER_MS = 60;
/**
 * Pressing fire stops a held direction from repeating, so each shot extends the hold by this much.
 */
const FIRING_MS = 400;

interface Hold {
  button: Button;
  /** The key that is held. A lone player has two keys for each button. */
  code: string;
  /** When an inferred hold ends. Infinity if a release or a stop will end it. */
  until: number;
}

export interface HeldKeys {
  /** Oldest first. It may include holds that have just lapsed. */
  holds: Hold[];
  pressed: Button[];
  /** When the latest key came from a terminal without releases. */
  typedAt: number;
}

export function newHeldKeys(): HeldKeys {
  return { holds: [], pressed: [], typedAt: 0 };
}

/** With `cruise`, a direction stays on until another, or `stop`, is pressed. */
export function applyPress(
  keys: HeldKeys,
  control: Exclude<Control, "rewind">,
  press: KeyPress,
  now: number,
  cruise: boolean,
): void {
  keys.holds = keys.holds.filter((hold) => now <= hold.until + JITTER_MS);
  if (control === "stop") {
    if (press.phase === "down") dropDirections(keys);
  } else if (cruise && isDirection(control)) steerCruise(keys, control, press);
  else if (press.typed) inferHold(keys, control, press, now);
  else followKey(keys, control, press);
}

function holdOf({ holds }: HeldKeys, button: Button, code: string): Hold | undefined {
  return holds.find((hold) => hold.button === button && hold.code === code);
}

function dropDirections(keys: HeldKeys): void {
  keys.holds = keys.holds.filter((hold) => !isDirection(hold.button));
}

function steerCruise(keys: HeldKeys, button: Button, { code, phase }: KeyPress): void {
  if (phase === "up" || holdOf(keys, button, code)) return;
  dropDirections(keys);
  keys.holds.push({ button, code, until: Infinity });
  keys.pressed.push(button);
}

/** Takes a press or a release from a keyboard that reports releases. */
function followKey(keys: HeldKeys, button: Button, { code, phase }: KeyPress): void {
  const hold = holdOf(keys, button, code);
  if (phase === "up") keys.holds = keys.holds.filter((it) => it !== hold);
  else if (!hold) keys.holds.push({ button, code, until: Infinity });
  if (phase === "down") keys.pressed.push(button);
}

function inferHold(keys: HeldKeys, button: Button, { code, phase }: KeyPress, now: number): void {
  const extend = (hold: Hold, ms: number) => hold.until = Math.max(hold.until, now + ms);
  const interval = phase === "repeat" ? Math.min(now - keys.typedAt, SLOWEST_REPEAT_MS) : 0;
  const holdMs = Math.max(HOLD_MS, interval + SLOW_REPEAT_MARGIN_MS);
  keys.typedAt = now;

  const hold = holdOf(keys, button, code);
  if (!hold && isDirection(button)) dropDirections(keys);
  if (hold) extend(hold, holdMs);
  else if (phase === "down") keys.pressed.push(button);
  else keys.holds.push({ button, code, until: now + holdMs });

  if (button !== "fire") return;
  for (const it of keys.holds) {
    if (isDirection(it.button) && now <= it.until) extend(it, FIRING_MS);
  }
}

/** The input for a tick. A press is included in only one tick. */
export function takeInput(keys: HeldKeys, now: number): Input {
  const held = keys.holds.filter((hold) => now <= hold.until).map((hold) => hold.button);
  return { held, pressed: keys.pressed.splice(0) };
}
