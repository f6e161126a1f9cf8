/** Keeps a result on the screen while the player is still playing from habit. */
import type { KeyPress } from "../events.ts";
import { READING_MS } from "../keys/tap_guard.ts";
import type { Item } from "../screen.ts";
import type { Control } from "../settings.ts";

/** Once it has been read, a result goes on ignoring play keys until none has come for this long. */
const LET_GO_MS = 500;

export interface ResultGuard {
  until: number;
  /** Absent until a result has come. */
  shownAt?: number;
}

export function guardResult(now: number): ResultGuard {
  return { until: now + READING_MS, shownAt: now };
}

/** Whether to ignore a play key that is pressed at `now`. */
export function ignoresPlayKey(guard: ResultGuard, now: number): boolean {
  if (now >= guard.until) return false;
  guard.until = Math.max(guard.until, now + LET_GO_MS);
  return true;
}

/**
 * Handles a play key while a result shows, and returns whether it used the key. At a final result,
 * respawn chooses the offer. A pad has no Enter, so its fire button chooses the offer too.
 */
export function takeKeyAtResult(
  { guard, isFinal, offer }: { guard: ResultGuard; isFinal: boolean; offer?: Item },
  { phase, pad, typed }: KeyPress,
  control: Control,
  now: number,
): boolean {
  // A key that is simply still held is ignored without restarting the guard's wait. In a terminal
  // with no releases it does restart the wait, because a late repeat there would look like a press.
  if (phase === "repeat" && !typed) return true;
  if (phase === "up" || ignoresPlayKey(guard, now)) return true;
  const takesOffer = isFinal
    ? control === "respawn" || control === "fire" && pad && !pad.touch
    : control === "fire" && pad;
  if (takesOffer && phase === "down") offer?.run(1);
  // Any other key is passed on, since it may be an offer's shortcut. A pad's button is not, since
  // it would act as Enter or Escape.
  return Boolean(takesOffer || pad);
}
