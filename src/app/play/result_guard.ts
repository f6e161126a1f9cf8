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
 * Takes an action game's play key at a result, and says whether it used it. At a final one, respawn
 * takes the offer. A pad has no Enter, so its fire does.
 */
export function takeKeyAtResult(
  { guard, isFinal, offer }: { guard: ResultGuard; isFinal: boolean; offer?: Item },
  { phase, pad, typed }: KeyPress,
  control: Control,
  now: number,
): boolean {
  // A key or a thumb that merely rests must not keep the other keys from working. The exception is
  // a terminal with no releases, where any late repeat of a held key would look like a press.
  if (phase === "repeat" && !typed) return true;
  if (phase === "up" || ignoresPlayKey(guard, now)) return true;
  const takesOffer = isFinal
    ? control === "respawn" || control === "fire" && pad && !pad.touch
    : control === "fire" && pad;
  if (takesOffer && phase === "down") offer?.run(1);
  // Any other key may be an offer's shortcut. A pad's would be taken for Enter or Escape.
  return Boolean(takesOffer || pad);
}
