/** Arcade mode's waves: where each starts, how fast it marches and how often it fires. */
import { pick, roll } from "../../core/random.ts";
import { BUNKER_ROWS, parseBunkers, trampleBunkers } from "./bunkers.ts";
import { livingAliens, march, newFormation } from "./formation.ts";
import { MODES } from "./modes.ts";
import { SAUCER_WAIT } from "./saucer.ts";
import { fireShot, SHOT_KINDS } from "./shots.ts";
import type { InvadersEvent, InvadersState } from "./state.ts";

export const MAX_WAVE = 9999;

/** Ticks without alien fire, at the start of a wave and after the ship is hit. */
export const TRUCE_TICKS = 90;

const COLUMNS = 11;
const ROWS = 5;

/** The first wave's top left cell: centred, with room above it for the saucer. */
const START = { x: 11, y: 4 };

/** Each wave starts one drop lower than the last. Waves after this one start no lower. */
const LOWEST_WAVE = 5;

/** Ticks from clearing a wave to the next one's arrival. */
const BREATHER_TICKS = 120;

/** Ticks between the formation's steps while all its aliens are alive. */
const WHOLE_MARCH_TICKS = 32;

/** Ticks between the steps of the last alien, by wave. The last figure holds from there on. */
const LAST_MARCH_TICKS = [5, 4, 4, 3];

/**
 * The shortest time between the aliens' shots, in ticks. It starts at `first`, and falls by
 * `perWave` with each wave until it reaches `least`.
 */
const FIRE_TICKS = { first: 60, perWave: 8, least: 12 };

export function startWave(state: InvadersState): void {
  const y = START.y + (Math.min(state.wave, LOWEST_WAVE) - 1) * MODES.arcade.drop;
  state.formation = newFormation({ x: START.x, y }, COLUMNS, ROWS);
  state.heading = "right";
  state.bunkers = parseBunkers(BUNKER_ROWS);
  state.timers = { march: marchTicks(state), fire: TRUCE_TICKS, saucer: SAUCER_WAIT, breather: 0 };
}

/** Whether the latest tick cleared a wave. */
export function justCleared(state: InvadersState): boolean {
  return state.timers.breather === BREATHER_TICKS;
}

export function endWave(state: InvadersState, events: InvadersEvent[]): void {
  state.wave = Math.min(state.wave + 1, MAX_WAVE);
  state.shots = [];
  state.timers.breather = BREATHER_TICKS;
  events.push({ type: "wave-cleared" });
}

/** Ticks between the aliens' steps. The march speeds up as aliens are destroyed. */
export function marchTicks(state: InvadersState): number {
  const last = LAST_MARCH_TICKS[Math.min(state.wave, LAST_MARCH_TICKS.length) - 1];
  const others = Math.max(0, livingAliens(state).length - 1);
  return last + Math.floor((WHOLE_MARCH_TICKS - last) * others / (COLUMNS * ROWS - 1));
}

/** Marches the wave when its step is due; between waves, waits for the next. */
export function moveWave(state: InvadersState, events: InvadersEvent[]): void {
  const { timers } = state;
  if (timers.fire > 0) timers.fire--;
  if (timers.breather > 0) {
    if (--timers.breather === 0) startWave(state);
  } else if (--timers.march <= 0) {
    timers.march = marchTicks(state);
    events.push({ type: "marched", note: state.formation.note });
    march(state);
    trampleBunkers(state);
  }
}

export function fireWhenDue(state: InvadersState, events: InvadersEvent[]): void {
  if (state.timers.fire > 0) return;
  const { first, perWave, least } = FIRE_TICKS;
  const ticks = Math.max(least, first - (state.wave - 1) * perWave);
  state.timers.fire = ticks + roll(state, ticks);
  fireShot(state, pick(state, SHOT_KINDS), events);
}
