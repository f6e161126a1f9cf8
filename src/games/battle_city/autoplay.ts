/**
 * The computer's play: dodge if need be, else follow the plan, and fire when it is safe and of
 * use. It keeps no memory, so the same state always gets the same inputs.
 *
 * @module
 */
import { type Direction, DIRECTIONS, isSameCell, type Point } from "../../core/grid.ts";
import { type Button, IDLE, type Input } from "../../core/input.ts";
import { dangerTo } from "./autoplay/danger.ts";
import { makePlan } from "./autoplay/plan.ts";
import { judgeShot, mayFire } from "./autoplay/shot.ts";
import { PLAYER_PACE } from "./players.ts";
import type { BattleCityState, Player } from "./state.ts";
import { ahead, CELL, cellAt, isBrick, isGround } from "./terrain.ts";

/** A cell that no bullet reaches in this many ticks leaves time for two more steps. */
const SAFE_TICKS = 2 * PLAYER_PACE.gap + 1;

/** The ticks of safety that a step would leave, or with no way, that staying would. */
type TimeAfter = (way: Direction | undefined) => number;

/** What the computer would press in the next tick, for each player. */
export function autoplay(state: BattleCityState): Input[] {
  return state.players.map((player) => {
    // It acts once for each step that a tank can take. Two players act on different ticks, so that
    // neither spoils the other's decision.
    const isTurn = (state.tick + player.id * PLAYER_PACE.gap / 2) % PLAYER_PACE.gap === 0;
    if (!isTurn || state.outcome !== "unfinished" || player.stun > 0) return IDLE;
    if (!player.alive) return player.lives > 0 ? { held: [], pressed: ["respawn"] } : IDLE;
    // A slide, or a step that a person began, must finish first, or it would spoil the aim.
    if (player.stride.rest > 1 || player.stride.waiting || player.sliding) return IDLE;
    return { held: [], pressed: choose(state, player, SAFE_TICKS) };
  });
}

/**
 * The buttons to press now: a direction, then fire, either of which may be left out. It avoids
 * cells that a bullet will reach within `safeTicks`.
 */
export function choose(state: BattleCityState, player: Player, safeTicks: number): Button[] {
  const danger = dangerTo(state, player);
  const timeAfter: TimeAfter = (way) => Math.min(...cellsOfStep(state, player, way).map(danger));
  const plan = makePlan(state, player);
  const isLoaded = mayFire(state, player);

  const isAimed = plan?.isAiming && plan.way === player.facing &&
    judgeShot(state, player, player, plan.way).isSafe;
  let way = isAimed ? undefined : plan?.way;
  if (way && timeAfter(way) < safeTicks) way = undefined;
  const isThreatened = timeAfter(way) < safeTicks;
  if (isThreatened) way = dodge(state, player, timeAfter, isLoaded);

  const from = landing(state, player, way);
  const facing = way ?? player.facing;
  const next = ahead(from, facing);
  const isDigging = isSameCell(from, player) && isBrick(cellAt(state.map, next.x, next.y));
  const shot = judgeShot(state, player, from, facing);
  const isOfUse = shot.isOnTarget || (facing === plan?.way && (plan.isAiming || isDigging));
  // It fires no faster than a held key would, unless its life depends on it.
  const isReady = isLoaded && (player.reload <= 1 || isThreatened);
  const pressed: Button[] = way ? [way] : [];
  return isReady && isOfUse && shot.isSafe ? [...pressed, "fire"] : pressed;
}

/** Where a press would leave the tank. */
function landing(state: BattleCityState, from: Point, way: Direction | undefined): Point {
  if (!way) return from;
  const to = ahead(from, way);
  const isTaken = state.enemies.some((it) => isSameCell(it, to)) ||
    state.players.some((it) => it.alive && isSameCell(it, to));
  return isGround(cellAt(state.map, to.x, to.y)) && !isTaken ? to : from;
}

/** The cells that a press would take the tank to: the next, and on ice the one after. */
function cellsOfStep(state: BattleCityState, player: Player, way: Direction | undefined): Point[] {
  const first = landing(state, player, way);
  const slides = first !== player && state.map[first.y][first.x] === CELL.ice;
  return slides ? [first, landing(state, first, way)] : [first];
}

/** Steps out of the line of fire; failing that, shoots back; failing that, gains what time it can. */
function dodge(
  state: BattleCityState,
  player: Player,
  timeAfter: TimeAfter,
  isLoaded: boolean,
): Direction | undefined {
  const ways = [undefined, ...DIRECTIONS];
  const safest = ways.reduce((best, way) => timeAfter(way) > timeAfter(best) ? way : best);
  if (timeAfter(safest) === Infinity || !isLoaded) return safest;
  const returnsFire = (way: Direction | undefined) => {
    const shot = judgeShot(state, player, landing(state, player, way), way ?? player.facing);
    return timeAfter(way) > 0 && shot.isOnTarget && shot.isSafe;
  };
  const index = ways.findIndex(returnsFire);
  return index < 0 ? safest : ways[index];
}
