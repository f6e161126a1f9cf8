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

/** With `cruise`, a direction stays on until another, or `stop`, is pressed. */
export function strike(
  hands: Hands,
  control: Control,
  { code, phase, typed }: Pick<Stroke, "code" | "phase" | "typed">,
  now: number,
  cruise: boolean,
): void {
  const dropDirections = () => hands.holds = hands.holds.filter((it) => !isDirection(it.button));
  hands.holds = hands.holds.filter((hold) => now <= hold.until + JITTER_MS);
  if (control === "stop") {
    if (phase === "down") dropDirections();
    return;
  }
  const steers = isDirection(control);
  const hold = hands.holds.find((it) => it.button === control && it.code === code);

  if (steers && cruise) {
    if (phase === "up" || hold) return;
    dropDirections().push({ button: control, code, until: Infinity });
    hands.pressed.push(control);
  } else if (phase === "up") {
    hands.holds = hands.holds.filter((it) => it !== hold);
  } else if (!typed) {
    if (!hold) hands.holds.push({ button: control, code, until: Infinity });
    if (phase === "down") hands.pressed.push(control);
  } else if (hold) {
    hold.until = Math.max(hold.until, now + HOLD_MS);
  } else {
    if (steers) dropDirections();
    if (phase === "down") hands.pressed.push(control);
    else hands.holds.push({ button: control, code, until: now + HOLD_MS });
  }

  if (typed && control === "fire") {
    for (const it of hands.holds) {
      if (isDirection(it.button) && now <= it.until) it.until = Math.max(it.until, now + FIRING_MS);
    }
  }
}

/** The input for a tick. Each press is given once. */
export function takeInput(hands: Hands, now: number): Input {
  const held = hands.holds.filter((hold) => now <= hold.until).map((hold) => hold.button);
  return { held, pressed: hands.pressed.splice(0) };
}
