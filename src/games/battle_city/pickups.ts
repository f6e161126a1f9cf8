/** What each pickup does, and how it wears off. */
import { isSameCell, type Point } from "../../core/grid.ts";
import { wreckEnemy } from "./damage.ts";
import { type Battle, lookUp } from "./battle.ts";
import { GUN, isBoss, type PickupKind } from "./kinds.ts";
import { addLife } from "./players.ts";
import { type BattleCityState, ENDING_TICKS, isEnemy, type Player } from "./state.ts";
import { CELL, cellAt, findCells, isBrick } from "./terrain.ts";

const SHIELD_TICKS = 600;
const FREEZE_TICKS = 480;
const WALLS_TICKS = 1200;

/** What each kind does when `player` takes it. */
export type Effects = Record<PickupKind, (battle: Battle, player: Player) => void>;

export const EFFECTS: Effects = {
  gun: (_, player) => player.gun = Math.min(GUN.breaksStone, player.gun + 1),
  shield: (_, player) => player.shield = SHIELD_TICKS,
  freeze: ({ state }) => state.frozen = FREEZE_TICKS,
  grenade(battle, player) {
    const victims = battle.state.enemies.filter((it) => !isBoss(it.kind));
    for (const enemy of victims) wreckEnemy(battle, enemy, player);
  },
  walls: raiseWalls,
  life: addLife,
};

export function takePickups(battle: Battle, effects = EFFECTS): void {
  const { state } = battle;
  if (state.pickups.length === 0) return;
  for (const pickup of [...state.pickups]) {
    const { x, y, kind } = pickup;
    const tank = lookUp(battle.tanks, x, y);
    const isTaken = tank && !isEnemy(tank);
    if (isTaken || --pickup.ticks === 0) state.pickups.splice(state.pickups.indexOf(pickup), 1);
    if (!isTaken) continue;
    battle.events.push({ type: "pickup-taken", x, y, kind, player: tank.id });
    effects[kind](battle, tank);
  }
}

export function wearOff(battle: Battle): void {
  const { state } = battle;
  for (const player of state.players) player.shield = runDown(battle, "shield", player.shield);
  state.frozen = runDown(battle, "freeze", state.frozen);
  if (state.walls === 1) lowerWalls(state);
  state.walls = runDown(battle, "walls", state.walls);
}

function runDown({ events }: Battle, kind: PickupKind, ticks: number): number {
  if (ticks - 1 === ENDING_TICKS) events.push({ type: "pickup-ending", kind });
  return Math.max(0, ticks - 1);
}

function raiseWalls(battle: Battle): void {
  const { state } = battle;
  state.walls = WALLS_TICKS;
  const things = [...state.pickups, ...state.arrivals];
  for (const spot of wallCells(state)) {
    const isClear = !lookUp(battle.tanks, spot.x, spot.y) &&
      !things.some((it) => isSameCell(it, spot));
    if (isClear) state.map[spot.y][spot.x] = CELL.stone;
  }
}

/**
 * Replaces the temporary stone round the bases with the stage's original cells, so broken brick
 * comes back mended.
 */
function lowerWalls(state: BattleCityState): void {
  for (const { x, y } of wallCells(state)) {
    if (state.map[y][x] === CELL.stone) state.map[y][x] = state.stage.map[y][x];
  }
}

/** The cells round each base where a wall can stand: those that began as brick or as nothing. */
function wallCells({ map, stage }: BattleCityState): Point[] {
  const yielding: number[] = [CELL.empty, CELL.brick, CELL.cracked, CELL.stone];
  return findCells(map, CELL.base)
    .flatMap(({ x, y }) =>
      [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => ({ x: x + dx, y: y + dy })))
    )
    .filter(({ x, y }) => {
      const first = cellAt(stage.map, x, y);
      return (first === CELL.empty || isBrick(first)) && yielding.includes(map[y][x]);
    });
}
