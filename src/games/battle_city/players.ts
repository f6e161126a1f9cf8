/** The players' tanks: where they start, and how they answer to the controls. */
import { type Direction, DIRECTIONS, isSameCell, type Point } from "../../core/grid.ts";
import type { Input } from "../../core/input.ts";
import { newStride, type StepTiming, takeStep } from "../../core/stride.ts";
import { fire, isLoaded } from "./bullets.ts";
import { wreckEnemy } from "./damage.ts";
import { type Battle, drive, lookUp, put, shift } from "./battle.ts";
import { isBoss } from "./kinds.ts";
import { nearestGround, routesTo } from "./route.ts";
import { COUNTDOWN_TICKS, isEnemy, MAX_LIVES, type Player } from "./state.ts";
import { CELL, findCells } from "./terrain.ts";

export const PLAYER_PACE: StepTiming = { ways: DIRECTIONS, delay: 8, gap: 4 };

const RESPAWN_SHIELD_TICKS = 120;
/** The least ticks between the shots of held fire, so that one tap at a brick only cracks it. */
const FIRE_REPEAT_TICKS = 8;

/** Where a player's tank comes onto the map: its start, or beside it if an obstacle is there. */
export function startOf(map: number[][], id: number, obstacles: Point[] = []): Point {
  const [first, second] = findCells(map, CELL.start);
  const beside = (spot: Point, taken: Point[]) => {
    const isClear = (x: number, y: number) => !taken.some((it) => isSameCell(it, { x, y }));
    return nearestGround(routesTo(map, [spot]), spot, isClear) ?? spot;
  };
  const start = id === 0 ? first : second ?? beside(first, [first]);
  return obstacles.some((it) => isSameCell(it, start)) ? beside(start, obstacles) : start;
}

export function movePlayer(battle: Battle, player: Player, input: Input): void {
  if (!player.alive) {
    if (player.lives > 0 && input.pressed.includes("respawn")) respawn(battle, player);
    return;
  }
  const step = nextStep(player, input);
  if (step) makeStep(battle, player, step);
}

/** A move of one cell that a tank is about to try. */
export interface Step {
  way: Direction;
  isSlide: boolean;
}

/** Runs a living tank's timers for a tick, and gives the step that is due in it, if any. */
export function nextStep(player: Player, input: Input, pace = PLAYER_PACE): Step | undefined {
  if (player.reload > 0) player.reload--;
  if (player.stun > 0) player.stun--;
  const isSlideDue = player.sliding && player.stride.rest <= 1;
  const asked = takeStep(player.stride, input, pace);
  const way = player.stun === 0 ? asked : null;
  if (!isSlideDue || way === player.facing) return way ? { way, isSlide: false } : undefined;
  // A slide takes the place of a step, so a turn that was asked for waits until after it.
  player.stride.rest = pace.gap;
  player.stride.waiting ??= way;
  return { way: player.facing, isSlide: true };
}

export function makeStep(battle: Battle, player: Player, { way, isSlide }: Step): void {
  if (isSlide) shift(battle, player, way);
  else drive(battle, player, way);
}

export function firePlayer(battle: Battle, player: Player, input: Input): void {
  if (pullTrigger(battle, player, input)) fire(battle, player);
}

/**
 * Returns whether the player fires in this tick. If so, it restarts the wait before held fire
 * repeats.
 */
export function pullTrigger(battle: Battle, player: Player, input: Input): boolean {
  if (!player.alive || player.stun > 0 || battle.state.tick < COUNTDOWN_TICKS) return false;
  const wants = input.pressed.includes("fire") || (!player.reload && input.held.includes("fire"));
  if (!wants || !isLoaded(battle.state, player)) return false;
  player.reload = FIRE_REPEAT_TICKS;
  return true;
}

export function addLife({ events }: Battle, player: Player): void {
  player.lives = Math.min(MAX_LIVES, player.lives + 1);
  events.push({ type: "life-won", player: player.id });
}

function respawn(battle: Battle, player: Player): void {
  const { map, players, enemies } = battle.state;
  const obstacles = [
    ...players.filter((it) => it.alive),
    ...enemies.filter((it) => isBoss(it.kind)),
  ];
  const { x, y } = startOf(map, player.id, obstacles);
  const squatter = lookUp(battle.tanks, x, y);
  // On a map with no other ground, it has to wait.
  if (squatter && obstacles.includes(squatter)) return;
  // The player is moved first, because the enemy that is on the start drops its pickup within the
  // player's reach.
  Object.assign(player, { x, y });
  if (squatter && isEnemy(squatter)) wreckEnemy(battle, squatter, player);
  bringBack(battle, player, { x, y }, "right");
}

/** Puts a destroyed tank on a free cell, with a shield. */
export function bringBack(
  battle: Battle,
  player: Player,
  { x, y }: Point,
  facing: Direction,
): void {
  Object.assign(player, { x, y, facing, alive: true, stride: newStride() });
  player.shield = RESPAWN_SHIELD_TICKS;
  put(battle.tanks, x, y, player);
  battle.events.push({ type: "player-respawned", x, y, player: player.id });
}
