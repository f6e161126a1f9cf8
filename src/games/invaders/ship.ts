/** The player's ship and its laser. */
import { clamp, DX, type Size } from "../../core/grid.ts";
import type { Input } from "../../core/input.ts";
import { newStride, type StepTiming, takeStep } from "../../core/stride.ts";
import { GUN, HEADINGS, SPRITE } from "./field.ts";
import { MODES } from "./modes.ts";
import type { InvadersEvent, InvadersState, Ship } from "./state.ts";

export const SHIP_PACE: StepTiming = { ways: HEADINGS, delay: 7, gap: 2 };

export function newShip({ width, height }: Size): Ship {
  const x = Math.floor((width - SPRITE.width) / 2);
  return { x, y: height - SPRITE.height, hurt: 0, reload: 0, stride: newStride() };
}

export function moveShip({ ship, field }: InvadersState, input: Input): void {
  if (ship.hurt > 0) ship.hurt--;
  if (ship.reload > 0) ship.reload--;
  const way = takeStep(ship.stride, input, SHIP_PACE);
  if (way) ship.x = clamp(ship.x + DX[way], 0, field.width - SPRITE.width);
}

/**
 * Moves the laser up. If no laser is in flight and the ship has reloaded, it fires when the player
 * asks.
 */
export function moveLaser(state: InvadersState, input: Input, events: InvadersEvent[]): void {
  const { laser, ship } = state;
  const { climbTicks, reloadTicks } = MODES[state.mode];
  if (laser && ++laser.age >= climbTicks) {
    laser.age = 0;
    if (--laser.y < 0) state.laser = null;
  }
  if (state.laser || ship.reload > 0) return;
  if (input.pressed.includes("fire") || input.held.includes("fire")) {
    state.laser = { x: ship.x + GUN, y: ship.y - 1, age: 0 };
    ship.reload = reloadTicks;
    events.push({ type: "fired" });
  }
}

/** How far the laser is towards its next row, from 0 to 1. */
export function climbProgress(state: InvadersState): number {
  return (state.laser?.age ?? 0) / MODES[state.mode].climbTicks;
}
