/**
 * When to draw next. Waking costs more than ticking does, and cells move too coarsely to show every
 * tick, so a frame takes two. But the first tick after any input is shown as soon as it falls due.
 */
import { TICK_MS } from "../src/core/clock.ts";

export interface Pace {
  /** When the app last asked to be woken. While that stays the same, no tick has passed. */
  due?: number;
  /** Whether there has been input since the last frame. */
  answering?: boolean;
}

/** Called once a frame, with the time at which the app now asks to be woken. */
export function nextFrame(pace: Pace, due: number | undefined, now: number): number | undefined {
  const unanswered = pace.answering && due === pace.due;
  pace.due = due;
  pace.answering = false;
  const animating = due !== undefined && due - now <= TICK_MS;
  return animating && !unanswered ? due + TICK_MS : due;
}
