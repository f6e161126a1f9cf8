/** How a dodger gets out of the way of a player's bullet. */
import { DIRECTIONS, isSameCell, OPPOSITE, type Point } from "../../core/grid.ts";
import { pick } from "../../core/random.ts";
import { type Battle, isFree, shift } from "./battle.ts";
import { atDifficulty } from "./kinds.ts";
import type { Enemy } from "./state.ts";
import { ahead, traceBullet } from "./terrain.ts";

/** After a sidestep it is out of breath for this long, which is the time to hit it. */
const BREATH_TICKS = 100;

/**
 * Sidesteps a bullet that is on its way, and says whether it did. It can't see one that comes from
 * behind, and one fired from two cells or nearer arrives before it can move.
 */
export function dodge(battle: Battle, enemy: Enemy): boolean {
  const { state, events } = battle;
  if (enemy.cooldown) return false;
  for (const bullet of state.bullets) {
    if (bullet.from !== "player") continue;
    const path: Point[] = [bullet, ...traceBullet(state.map, bullet, bullet.heading)];
    const index = path.findIndex((it) => isSameCell(it, enemy));
    if (index < 1 || isSameCell(path[index - 1], ahead(enemy, OPPOSITE[enemy.facing]))) continue;
    const ways = DIRECTIONS.filter((way) => {
      const to = ahead(enemy, way);
      return isFree(battle, to.x, to.y) && !path.some((it) => isSameCell(it, to));
    });
    if (ways.length === 0 || !shift(battle, enemy, pick(state, ways))) continue;
    enemy.cooldown = atDifficulty(state.difficulty, BREATH_TICKS);
    events.push({ type: "enemy-dodged", x: enemy.x, y: enemy.y });
    return true;
  }
  return false;
}
