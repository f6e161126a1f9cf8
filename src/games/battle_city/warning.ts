/** The attacks that are too quick to dodge once they start, and so are shown beforehand. */
import { type Direction, DIRECTIONS, type Point } from "../../core/grid.ts";
import { BUILDS, isBoss } from "./kinds.ts";
import type { BattleCityState, Enemy } from "./state.ts";
import { ahead, cellAt, isBrick, isGround, traceBullet } from "./terrain.ts";

/** How long an attack is shown, whatever the difficulty and the pace. */
export const WARNING_TICKS = 36;

/** Whether the enemy is standing still to show where it is about to fire. */
export function isWarningOfShot(enemy: Enemy): boolean {
  return enemy.reload <= WARNING_TICKS && BUILDS[enemy.kind].warns === true;
}

/** Whether forest no longer hides the enemy, on a stage that warns of shots from the trees. */
export function isRevealed({ stage }: BattleCityState, enemy: Enemy): boolean {
  return stage.forest_warning === true && (enemy.reload <= WARNING_TICKS || isBoss(enemy.kind));
}

/** The ways in which the enemy fires. */
export function gunsOf(enemy: Enemy): readonly Direction[] {
  return enemy.kind === "commander" ? DIRECTIONS : [enemy.facing];
}

/** The cells that a ram would cross, brick and all, before something stops it. */
export function chargePath(map: number[][], from: Point, way: Direction): Point[] {
  const path: Point[] = [];
  for (let at = ahead(from, way);; at = ahead(at, way)) {
    const cell = cellAt(map, at.x, at.y);
    if (!isGround(cell) && !isBrick(cell)) return path;
    path.push(at);
  }
}

/**
 * The cells that the enemy is warning that it will attack. There is one path for each direction,
 * with the nearest cell first.
 */
export function warnedCells(map: number[][], enemy: Enemy): Point[][] {
  if (enemy.charge === "aiming" || enemy.charge === "running") {
    return [chargePath(map, enemy, enemy.facing)];
  }
  return isWarningOfShot(enemy) ? gunsOf(enemy).map((way) => traceBullet(map, enemy, way)) : [];
}
