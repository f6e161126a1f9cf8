/** A player of versus that only drives at the other's base and fires. It never dodges or guards. */
import { DIRECTIONS } from "../../src/core/grid.ts";
import { IDLE } from "../../src/core/input.ts";
import { planOn, postsFor } from "../../src/games/battle_city/autoplay/plan.ts";
import { COUNTDOWN_TICKS } from "../../src/games/battle_city/mod.ts";
import { ahead, cellAt, isBrick } from "../../src/games/battle_city/terrain.ts";
import { LEVELS } from "../../src/games/battle_city/versus/computer/levels.ts";
import type { Driver } from "../../src/games/battle_city/versus/computer/mod.ts";

/**
 * The rusher presses keys no faster than the computer on Normal. Like the computer, it holds a key
 * down along a straight run.
 */
export function newRusher(id: number): Driver {
  let pressesAt = 0;
  let held: string | undefined;
  return ({ map, players, versus, tick, ticks }) => {
    const me = players[id];
    if (!me.alive || tick < COUNTDOWN_TICKS || versus!.ended) return IDLE;
    const posts = DIRECTIONS.flatMap((way) =>
      postsFor(map, versus!.bases[1 - id], way, { worth: 0 })
    );
    const plan = planOn(map, me, posts);
    if (!plan) return IDLE;
    const next = ahead(me, plan.way);
    const fires = plan.way === me.facing && (plan.isAiming || isBrick(cellAt(map, next.x, next.y)));
    const key = fires ? "fire" : plan.way;
    if (key === held) return { held: [key], pressed: [] };
    held = undefined;
    if (ticks < pressesAt) return IDLE;
    pressesAt = ticks + LEVELS.normal.pressGap;
    held = key;
    return { held: [key], pressed: [key] };
  };
}
