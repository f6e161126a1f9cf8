/**
 * Turns one player's key strokes into each tick's input. Most terminals send no releases: a held
 * key is one press, a pause, then repeats, and any other key ends the repeats for good. There, a
 * hold is inferred from the repeats.
 */
import { isDirection } from "../../core/grid.ts";
import type { Button, Input } from "../../core/input.ts";
import type { Control } from "./bindings.ts";
import type { Stroke } from "./stroke.ts";

/** A hold outlasts its latest repeat by this. With a tick on top, it stops within 120 ms. */
const HOLD_MS = 100;
/** A hold that lapsed no longer ago than this was only a late packet, and resumes. */
const JITTER_MS = 60;
/** Firing ends a direction's repeats, so each shot carries the hold on by this. */
const FIRING_MS = 400;

interface Hold {
  button: Button;
  /** The key that holds it. Alone, a player has two for each button. */
  code: string;
  /** When an inferred hold ends. Infinity if a release or a stop will end it. */
  until: number;
}

export interface Hands {
  /** Oldest first. It may include holds that have just lapsed. */
  holds: Hold[];
  pressed: Button[];
}

export function newHands(): Hands {
  return { holds: [], pressed: [] };
}

type Touch = Pick<Stroke, "code" | "phase" | "typed">;

/** With `cruise`, a direction stays on until another, or `stop`, is pressed. */
export function strike(
  hands: Hands,
  control: Control,
  touch: Touch,
  now: number,
  cruise: boolean,
): void {
  hands.holds = hands.holds.filter((hold) => now <= hold.until + JITTER_MS);
  if (control === "stop") {
    if (touch.phase === "down") dropDirections(hands);
  } else if (cruise && isDirection(control)) steerCruise(hands, control, touch);
  else if (touch.typed) inferHold(hands, control, touch, now);
  else followKey(hands, control, touch);
}

function holdOf({ holds }: Hands, button: Button, code: string): Hold | undefined {
  return holds.find((hold) => hold.button === button && hold.code === code);
}

function dropDirections(hands: Hands): void {
  hands.holds = hands.holds.filter((hold) => !isDirection(hold.button));
}

function steerCruise(hands: Hands, button: Button, { code, phase }: Touch): void {
  if (phase === "up" || holdOf(hands, button, code)) return;
  dropDirections(hands);
  hands.holds.push({ button, code, until: Infinity });
  hands.pressed.push(button);
}

/** For a keyboard that tells its releases. */
function followKey(hands: Hands, button: Button, { code, phase }: Touch): void {
  const hold = holdOf(hands, button, code);
  if (phase === "up") hands.holds = hands.holds.filter((it) => it !== hold);
  else if (!hold) hands.holds.push({ button, code, until: Infinity });
  if (phase === "down") hands.pressed.push(button);
}

function inferHold(hands: Hands, button: Button, { code, phase }: Touch, now: number): void {
  const extend = (hold: Hold, ms: number) => hold.until = Math.max(hold.until, now + ms);
  const hold = holdOf(hands, button, code);
  if (!hold && isDirection(button)) dropDirections(hands);
  if (hold) extend(hold, HOLD_MS);
  else if (phase === "down") hands.pressed.push(button);
  else hands.holds.push({ button, code, until: now + HOLD_MS });

  if (button !== "fire") return;
  for (const it of hands.holds) {
    if (isDirection(it.button) && now <= it.until) extend(it, FIRING_MS);
  }
}

/** The input for a tick. Each press is given once. */
export function takeInput(hands: Hands, now: number): Input {
  const held = hands.holds.filter((hold) => now <= hold.until).map((hold) => hold.button);
  return { held, pressed: hands.pressed.splice(0) };
}
