/** How each kind of enemy chooses where to go. A tactic returns false if it finds nothing to do. */
import { DIRECTIONS, DX, DY, isSameCell, type Point } from "../../core/grid.ts";
import { pick, roll } from "../../core/random.ts";
import { type Battle, drive, isFree, lookUp } from "./battle.ts";
import { remembered } from "./memo.ts";
import { type Routes, routesTo, stepsFrom, wayOn } from "./route.ts";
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
  linesOfBankShots,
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
  const bases = remembered(battle, "bases", () => findCells(map, CELL.base));
  const prey = bases.length > 0 ? bases : players.filter((it) => it.alive);
  return makeFor(battle, enemy, prey);
}

/** Aims at a player if any shot would reach one, or makes for a cell from which it would. */
export function lineUp(battle: Battle, enemy: Enemy): boolean {
  const { map } = battle.state;
  const players = playersInSight(battle.state);
  if (players.length === 0) return false;
  // A bullet's path works in both directions, so any cell that a player could shoot has a shot at
  // that player.
  const posts = () => onGround(map, players.flatMap((it) => linesOfFire(map, it)));
  const routes = remembered(battle, `shots ${placesOf(players)}`, () => routesTo(map, posts()));
  return isAtGoal(routes, enemy) ? takeAim(battle.state, enemy) : follow(battle, enemy, routes);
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
  const { map } = battle.state;
  const players = playersInSight(battle.state);
  const key = `flanks ${placesOf(players)} ${players.map((it) => it.facing)}`;
  const { flanks, aimedAt } = remembered(battle, key, () => flanksOf(map, players));
  const isHere = (at: Point) => isSameCell(at, enemy);
  if (flanks.some(({ posts }) => posts.some(isHere))) return takeAim(battle.state, enemy);

  const hasOtherEnemy = ({ x, y }: Point) => {
    const tank = lookUp(battle.tanks, x, y);
    return tank !== undefined && tank !== enemy && isEnemy(tank);
  };
  const isOpen = flanks.map(({ line }) => !line.some(hasOtherEnemy));
  function search(): Routes {
    const safeMap = map.map((row) => [...row]);
    for (const it of aimedAt) if (!isHere(it)) safeMap[it.y][it.x] = CELL.water;
    return routesTo(safeMap, flanks.flatMap(({ posts }, index) => isOpen[index] ? posts : []));
  }
  const routes = remembered(battle, `${key} ${isOpen} ${placesOf(aimedAt.filter(isHere))}`, search);
  const { x, y } = enemy;
  if (!follow(battle, enemy, routes)) roam(battle, enemy);
  // It holds its fire on the way, unless a brick has stopped it.
  if (!isSameCell(enemy, { x, y })) enemy.reload = Math.max(enemy.reload, enemy.rest + 1);
  return true;
}

/** The lines to the players' sides and backs, with the posts on each, and the cells that they aim at. */
function flanksOf(map: number[][], players: Player[]) {
  const lines = players.flatMap((player) =>
    DIRECTIONS.filter((way) => way !== player.facing).map((way) => traceBullet(map, player, way))
  );
  return {
    flanks: lines.map((line) => ({ line, posts: onGround(map, line.slice(STANDOFF_CELLS)) })),
    aimedAt: players.flatMap((player) => traceBullet(map, player, player.facing)),
  };
}

/**
 * Drives to a cell from which it can hit a player by way of a mirror. The player can then always
 * shoot back along the same path.
 */
export function seekBankShot(battle: Battle, enemy: Enemy): boolean {
  const { state } = battle;
  const { map } = state;
  const posts = playersInSight(state).flatMap((player) =>
    onGround(map, linesOfBankShots(map, player))
  );
  if (posts.some((it) => isSameCell(it, enemy))) return takeAim(state, enemy);
  return makeFor(battle, enemy, posts) || takeAim(state, enemy);
}

/** Drives toward the nearest goal. All enemies that have the same goals share one search. */
export function makeFor(battle: Battle, enemy: Enemy, goals: Point[]): boolean {
  const search = () => routesTo(battle.state.map, goals);
  return follow(battle, enemy, remembered(battle, `goals ${placesOf(goals)}`, search));
}

/** Takes a step along the routes, unless there is none or another enemy is in the way. */
function follow(battle: Battle, enemy: Enemy, routes: Routes): boolean {
  const way = wayOn(routes, enemy, enemy.facing);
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

function isAtGoal(routes: Routes, { x, y }: Point): boolean {
  return stepsFrom(routes, x, y) === 0;
}

/** The cells as text, for a key. */
function placesOf(cells: Point[]): string {
  return cells.reduce((text, { x, y }) => `${text}${x},${y};`, "");
}

function playersInSight({ map, players }: BattleCityState): Player[] {
  return players.filter((it) => it.alive && map[it.y][it.x] !== CELL.forest);
}

function onGround(map: number[][], cells: Point[]): Point[] {
  return cells.filter(({ x, y }) => isGround(map[y][x]));
}
