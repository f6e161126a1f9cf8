/** Where bullets and rams are about to be. */
import type { Point } from "../../../core/grid.ts";
import { bulletPace } from "../kinds.ts";
import { RUN_STEP_TICKS } from "../ram.ts";
import type { BattleCityState, Player } from "../state.ts";
import { MAP_LIMITS, traceBullet } from "../terrain.ts";
import { warnedCells } from "../warning.ts";

/** The ticks until a bullet may be in a cell; `Infinity` if none is on its way there. */
export type Danger = (cell: Point) => number;

/** An enemy that fires later than this leaves time to think again. */
const FORESIGHT_TICKS = 16;

export function dangerTo(state: BattleCityState, player: Player): Danger {
  const soonest = new Map<number, number>();
  const keyOf = ({ x, y }: Point) => y * MAP_LIMITS.width + x;
  const danger: Danger = (cell) => soonest.get(keyOf(cell)) ?? Infinity;
  const mark = (cell: Point, ticks: number) =>
    soonest.set(keyOf(cell), Math.min(ticks, danger(cell)));
  if (player.shield > FORESIGHT_TICKS) return danger;

  for (const bullet of state.bullets) {
    mark(bullet, 0);
    // A tank can't outrun a player's bullet, so every cell of that bullet's path counts as
    // dangerous at once.
    const pace = bullet.from === "player" ? 0 : bullet.pace;
    traceBullet(state.map, bullet, bullet.heading)
      .forEach((cell, index) => mark(cell, bullet.wait + index * pace));
  }
  for (const enemy of state.enemies) {
    const isRam = enemy.charge !== undefined;
    const untilAttack = state.frozen + (isRam ? enemy.rest : enemy.reload);
    const pace = isRam ? RUN_STEP_TICKS : bulletPace(state.difficulty, enemy.kind);
    const paths = warnedCells(state.map, enemy);
    if (paths.length === 0 && !isRam && untilAttack <= FORESIGHT_TICKS) {
      paths.push(traceBullet(state.map, enemy, enemy.facing));
    }
    // It may take a step before it fires, which brings the bullet a cell sooner.
    for (const path of paths) {
      path.forEach((cell, index) => mark(cell, untilAttack + Math.max(0, index - 1) * pace));
    }
  }
  return danger;
}
