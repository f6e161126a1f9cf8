/** The bot that never dodges. If it wins a stage, the stage asks for nothing but aim. */
import { DIRECTIONS, isSameCell } from "../../src/core/grid.ts";
import { type Button, IDLE, type Input } from "../../src/core/input.ts";
import { judgeShot } from "../../src/games/battle_city/autoplay/shot.ts";
import { type BattleCityState, canHarm, CELL } from "../../src/games/battle_city/mod.ts";
import { routesTo, wayOn } from "../../src/games/battle_city/route.ts";
import {
  ahead,
  cellAt,
  isBrick,
  isGround,
  linesOfFire,
} from "../../src/games/battle_city/terrain.ts";

const TICKS_A_TURN = 8;

/**
 * Acts on every eighth tick. It fires if it has a clear shot, and otherwise steps toward the
 * nearest cell that gives one.
 */
export function reckless(state: BattleCityState): Input {
  if (state.tick % TICKS_A_TURN !== 0) return IDLE;
  return { held: [], pressed: state.players[0].alive ? choose(state) : ["respawn"] };
}

function choose(state: BattleCityState): Button[] {
  const { players: [player], enemies } = state;
  const aim = [player.facing, ...DIRECTIONS].find((way) => {
    const { isOnTarget, isSafe } = judgeShot({ ...state, bullets: [] }, player, player, way);
    return isOnTarget && isSafe;
  });
  if (aim) return aim === player.facing ? ["fire"] : [aim, "fire"];

  const map = state.map.map((row) => [...row]);
  // An enemy becomes water on this map, which blocks driving but not shots.
  for (const { x, y } of enemies) map[y][x] = CELL.water;
  const posts = enemies.filter((it) => canHarm(state, it, true))
    .flatMap((it) => linesOfFire(map, it))
    .filter((it) => isGround(map[it.y][it.x]) && !isSameCell(it, player));
  const way = wayOn(routesTo(map, posts, player), player, player.facing);
  if (!way) return [];
  const next = ahead(player, way);
  return isBrick(cellAt(map, next.x, next.y)) ? [way, "fire"] : [way];
}
