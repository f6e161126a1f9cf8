/** The aliens' lasers: who fires them, and how each kind falls. */
import { clamp } from "../../core/grid.ts";
import { pick } from "../../core/random.ts";
import { GUN, SPRITE } from "./field.ts";
import { lowestAliens } from "./formation.ts";
import { MODES } from "./modes.ts";
import type { InvadersEvent, InvadersState, Shot } from "./state.ts";

export const SHOT_KINDS: readonly Shot["kind"][] = ["plain", "zigzag", "aimed"];
export const MAX_SHOTS = 3;

/** A zigzag's sideways step on reaching a row. The pattern repeats down the field. */
const SWAY = [1, 0, -1, 0];

/** An aimed shot moves one column towards the ship each time that it falls this many rows. */
const VEER_ROWS = 2;

/** An aimed shot falls straight for this many rows above the ship, so that it can be dodged. */
const STRAIGHT_ROWS = 10;

/**
 * Fires from the lowest alien of a random column. An aimed shot comes from the column nearest the
 * ship.
 */
export function fireShot(state: InvadersState, kind: Shot["kind"], events: InvadersEvent[]): void {
  if (state.shots.length >= MAX_SHOTS) return;
  const aliens = lowestAliens(state).filter((it) => it.y + SPRITE.height < state.field.height);
  if (aliens.length === 0) return;
  const away = (x: number) => Math.abs(x - state.ship.x);
  const { x, y } = kind === "aimed"
    ? aliens.reduce((best, it) => away(it.x) < away(best.x) ? it : best)
    : pick(state, aliens);
  state.shots.push({ x: x + GUN, y: y + SPRITE.height, kind });
  events.push({ type: "alien-fired" });
}

/** Where a shot will be when it has fallen one more row. */
export function fallen({ ship, field }: InvadersState, shot: Shot): Shot {
  const y = shot.y + 1;
  let { x } = shot;
  if (shot.kind === "zigzag") x = clamp(x + SWAY[y % SWAY.length], 0, field.width - 1);
  if (shot.kind === "aimed" && y % VEER_ROWS === 0 && y < ship.y - STRAIGHT_ROWS) {
    x += Math.sign(ship.x + GUN - x);
  }
  return { x, y, kind: shot.kind };
}

export function dropShots(state: InvadersState): void {
  state.shots = state.shots.map((shot) => fallen(state, shot))
    .filter((shot) => shot.y < state.field.height);
}

/** How far the aliens' shots are towards their next row, from 0 to 1. */
export function fallProgress(state: InvadersState): number {
  const { fallTicks } = MODES[state.mode];
  return state.tick % fallTicks / fallTicks;
}
