/** A stage file counts time in ticks. The editor shows it, and takes it, in seconds. */
import { TICKS_PER_SECOND } from "../../core/clock.ts";

/** The keys of a stage and of a wave that hold a time. */
export const TIME_KEYS: readonly string[] = ["spawn_every", "powerup_req", "par", "delay"];

/** Two decimal places are enough to get the same ticks back. */
export function formatSeconds(ticks: number): string {
  return `${Number((ticks / TICKS_PER_SECOND).toFixed(2))} s`;
}

/** The ticks in `90`, `2.5 s`, `2,5` or `1:30`. Undefined if it is no time. */
export function parseSeconds(typed: string): number | undefined {
  const match = typed.trim().match(/^(?:(\d+):)?(\d*[.,]?\d+) ?(s|secs?|seconds?)?$/i);
  if (!match) return undefined;
  const [, minutes = 0, seconds] = match;
  return Math.round((60 * Number(minutes) + Number(seconds.replace(",", "."))) * TICKS_PER_SECOND);
}
