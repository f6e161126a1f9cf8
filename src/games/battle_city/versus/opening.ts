/**
 * Keeps a round from stalling. After a minute the arena's cover falls, ring by ring from the
 * middle. If both players outlast that, the bases crumble a hit at a time, so the more damaged base
 * falls first.
 */
import { TICKS_PER_SECOND as SECOND } from "../../../core/clock.ts";
import type { Point } from "../../../core/grid.ts";
import type { Battle } from "../battle.ts";
import { damageBase } from "../damage.ts";
import type { BattleCityState, VersusState } from "../state.ts";
import { CELL } from "../terrain.ts";
import { OPENING_TICK } from "./numbers.ts";

const RINGS = 10;
/** How long each ring is marked before it falls. */
const RING_TICKS = 2 * SECOND;
export const CRUMBLING_TICK = OPENING_TICK + RINGS * RING_TICKS;
const CRUMBLE_EVERY_TICKS = 10 * SECOND;

/**
 * The cells that fall. Mirrors stay, because a bullet's range is worked out from them when it is
 * fired.
 */
const COVER: number[] = [CELL.brick, CELL.cracked, CELL.stone, CELL.water, CELL.forest];

/** The cover that is about to fall. There is none until the arena starts to open. */
export function fallingCells({ map, tick, versus }: BattleCityState): Point[] {
  if (!versus || tick < OPENING_TICK || tick >= CRUMBLING_TICK) return [];
  const ring = Math.floor((tick - OPENING_TICK) / RING_TICKS);
  const ringAlong = (place: number, length: number) =>
    Math.floor(RINGS * Math.abs(2 * place + 1 - length) / length);
  return map.flatMap((row, y) =>
    row.flatMap((cell, x) => {
      const isInRing = Math.max(ringAlong(x, row.length), ringAlong(y, map.length)) === ring;
      return isInRing && COVER.includes(cell) ? { x, y } : [];
    })
  );
}

export function openArena(battle: Battle<VersusState>): void {
  const { state, events } = battle;
  const { tick } = state;
  if (tick === OPENING_TICK) events.push({ type: "arena-opening" });
  if ((tick + 1 - OPENING_TICK) % RING_TICKS === 0) {
    const cells = fallingCells(state);
    for (const { x, y } of cells) state.map[y][x] = CELL.empty;
    if (cells.length > 0) events.push({ type: "walls-fell" });
  }
  if (tick > CRUMBLING_TICK && (tick - CRUMBLING_TICK) % CRUMBLE_EVERY_TICKS === 0) {
    for (const base of state.versus.bases) damageBase(battle, base);
  }
}
