/** How each kind of enemy chooses where to go. A tactic returns false if it finds nothing to do. */
import { DIRECTIONS, DX, DY, isSameCell, type Point } from "../../core/grid.ts";
import { pick, roll } from "../../core/random.ts";
import { type Battle, drive, isFree, lookUp } from "./battle.ts";
import { routesTo, wayOn } from "./route.ts";
import {
  type BattleCityState,
  COUNTDOWN_TICKS,
  type Enemy,
  isEnemy,
  type Player,
} from "./state.ts";
import {
  CELL,
  cellAt,
  findCells,
  isBrick,
  isGround,
  isMirror,
  linesOfFire,
  traceBullet,
} from "./terrain.ts";
import { WARNING_TICKS } from "./warning.ts";

/** A roaming tank with a clear way ahead thinks of turning at one step in this many. */
const WHIM_ODDS = 4;
/** A flanker leaves this many cells between itself and its prey, so that its shot can be seen. */
const STANDOFF_CELLS = 4;

/** Mostly straight on. It may turn to face a brick, and so in time shoots its way out. */
export function roam(battle: Battle, enemy: Enemy): void {
  const { state } = battle;
  const { x, y, facing } = enemy;
  if (isFree(battle, x + DX[facing], y + DY[facing]) && roll(state, WHIM_ODDS) > 0) {
    return drive(battle, enemy, facing);
  }
  const ways = DIRECTIONS.filter((way) => {
    const cell = cellAt(state.map, x + DX[way], y + DY[way]);
    return isGround(cell) || isBrick(cell);
  });
  drive(battle, enemy, pick(state, ways.length > 0 ? ways : DIRECTIONS));
}

/** Makes for the nearest base, or for a player on a stage without one. */
export function hunt(battle: Battle, enemy: Enemy): boolean {
  const { map, players } = battle.state;
  const bases = findCells(map, CELL.base);
  const prey = bases.length > 0 ? bases : players.filter((it) => it.alive);
  return makeFor(battle, enemy, prey);
}

/** Aims at a player if any shot would reach one, or makes for a cell from which it would. */
export function lineUp(battle: Battle, enemy: Enemy): boolean {
  const { state } = battle;
  // A bullet's path works in both directions, so any cell that a player could shoot has a shot at
  // that player.
  const posts = () => playersInSight(state).flatMap((it) => linesOfFire(state.map, it));
  return takeAim(state, enemy) || makeFor(battle, enemy, onGround(state.map, posts()));
}

/** If the enemy could hit a player by turning, it turns and starts its warning at once. */
export function snapShot({ state }: Battle, enemy: Enemy): boolean {
  if (state.tick < COUNTDOWN_TICKS || !takeAim(state, enemy)) return false;
  enemy.reload = WARNING_TICKS + 1;
  return true;
}

/**
 * Drives to a shot at a player's side or back that no other enemy has taken. On the way it stays
 * out of the player's line of fire.
 */
export function flank(battle: Battle, enemy: Enemy): boolean {
  const { state } = battle;
  const { map, enemies } = state;
  const players = playersInSight(state);
  const isCovered = (line: Point[]) =>
    enemies.some((other) => other !== enemy && line.some((it) => isSameCell(it, other)));
  const flanks = players.flatMap((player) =>
    DIRECTIONS.filter((way) => way !== player.facing).map((way) => traceBullet(map, player, way))
  );
  const farEnough = (line: Point[]) => onGround(map, line.slice(STANDOFF_CELLS));
  if (flanks.flatMap(farEnough).some((it) => isSameCell(it, enemy))) return takeAim(state, enemy);

  const posts = flanks.filter((line) => !isCovered(line)).flatMap(farEnough);
  const aimedAt = players.flatMap((player) => traceBullet(map, player, player.facing));
  const safeMap = map.map((row) => [...row]);
  for (const it of aimedAt) if (!isSameCell(it, enemy)) safeMap[it.y][it.x] = CELL.water;
  const { x, y } = enemy;
  if (!makeFor(battle, enemy, posts, safeMap)) roam(battle, enemy);
  // It holds its fire on the way, unless a brick has stopped it.
  if (!isSameCell(enemy, { x, y })) enemy.reload = Math.max(enemy.reload, enemy.rest + 1);
  return true;
}

/**
 * Drives to a cell from which it can hit a player by way of a mirror. The player can then always
 * shoot back along the same path.
 */
export function seekBankShot(battle: Battle, enemy: Enemy): boolean {
  const { state } = battle;
  const { map } = state;
  const posts = playersInSight(state).flatMap((player) =>
    DIRECTIONS.flatMap((way) => {
      const path = traceBullet(map, player, way);
      const mirror = path.findIndex(({ x, y }) => isMirror(map[y][x]));
      return mirror < 0 ? [] : onGround(map, path.slice(mirror));
    })
  );
  if (posts.some((it) => isSameCell(it, enemy))) return takeAim(state, enemy);
  return makeFor(battle, enemy, posts) || takeAim(state, enemy);
}

/** Drives toward the nearest goal, unless there is no route or another enemy is in the way. */
export function makeFor(
  battle: Battle,
  enemy: Enemy,
  goals: Point[],
  map: number[][] = battle.state.map,
): boolean {
  const way = wayOn(routesTo(map, goals, enemy), enemy, enemy.facing);
  if (!way) return false;
  const other = lookUp(battle.tanks, enemy.x + DX[way], enemy.y + DY[way]);
  if (other && isEnemy(other)) return false;
  drive(battle, enemy, way);
  return true;
}

/** Turns the gun on a player, if any shot would reach one. */
function takeAim(state: BattleCityState, enemy: Enemy): boolean {
  const seen = playersInSight(state);
  const aim = [enemy.facing, ...DIRECTIONS].find((way) =>
    traceBullet(state.map, enemy, way).some((cell) => seen.some((it) => isSameCell(it, cell)))
  );
  enemy.facing = aim ?? enemy.facing;
  return aim !== undefined;
}

function playersInSight({ map, players }: BattleCityState): Player[] {
  return players.filter((it) => it.alive && map[it.y][it.x] !== CELL.forest);
}

function onGround(map: number[][], cells: Point[]): Point[] {
  return cells.filter(({ x, y }) => isGround(map[y][x]));
}
