/** Another program's stage, in terms that all of them share, and how it becomes one of ours. */
import type { Point } from "../../../core/grid.ts";
import { CELL, type EnemyKind, PICKUP_KINDS, type Stage } from "../../../games/battle_city/mod.ts";
import type { Wave } from "../../../games/battle_city/waves.ts";
import { counted } from "../../words.ts";

/** Their field is this many tiles each way. A tile is four quarters, and the size of a tank. */
export const TILES = 13;
export const QUARTERS = 2 * TILES;

export type Terrain = "empty" | "brick" | "stone" | "water" | "forest" | "ice";

/** Their four tanks are plain, fast, with fast bullets, and taking four hits. */
export const TANKS: readonly EnemyKind[] = ["regular", "fast", "gunner", "heavy"];

/** Places are in tiles. Whatever is left out is as in the original game. */
export interface Layout {
  name?: string;
  quarters: Terrain[][];
  base?: Point;
  starts?: Point[];
  spawns?: Point[];
  enemies?: { kind: EnemyKind; drops?: boolean }[];
  /** How many enemies, if they aren't listed. */
  count?: number;
  mostAtOnce?: number;
  /** What the reader had to approximate. */
  notes?: string[];
}

export const USUAL_BASE = { x: 6, y: 12 };
const USUAL_STARTS = [4, 8].map((x) => ({ x, y: 12 }));
const USUAL_SPAWNS = [0, 6, 12].map((x) => ({ x, y: 0 }));
const USUAL_COUNT = 20;
const USUAL_MIX = { regular: 5, fast: 2, gunner: 2, heavy: 1 };
const MOST_AT_ONCE = 4;
/** Unless a file says which, every enemy whose turn is a multiple of this carries a pickup. */
const PICKUP_EVERY = 6;

/**
 * The terrains that take a whole cell if they cover half of a tile. If two share a tile, the
 * earlier in this list wins.
 */
const HALF_FILLS_A_CELL = ["stone", "water", "forest", "ice"] as const;

export function emptyQuarters(): Terrain[][] {
  return Array.from({ length: QUARTERS }, () => Array<Terrain>(QUARTERS).fill("empty"));
}

function quartersAt(quarters: Terrain[][], x: number, y: number): Terrain[] {
  return quarters.slice(2 * y, 2 * y + 2).flatMap((row) => row.slice(2 * x, 2 * x + 2));
}

function cellOf(tile: Terrain[]): number {
  const count = (terrain: Terrain) => tile.filter((it) => it === terrain).length;
  const filling = HALF_FILLS_A_CELL.find((terrain) => count(terrain) >= 2);
  if (filling) return CELL[filling];
  if (count("brick") === 0) return CELL.empty;
  return count("brick") > 2 ? CELL.brick : CELL.cracked;
}

function mapOf({ quarters, base, starts, spawns }: Layout, notes: string[]): number[][] {
  const tiles = Array.from(
    { length: TILES },
    (_, y) => Array.from({ length: TILES }, (_, x) => quartersAt(quarters, x, y)),
  );
  const map = tiles.map((row) => row.map(cellOf));
  const mixed = tiles.flat().filter((tile) => new Set(tile).size > 1).length;
  if (mixed > 0) {
    const result = "rounded to a whole cell, and half a brick to a cracked one";
    notes.push(`${counted(mixed, "partly filled tile")}: each is ${result}`);
  }

  const places = [
    ...(spawns?.length ? spawns : USUAL_SPAWNS).map((at) => ({ at, name: "spawn" as const })),
    ...(starts?.length ? starts : USUAL_STARTS).map((at) => ({ at, name: "start" as const })),
    { at: base ?? USUAL_BASE, name: "base" as const },
  ];
  for (const { at: { x, y }, name } of places) {
    if (![CELL.empty, CELL[name]].some((cell) => cell === map[y][x])) {
      notes.push(`the ${name} in row ${y + 1}, column ${x + 1} replaces what was there`);
    }
    map[y][x] = CELL[name];
  }
  return map;
}

/** Makes a wave of each tank, so that they come one at a time in their listed order. */
function wavesOf(enemies: NonNullable<Layout["enemies"]>): Wave[] {
  const saysWhichDrop = enemies.some((enemy) => enemy.drops);
  let carriers = 0;
  return enemies.map(({ kind, drops }, index) => {
    const carries = saysWhichDrop ? drops : (index + 1) % PICKUP_EVERY === 0;
    if (!carries) return { kinds: [kind] };
    return { kinds: [kind], pickups: [PICKUP_KINDS[carriers++ % PICKUP_KINDS.length]] };
  });
}

/** One tile becomes one cell. `name` is for a layout that has none of its own. */
export function stageOf(layout: Layout, name: string): { stage: Stage; notes: string[] } {
  const { enemies = [], count = USUAL_COUNT, mostAtOnce = MOST_AT_ONCE } = layout;
  const notes = [...layout.notes ?? []];
  const keys = {
    level: 1,
    stage_name: layout.name || name,
    enemy_count: enemies.length || count,
    powerup_req: 0,
    tutorial: 0,
    max_enemies: mostAtOnce,
  };
  const map = mapOf(layout, notes);
  if (enemies.length === 0) {
    notes.push(`it lists no enemies, so it has ${count} of the four usual kinds`);
    return { stage: { ...keys, enemies: USUAL_MIX, pickup_every: PICKUP_EVERY, map }, notes };
  }
  notes.push("each carrier has a fixed pickup, in place of a random one");
  return { stage: { ...keys, waves: wavesOf(enemies), map }, notes };
}
