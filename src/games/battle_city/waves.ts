/** A stage's `waves`: their keys, and which tank of which wave comes when. */
import * as v from "valibot";
import { whole } from "../../core/shape.ts";
import type { Source } from "../../core/source.ts";
import { ENEMY_KINDS, type EnemyKind, PICKUP_KINDS, type PickupKind } from "./kinds.ts";
import { CELL, findCells } from "./terrain.ts";

/** Enemies that come together. */
export interface Wave {
  /** The kind of each tank in turn, starting over when the list runs out. */
  kinds: EnemyKind[];
  /** How many tanks; as many as `kinds` lists by default. */
  count?: number;
  /** The spawn of each tank in turn, counted from 1 in reading order; any free one by default. */
  spawns?: number[];
  /** What the first tank carries, what the second carries, and so on. */
  pickups?: PickupKind[];
  /** Ticks after the wave before, unless the field empties first; `spawn_every` by default. */
  delay?: number;
}

export const MAX_ENEMIES = 999;
export const MAX_SPAWN_TICKS = 3600;

export const WAVE_SHAPE: v.GenericSchema<unknown, Wave> = v.object({
  kinds: v.pipe(v.array(v.picklist(ENEMY_KINDS)), v.minLength(1, "must list a kind")),
  count: v.optional(whole(1, MAX_ENEMIES)),
  spawns: v.optional(v.pipe(v.array(whole(1, 9999)), v.minLength(1, "must list a spawn"))),
  pickups: v.optional(v.array(v.picklist(PICKUP_KINDS))),
  delay: v.optional(whole(0, MAX_SPAWN_TICKS)),
});

function tanksIn(wave: Wave): number {
  return wave.count ?? wave.kinds.length;
}

export function tanksInWaves(waves: Wave[]): number {
  return waves.reduce((sum, wave) => sum + tanksIn(wave), 0);
}

/** Finds the next tank after `before` tanks have come: its wave, and its index in that wave. */
export function placeInWaves(waves: Wave[], before: number): { wave: Wave; turn: number } {
  let turn = Math.max(0, before) % tanksInWaves(waves);
  let index = 0;
  while (turn >= tanksIn(waves[index])) turn -= tanksIn(waves[index++]);
  return { wave: waves[index], turn };
}

/** Reports what the shape can't. `source` is that of the list. */
export function checkWaves(source: Source, waves: Wave[], map: number[][]): void {
  if (waves.length === 0) source.error([], "waves is empty; list a wave, or leave the key out");
  const spawnCount = findCells(map, CELL.spawn).length;
  waves.forEach((wave, index) => {
    wave.spawns?.forEach((number, turn) => {
      if (number <= spawnCount) return;
      const message = `wave ${index + 1} names spawn ${number}, but the map has ${spawnCount}`;
      source.error([index, "spawns", turn], message);
    });
    if (wave.pickups && wave.pickups.length > tanksIn(wave)) {
      source.error([index, "pickups"], `wave ${index + 1} has more pickups than tanks`);
    }
  });
}

/** Warns of kinds that are listed and never come. `source` is that of the list. */
export function warnOfWaves(source: Source, waves: Wave[]): void {
  waves.forEach(({ kinds, count = kinds.length }, index) => {
    if (count >= kinds.length) return;
    const cause = `wave ${index + 1} lists ${kinds.length} tanks but its count is ${count}`;
    source.warn([index, "count"], `${cause}, so the ${kinds.at(-1)} at its end never comes`);
  });
}
