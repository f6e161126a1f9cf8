/** What happens where a laser or a shot meets something. */
import { isSameCell } from "../../core/grid.ts";
import { pick } from "../../core/random.ts";
import { strikeBunker } from "./bunkers.ts";
import { covers, SAUCER, SPRITE } from "./field.ts";
import { alienAt, removeAlien } from "./formation.ts";
import { MODES } from "./modes.ts";
import { SAUCER_POINTS } from "./saucer.ts";
import type { InvadersEvent, InvadersState, Laser, Shot } from "./state.ts";
import { TRUCE_TICKS } from "./waves.ts";

export const MAX_LIVES = 99;
export const MAX_SCORE = 999_999_999;

/** Ticks for which the border shows a hit on the ship. */
export const HURT_TICKS = 18;

const EXTRA_LIFE_SCORE = 1500;

/**
 * Resolves every collision of the laser and the shots. It is called after each kind of movement, so
 * that nothing passes through anything else.
 */
export function settleHits(state: InvadersState, events: InvadersEvent[]): void {
  if (state.laser && laserStrikes(state, state.laser, events)) state.laser = null;
  for (const shot of state.shots) {
    if (covers(state.ship, SPRITE, shot)) {
      removeShot(state, shot);
      hitShip(state, events);
      if (state.shots.length === 0) return;
    } else if (strikeBunker(state, shot, events)) removeShot(state, shot);
  }
}

function laserStrikes(state: InvadersState, laser: Laser, events: InvadersEvent[]): boolean {
  const alien = alienAt(state, laser);
  if (alien) {
    const points = MODES[state.mode].points[alien.shape];
    removeAlien(state, alien);
    events.push({ type: "alien-hit", x: alien.x, y: alien.y, points });
    addPoints(state, points, events);
    return true;
  }
  if (state.mode === "classic") return false;

  const { saucer } = state;
  if (saucer && covers(saucer, SAUCER, laser)) {
    const points = pick(state, SAUCER_POINTS);
    state.saucer = null;
    events.push({ type: "saucer-hit", x: saucer.x, y: saucer.y, points });
    addPoints(state, points, events);
    return true;
  }
  const shot = state.shots.find((it) => isSameCell(it, laser));
  if (shot) {
    removeShot(state, shot);
    events.push({ type: "shots-met", x: shot.x, y: shot.y });
    return true;
  }
  return strikeBunker(state, laser, events);
}

function addPoints(state: InvadersState, points: number, events: InvadersEvent[]): void {
  const before = state.score;
  state.score = Math.min(before + points, MAX_SCORE);
  if (state.mode === "arcade" && before < EXTRA_LIFE_SCORE && state.score >= EXTRA_LIFE_SCORE) {
    state.lives = Math.min(state.lives + 1, MAX_LIVES);
    events.push({ type: "life-won" });
  }
}

function hitShip(state: InvadersState, events: InvadersEvent[]): void {
  const { ship } = state;
  state.lives = Math.max(0, state.lives - 1);
  ship.hurt = HURT_TICKS;
  events.push({ type: "ship-hit", x: ship.x, y: ship.y });
  if (state.mode === "classic") return;
  // One mistake should cost only one life, so all shots are removed and the aliens briefly hold
  // their fire.
  state.shots = [];
  state.timers.fire = TRUCE_TICKS;
}

function removeShot(state: InvadersState, shot: Shot): void {
  state.shots = state.shots.filter((it) => it !== shot);
}
