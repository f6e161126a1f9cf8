/** Running an action game backward for as long as a key is held. */
import { seek, stageStartAt, type Timeline } from "../../core/timeline.ts";
import type { KeyPress } from "../events.ts";

/**
 * Where no release will come, a press rewinds this long. That outlasts any keyboard's wait before
 * it repeats, so a held key never stutters.
 */
const TYPED_PRESS_MS = 700;
/** In such a terminal, a hold ends once the key has not repeated for this long. */
const TYPED_REPEAT_MS = 160;
/**
 * A rewind starts at the speed of play. After this many ticks it runs twice as fast, after as many
 * again three times as fast, and so on.
 */
const SPEED_UP_TICKS = 45;
const TOP_SPEED = 8;

export interface Rewind {
  /** When it ends. Infinity if a release will end it. */
  until: number;
  /** How many ticks it has run for. */
  ticks: number;
}

/** The rewind that is under way after a press, repeat or release of its key, if any is. */
export function pressRewind(
  rewind: Rewind | undefined,
  { phase, typed }: KeyPress,
  now: number,
): Rewind | undefined {
  // A repeat never starts a rewind, so a key that is still held from a text input or a menu does
  // nothing.
  if (phase === "up" || phase === "repeat" && !rewind) return undefined;
  const lasts = !typed ? Infinity : phase === "down" ? TYPED_PRESS_MS : TYPED_REPEAT_MS;
  return { ticks: rewind?.ticks ?? 0, until: now + lasts };
}

export function canRewind<State>(timeline: Timeline<State>): boolean {
  return timeline.position > stageStartAt(timeline, timeline.position);
}

export function speedOf({ ticks }: Rewind): number {
  return Math.min(TOP_SPEED, 1 + Math.floor(ticks / SPEED_UP_TICKS));
}

/** One tick of a rewind. It never passes the start of the stage or wave. */
export function stepBack<State>(rewind: Rewind, timeline: Timeline<State>): void {
  const { position } = timeline;
  seek(timeline, Math.max(position - speedOf(rewind), stageStartAt(timeline, position)));
  rewind.ticks++;
}
