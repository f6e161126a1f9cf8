/**
 * Decides where the computer drives. Each pickup, and each cell with a shot at a target, is a goal.
 * A goal's handicap is a number of steps added to its distance. The plan is one step toward the
 * nearest goal, so it stays steady without being remembered.
 */
import {
  type Direction,
  DIRECTIONS,
  isSameCell,
  OPPOSITE,
  type Point,
} from "../../../core/grid.ts";
import { canHarm } from "../bosses.ts";
import { BRICK_STEPS, type Goal, NO_ROUTE, routesTo, stepsFrom, wayOn } from "../route.ts";
import type { BattleCityState, Enemy, Player } from "../state.ts";
import {
  CELL,
  deflect,
  findCells,
  isBrick,
  isGround,
  isMirror,
  isSolid,
  linesOfFire,
  traceBullet,
} from "../terrain.ts";
import { hitsToClear } from "./shot.ts";

/** Either drive `way`, or stay on this line and shoot that way. */
export interface Plan {
  way: Direction;
  isAiming: boolean;
}

/** A goal from which to shoot. */
export interface Post extends Goal {
  aim?: Direction;
}

/**
 * The handicap of each kind of goal, in steps; a lower one is preferred. `urgent` is for hunters
 * and dazed rams. A bullet that is heading for a base has no handicap.
 */
const HANDICAP = { baseInSights: 4, pickup: 14, urgent: 8, roamer: 20, hitOfCover: 3 };
/**
 * An enemy's handicap grows by a step for each cell between it and the nearest base, up to this
 * limit.
 */
const FAR_FROM_BASE = 16;
/**
 * A shot's handicap grows by a step for every so many cells of its length, since the target has
 * more time to move away.
 */
const CELLS_A_STEP = 3;

export function makePlan(state: BattleCityState, player: Player): Plan | undefined {
  const bases = findCells(state.map, CELL.base);
  const map = state.map.map((row) => [...row]);
  // On the planning map an enemy becomes water, which blocks driving but not shots. A partner
  // becomes stone, which blocks both.
  for (const { x, y } of state.enemies) map[y][x] = CELL.water;
  for (const it of state.players) if (it.alive && it !== player) map[it.y][it.x] = CELL.stone;

  const isBaseWall = (cell: number, x: number, y: number) =>
    isBrick(cell) && bases.some((it) => Math.abs(it.x - x) <= 1 && Math.abs(it.y - y) <= 1);
  const sparing = map.map((row, y) => row.map((it, x) => isBaseWall(it, x, y) ? CELL.stone : it));
  return planOn(sparing, player, findPosts(state, sparing, bases)) ??
    planOn(map, player, findPosts(state, map, bases)) ??
    clearSpawn(map, player);
}

/**
 * Plans the next step toward the best of `posts`. Among equally good directions it prefers straight
 * on, and then the order of `ways`.
 */
export function planOn(
  map: number[][],
  player: Player,
  posts: Post[],
  ways: Direction[] = [],
): Plan | undefined {
  const routes = routesTo(map, posts, player);
  const steps = stepsFrom(routes, player.x, player.y);
  if (steps === NO_ROUTE) return undefined;
  const aims = posts.filter((it) => isSameCell(it, player) && it.handicap === steps).map((it) =>
    it.aim
  );
  const aim = aims.includes(player.facing) ? player.facing : aims[0];
  const way = aim ?? wayOn(routes, player, player.facing, ...ways);
  return way && { way, isAiming: aim !== undefined };
}

/** Drives off a spawn cell when there is nothing to shoot at, so as not to block the next enemy. */
function clearSpawn(map: number[][], player: Player): Plan | undefined {
  if (map[player.y][player.x] !== CELL.spawn) return undefined;
  const toward = (cells: number[]) =>
    planOn(map, player, cells.flatMap((it) => findCells(map, it)));
  return toward([CELL.empty, CELL.start, CELL.forest]) ?? toward([CELL.brick, CELL.cracked]);
}

function findPosts(state: BattleCityState, map: number[][], bases: Point[]): Post[] {
  const posts: Post[] = state.pickups.filter(({ x, y }) => isGround(map[y][x]))
    .map(({ x, y }) => ({ x, y, handicap: HANDICAP.pickup }));
  const exposed = bases.flatMap((base) => linesOfFire(state.map, base));
  for (const enemy of state.enemies) {
    if (!canHarm(state, enemy, true)) continue;
    const handicap = exposed.some((it) => isSameCell(it, enemy))
      ? HANDICAP.baseInSights
      : handicapOf(enemy, bases);
    const approach = { worth: handicap, minBanks: canHarm(state, enemy, false) ? 0 : 1 };
    for (const way of DIRECTIONS) posts.push(...postsFor(map, enemy, way, approach));
  }
  for (const bullet of state.bullets) {
    const end = traceBullet(state.map, bullet, bullet.heading).at(-1);
    if (end && bases.some((it) => isSameCell(it, end))) {
      posts.push(...postsFor(map, bullet, bullet.heading, { worth: 0 }));
    }
  }
  return posts;
}

function handicapOf(enemy: Enemy, bases: Point[]): number {
  const distances = bases.map(({ x, y }) => Math.abs(x - enemy.x) + Math.abs(y - enemy.y));
  return HANDICAP[enemy.kind === "hunter" || enemy.charge ? "urgent" : "roamer"] +
    Math.min(FAR_FROM_BASE, ...distances);
}

/** How a target may be shot. */
export interface Approach {
  /** The handicap of the best place to shoot from. */
  worth: number;
  /** The fewest and the most mirrors that the shot may come off. */
  minBanks?: number;
  maxBanks?: number;
}

/** Follows a shot backward from its target: each cell on the way is a place to fire it from. */
export function postsFor(
  map: number[][],
  target: Point,
  out: Direction,
  { worth, minBanks = 0, maxBanks = Infinity }: Approach,
): Post[] {
  const posts: Post[] = [];
  let way = out;
  let cover = 0;
  let banks = 0;
  traceBullet(map, target, out, isSolid).forEach(({ x, y }, index) => {
    const cell = map[y][x];
    const handicap = worth + cover * HANDICAP.hitOfCover + Math.floor(index / CELLS_A_STEP);
    if (isMirror(cell)) banks++;
    if (banks >= minBanks && banks <= maxBanks && (isGround(cell) || isBrick(cell))) {
      posts.push({
        x,
        y,
        handicap: handicap + (isBrick(cell) ? BRICK_STEPS : 0),
        aim: OPPOSITE[way],
      });
    }
    cover += hitsToClear(cell);
    way = deflect(cell, way);
  });
  return posts;
}
