/**
 * The computer player's aim. The aliens march regularly, so it simulates the march to see where a
 * target will be.
 */
import type { Point } from "../../core/grid.ts";
import { covers, GUN, SPRITE } from "./field.ts";
import { alienAt, lowestAliens, march, removeAlien } from "./formation.ts";
import { MODES } from "./modes.ts";
import { SHIP_PACE } from "./ship.ts";
import type { Alien, InvadersState, Laser } from "./state.ts";
import { marchTicks } from "./waves.ts";

/** The most ticks that the computer will plan to wait before firing. */
const PATIENCE = 120;

/** A lower alien is preferred. Each row lower is worth this many ticks of extra delay. */
const TICKS_PER_ROW = 12;

/** Where the ship should be for its next shot. */
export interface Aim {
  /** The column for the ship's left edge. */
  x: number;
  /** The tick to fire in; 1 is the next. */
  tick: number;
}

/** The game as it will be after so many ticks, if only the aliens move. */
type Forecast = (ticks: number) => InvadersState;

/**
 * Chooses the next shot: the one that would hit soonest, with a preference for the lowest aliens.
 */
export function takeAim(state: InvadersState): Aim | undefined {
  const plan = { ...state, formation: { ...state.formation, rows: [...state.formation.rows] } };
  const forecast = forecastOf(plan);
  let ready = Math.max(1, state.ship.reload);
  if (state.laser) {
    const { ticks, victim } = followLaser(forecast, state.laser);
    ready = Math.max(ready, ticks + 1);
    if (victim) removeAlien(forecast(ticks), victim);
  }

  const sheltered = new Set(state.bunkers.map((cell) => cell.x));
  let best: Aim | undefined;
  let lowestCost = Infinity;
  for (const alien of lowestAliens(plan)) {
    for (let tick = ready; tick < ready + PATIENCE; tick++) {
      const target = lead(forecast, alien, tick);
      const cost = target.ticks - alien.y * TICKS_PER_ROW;
      if (cost >= lowestCost) break;
      const x = nearestStand(state, target, sheltered);
      if (x === undefined || ticksToReach(state, x) > tick) continue;
      best = { x, tick };
      lowestCost = cost;
    }
  }
  return best;
}

/**
 * Makes a forecast from `state`. All its future states share `state.formation.rows`, so removing an
 * alien from one removes it from all.
 */
function forecastOf(state: InvadersState): Forecast {
  const { fallTicks } = MODES[state.mode];
  const [first, gap] = state.mode === "arcade"
    ? [Math.max(1, state.timers.march), marchTicks(state)]
    : [fallTicks - state.tick % fallTicks, fallTicks];
  const afterSteps = [state];
  return (ticks) => {
    const steps = ticks < first ? 0 : 1 + Math.floor((ticks - first) / gap);
    while (afterSteps.length <= steps) {
      const last = afterSteps.at(-1)!;
      const next = { ...last, formation: { ...last.formation } };
      march(next);
      afterSteps.push(next);
    }
    return afterSteps[steps];
  };
}

/** When the laser in flight will end, and the alien that it will have hit, if any. */
function followLaser(forecast: Forecast, laser: Laser): { ticks: number; victim?: Alien } {
  const { climbTicks } = MODES[forecast(0).mode];
  for (let ticks = 1;; ticks++) {
    const cell = { x: laser.x, y: laser.y - Math.floor((laser.age + ticks) / climbTicks) };
    if (cell.y < 0) return { ticks: ticks - 1 };
    for (const moment of [ticks - 1, ticks]) {
      const victim = alienAt(forecast(moment), cell);
      if (victim) return { ticks: moment, victim };
    }
  }
}

/**
 * Where the alien will be, and after how many ticks, when a laser fired in `tick` reaches its
 * bottom row.
 */
function lead(forecast: Forecast, alien: Alien, tick: number): Point & { ticks: number } {
  const { formation: now, ship, mode } = forecast(0);
  for (let row = ship.y - 1, ticks = tick - 1;; row--, ticks += MODES[mode].climbTicks) {
    const { formation } = forecast(ticks);
    const y = alien.y + formation.y - now.y;
    if (row < y + SPRITE.height) return { x: alien.x + formation.x - now.x, y, ticks };
  }
}

/**
 * The nearest column for the ship that puts its gun under the target, with no bunker in the way.
 */
function nearestStand(
  { ship, field }: InvadersState,
  target: Point,
  sheltered: ReadonlySet<number>,
): number | undefined {
  let nearest: number | undefined;
  for (let x = target.x - GUN; covers(target, SPRITE, { x: x + GUN, y: target.y }); x++) {
    if (x < 0 || x > field.width - SPRITE.width || sheltered.has(x + GUN)) continue;
    if (nearest === undefined || Math.abs(x - ship.x) < Math.abs(nearest - ship.x)) nearest = x;
  }
  return nearest;
}

function ticksToReach({ ship }: InvadersState, x: number): number {
  const steps = Math.abs(x - ship.x);
  return steps && Math.max(1, ship.stride.rest) + (steps - 1) * SHIP_PACE.gap;
}
