/**
 * Tells a held key's repeats from taps, in a terminal that sends both alike. A held key is one
 * press, a pause, and then repeats at a steady interval that differs from keyboard to keyboard:
 * 25 to 40 ms on most, and 83 ms on a Mac. The interval is learned from the first hold.
 */

/** No finger strikes one key twice as fast as this, so it is a repeat on any keyboard. */
const FASTEST_TAP_MS = 60;
/** The longest interval that is learned. */
export const SLOWEST_REPEAT_MS = 135;
/** Gaps that differ by no more than this are steadier than a finger's. */
const STEADY_MS = 15;
/** How much later than the interval a repeat may come. */
const LATE_MS = 25;
/** The longest that a keyboard waits before it repeats. */
const LONGEST_PAUSE_MS = 1100;
/** How many steady gaps show a hold. Fewer will do after a press and a pause. */
const STEADY_GAPS = { afterPause: 2, otherwise: 4 };

export interface Repeats {
  /** The keyboard's interval in milliseconds, or 0 until it is known. */
  interval: number;
  /** The latest key, and when it came. */
  code?: string;
  time: number;
  /** The latest gaps of the present run, which is one key coming again and again quickly. */
  gaps: number[];
  /**
   * Whether this run of keys may be a hold: it came after a press and a pause, or its gaps have
   * been steady.
   */
  mayBeHold: boolean;
}

export function newRepeats(): Repeats {
  return { interval: 0, time: 0, gaps: [], mayBeHold: false };
}

/** Takes each typed key in turn, and says whether it is a repeat. */
export function isRepeat(repeats: Repeats, code: string, now: number): boolean {
  const gap = code === repeats.code ? now - repeats.time : Infinity;
  repeats.code = code;
  repeats.time = now;
  if (gap > SLOWEST_REPEAT_MS + LATE_MS) {
    repeats.gaps = [];
    repeats.mayBeHold = gap <= LONGEST_PAUSE_MS;
    return false;
  }
  learnInterval(repeats, gap);
  return gap <= FASTEST_TAP_MS || repeats.mayBeHold && gap <= repeats.interval + LATE_MS;
}

function learnInterval(repeats: Repeats, gap: number): void {
  const needed = repeats.mayBeHold ? STEADY_GAPS.afterPause : STEADY_GAPS.otherwise;
  repeats.gaps = [...repeats.gaps, gap].slice(-needed);
  const longest = Math.max(...repeats.gaps);
  const isSteady = longest - Math.min(...repeats.gaps) <= STEADY_MS;
  // A slow link can deliver several repeats at once. Those gaps say nothing about the keyboard's
  // interval.
  const isInRange = longest > STEADY_MS && longest <= SLOWEST_REPEAT_MS;
  if (repeats.gaps.length < needed || !isSteady || !isInRange) return;
  repeats.interval = longest;
  repeats.mayBeHold = true;
}
