/** What the computer knows of the other player: what the screen showed a moment ago, and no more. */
import { type Direction, isSameCell, type Point } from "../../../../core/grid.ts";
import type { Bullet, Pickup, VersusState } from "../../state.ts";
import { CELL } from "../../terrain.ts";
import { TANK_PACE } from "../numbers.ts";

/** The other player's tank, where it was last seen. */
export interface Rival extends Point {
  facing: Direction;
  shield: number;
  /** The ticks since it went under forest, where it may have moved. 0 while it can be seen. */
  hiddenFor: number;
  /** The tick at which it was seen to reach this cell. */
  cameAt: number;
}

export interface Observation {
  tick: number;
  /** Undefined while it is destroyed, or lost in the forest. */
  rival?: Rival;
  /** The other player's bullets. */
  bullets: Bullet[];
  /** The pickups that lie on the field or are announced. */
  pickups: Pickup[];
}

/** A tank that has been under forest for this long could be anywhere, so it is forgotten. */
const FORGET_TICKS = 120;

/** What player `id` can see now. `before` is what it saw a tick ago. */
export function look(state: VersusState, id: number, before?: Observation): Observation {
  return {
    tick: state.tick,
    rival: lookAtRival(state, 1 - id, before?.rival),
    bullets: state.bullets.filter((it) => it.owner !== id).map((it) => ({ ...it })),
    pickups: [...state.pickups, ...state.versus.announced],
  };
}

function lookAtRival(state: VersusState, id: number, last?: Rival): Rival | undefined {
  const { x, y, facing, shield, alive, reload } = state.players[id];
  if (!alive) return undefined;
  // A shot shows where it came from.
  const isHidden = state.map[y][x] === CELL.forest && reload === 0;
  if (isHidden) {
    if (!last || last.hiddenFor >= FORGET_TICKS) return undefined;
    return { ...last, hiddenFor: last.hiddenFor + 1, shield: Math.max(0, last.shield - 1) };
  }
  const cameAt = last && isSameCell(last, { x, y }) ? last.cameAt : state.tick;
  return { x, y, facing, shield, hiddenFor: 0, cameAt };
}

/** Whether the rival took a step so recently that it is probably still driving. */
export function isDriving({ tick, rival }: Observation): boolean {
  return rival?.hiddenFor === 0 && tick - rival.cameAt < TANK_PACE.gap;
}
