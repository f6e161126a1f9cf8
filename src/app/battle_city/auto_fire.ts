/** When automatic fire holds off, because one of a player's own bullets can end the game. */
import { isDirection, isSameCell, type Point } from "../../core/grid.ts";
import type { Input } from "../../core/input.ts";
import { type BattleCityState, CELL, traceBullet } from "../../games/battle_city/mod.ts";

/**
 * Whether a shot could reach a friendly tank or base before any enemy, even through bricks. A tank
 * turns before it fires, so the ways that its keys ask for count too.
 */
export function isRiskyShot(state: BattleCityState, id: number, input: Input): boolean {
  const { map, players, enemies, versus } = state;
  const tank = players[id];
  const friends: Point[] = versus ? [tank, versus.bases[id]] : players.filter((it) => it.alive);
  const isFriend = (at: Point) =>
    friends.some((it) => isSameCell(it, at)) || !versus && map[at.y][at.x] === CELL.base;
  const isEnemy = (at: Point) => enemies.some((it) => isSameCell(it, at));
  return [tank.facing, ...input.held, ...input.pressed].filter(isDirection).some((way) => {
    const path = traceBullet(map, tank, way, (cell) => cell === CELL.stone);
    const first = path.find((at) => isFriend(at) || isEnemy(at));
    return first !== undefined && isFriend(first);
  });
}
