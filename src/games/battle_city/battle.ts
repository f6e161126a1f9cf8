/**
 * The state while one tick is played on it, with an index of what stands where. The index keeps
 * a tick's cost in proportion to the tanks, and is filled afresh each tick, so that the state
 * stays plain data with nothing in it to fall out of step.
 */
import { type Direction, isSameCell } from "../../core/grid.ts";
import type { BattleCityEvent } from "./events.ts";
import { type BattleCityState, isEnemy, type Tank } from "./state.ts";
import { ahead, CELL, cellAt, isGround, MAP_LIMITS } from "./terrain.ts";

/** Things by their cell, on either of two layers. It empties in constant time. */
export interface CellIndex<T> {
  things: (T | undefined)[];
  /**
   * When each entry was written. Only entries from the current `round` count, so adding 1 to
   * `round` empties the index.
   */
  rounds: Float64Array;
  round: number;
}

export interface Battle<State = BattleCityState> {
  state: State;
  events: BattleCityEvent[];
  tanks: CellIndex<Tank>;
}

export function newIndex<T>(): CellIndex<T> {
  const size = 2 * MAP_LIMITS.width * MAP_LIMITS.height;
  return { things: new Array(size).fill(undefined), rounds: new Float64Array(size), round: 0 };
}

export function clearIndex<T>(index: CellIndex<T>): void {
  index.round++;
}

export function lookUp<T>(index: CellIndex<T>, x: number, y: number, layer = 0): T | undefined {
  const slot = slotOf(x, y, layer);
  return index.rounds[slot] === index.round ? index.things[slot] : undefined;
}

export function put<T>(index: CellIndex<T>, x: number, y: number, thing?: T, layer = 0): void {
  const slot = slotOf(x, y, layer);
  index.rounds[slot] = index.round;
  index.things[slot] = thing;
}

function slotOf(x: number, y: number, layer: number): number {
  return 2 * (y * MAP_LIMITS.width + x) + layer;
}

const tanks = newIndex<Tank>();

/** Every battle shares one index, so a battle must not be used once another has been opened. */
export function openBattle(state: BattleCityState): Battle {
  clearIndex(tanks);
  for (const player of state.players) if (player.alive) put(tanks, player.x, player.y, player);
  for (const enemy of state.enemies) put(tanks, enemy.x, enemy.y, enemy);
  return { state, events: [], tanks };
}

/** Whether a tank could move onto the cell now. */
export function isFree(battle: Battle, x: number, y: number): boolean {
  return isGround(cellAt(battle.state.map, x, y)) && !lookUp(battle.tanks, x, y);
}

/** Turns a tank, and steps it on if the way is free. A step onto ice sets it sliding. */
export function drive(battle: Battle, tank: Tank, way: Direction): void {
  tank.facing = way;
  const hasMoved = shift(battle, tank, way);
  if (hasMoved && battle.state.map[tank.y][tank.x] === CELL.ice) tank.sliding = true;
}

/**
 * Moves a tank one cell without turning it, and returns whether it moved. Any slide ends either
 * way. An enemy can't move onto a flashing spawn.
 */
export function shift(battle: Battle, tank: Tank, way: Direction): boolean {
  const to = ahead(tank, way);
  if (tank.sliding) delete tank.sliding;
  if (!isFree(battle, to.x, to.y)) return false;
  if (isEnemy(tank) && battle.state.arrivals.some((it) => isSameCell(it, to))) return false;
  put(battle.tanks, tank.x, tank.y);
  tank.x = to.x;
  tank.y = to.y;
  put(battle.tanks, tank.x, tank.y, tank);
  return true;
}
