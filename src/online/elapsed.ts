/**
 * The milliseconds between two readings of the clock. The difference is absolute, so that timeouts
 * still pass if the system clock is set back.
 */
export function elapsed(from: number, now: number): number {
  return Math.abs(now - from);
}
