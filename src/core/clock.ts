/** The 60 Hz clock that turns a front end's milliseconds into a game's ticks. */

export const TICKS_PER_SECOND = 60;
export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** A longer gap is a stall. Its time is dropped, so that the game never races to catch up. */
const STALL_MS = 100;

export interface Clock {
  /** When the latest tick fell due, in milliseconds; undefined while the clock is stopped. */
  last?: number;
}

/**
 * Calls `tick` once for each tick that is due, and returns the time at which the next is due. If
 * `tick` returns false, the clock stops and the result is undefined.
 */
export function runClock(clock: Clock, now: number, tick: () => boolean): number | undefined {
  for (let due = takeTicks(clock, now); due > 0; due--) {
    if (!tick()) return stopClock(clock);
  }
  return clock.last! + TICK_MS;
}

/** Returns undefined, which a caller can pass on to say that no tick is due. */
export function stopClock(clock: Clock): undefined {
  clock.last = undefined;
}

/** How many ticks have fallen due by `now`. A stopped clock starts. */
export function takeTicks(clock: Clock, now: number): number {
  clock.last ??= now;
  if (now - clock.last > STALL_MS) clock.last = now - TICK_MS;
  const ticks = Math.max(0, Math.floor((now - clock.last) / TICK_MS + 1e-6));
  clock.last += ticks * TICK_MS;
  return ticks;
}

/** How far `now` is from the latest tick to the next, from 0 to 1. */
export function tickFraction(clock: Clock, now: number): number {
  return clock.last === undefined ? 0 : Math.min(1, Math.max(0, now - clock.last) / TICK_MS);
}

/** Ticks as minutes and seconds, such as `1:05`. */
export function formatTicks(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
