/** What a shot would hit, and whether it could go on to hit a base or the tank that fired it. */
import { type Direction, isSameCell, type Point } from "../../../core/grid.ts";
import { canHarm } from "../bosses.ts";
import { type BattleCityState, COUNTDOWN_TICKS, type Enemy, type Player } from "../state.ts";
import { ahead, CELL, isBrick, isMirror, isSolid, traceBullet } from "../terrain.ts";

export interface Shot {
  /** Whether it would reach an enemy that it can harm, or an enemy's bullet with no wall in the way. */
  isOnTarget: boolean;
  isSafe: boolean;
}

/** A bullet enters this many cells in the tick in which it is fired, before anything can change. */
const INSTANT_CELLS = 2;
/**
 * Cover that takes at least this many hits is trusted to stop a shot, even if other bullets hit it
 * first.
 */
const SURE_COVER_HITS = 3;

export function hitsToClear(cell: number): number {
  return cell === CELL.brick ? 2 : cell === CELL.cracked ? 1 : 0;
}

export function judgeShot(
  state: BattleCityState,
  player: Player,
  from: Point,
  way: Direction,
): Shot {
  const { map } = state;
  const path = traceBullet(map, from, way, () => false);
  let isOnTarget = false;
  let cover = 0;
  let isBanked = false;
  const slidesTo = map[from.y][from.x] === CELL.ice ? ahead(from, way) : from;
  for (const [index, at] of path.entries()) {
    const cell = map[at.y][at.x];
    const isPartner = state.players.some((it) => it !== player && it.alive && isSameCell(it, at));
    const isSelf = isSameCell(at, from) || (index > 0 && isSameCell(at, slidesTo));
    if (cell === CELL.base || isSelf || (isPartner && cover === 0 && !isOnTarget)) {
      return { isOnTarget, isSafe: false };
    }
    const enemy = state.enemies.find((it) => isSameCell(it, at));
    const isBullet = state.bullets.some((it) => it.from !== "player" && isSameCell(it, at));
    const isPrey = enemy !== undefined && canHarm(state, enemy, isBanked);
    isOnTarget ||= cover === 0 && (isPrey || isBullet);
    isBanked ||= isMirror(cell);
    cover += hitsToClear(cell);

    const isWallGoing = state.walls > 0 && state.walls <= index + 1;
    const isSureToStop = cell === CELL.stone
      ? !isWallGoing
      : isBrick(cell)
      ? index < INSTANT_CELLS || cover >= SURE_COVER_HITS
      : enemy && isSittingDuck(state, enemy, index);
    if (isSureToStop) break;
  }
  return { isOnTarget, isSafe: true };
}

/** Whether the enemy will still be there when a bullet has passed `cells` cells to reach it. */
function isSittingDuck(state: BattleCityState, enemy: Enemy, cells: number): boolean {
  const mayFallFirst = state.pickups.some((it) => it.kind === "grenade") ||
    state.bullets.some((it) => it.from === "player");
  return !mayFallFirst && enemy.kind !== "dodger" && enemy.rest + state.frozen > cells + 2;
}

/**
 * Whether the player may fire now. It has only one bullet in flight at a time. It also waits while
 * a partner's bullet is heading for a base or a player, since destroying that bullet's target would
 * let it fly on.
 */
export function mayFire(state: BattleCityState, player: Player): boolean {
  const { map, players } = state;
  const isPrecious = (at: Point) =>
    map[at.y][at.x] === CELL.base || players.some((it) => isSameCell(it, at));
  return state.tick >= COUNTDOWN_TICKS && !state.bullets.some((it) =>
    it.owner === player.id ||
    (it.from === "player" && traceBullet(map, it, it.heading, isSolid).some(isPrecious))
  );
}
