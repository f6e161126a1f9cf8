/** Arcade mode's saucer, which crosses above the aliens now and then. */
import { TICKS_PER_SECOND } from "../../core/clock.ts";
import { DX } from "../../core/grid.ts";
import { pick, roll } from "../../core/random.ts";
import { HEADINGS, SAUCER } from "./field.ts";
import { livingAliens } from "./formation.ts";
import type { InvadersEvent, InvadersState } from "./state.ts";

/** What a hit may score; each entry is as likely as the next. */
export const SAUCER_POINTS: readonly number[] = [50, 50, 100, 100, 100, 150, 150, 300];

/** The shortest wait for a saucer. A random time of up to `EXTRA_WAIT` is added. */
export const SAUCER_WAIT = 14 * TICKS_PER_SECOND;
const EXTRA_WAIT = 8 * TICKS_PER_SECOND;

/** Ticks for the saucer to move one column. */
const CROSS_TICKS = 5;

/**
 * No saucer appears when fewer aliens than this are left, so that a player can't keep the last
 * alien alive to collect saucers.
 */
const LEAST_ALIENS = 8;

export function moveSaucer(state: InvadersState, events: InvadersEvent[]): void {
  const { saucer, timers } = state;
  const farSide = state.field.width - SAUCER.width;
  if (saucer) {
    if (state.tick % CROSS_TICKS === 0) saucer.x += DX[saucer.heading];
    if (saucer.x < 0 || saucer.x > farSide) state.saucer = null;
  } else if (--timers.saucer <= 0) {
    timers.saucer = SAUCER_WAIT + roll(state, EXTRA_WAIT);
    if (livingAliens(state).length < LEAST_ALIENS) return;
    const heading = pick(state, HEADINGS);
    state.saucer = { x: heading === "right" ? 0 : farSide, y: 0, heading };
    events.push({ type: "saucer-appeared" });
  }
}
