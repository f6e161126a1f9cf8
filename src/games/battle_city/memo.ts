/**
 * Remembers what enemies have worked out from the map, such as routes, until the map changes. It is
 * no part of the state. The map is compared cell by cell, so any other game, or a state that was
 * rewound or edited, can use what is remembered exactly when its map is the same.
 */
import type { Battle } from "./battle.ts";
import { isBrick } from "./terrain.ts";

/** With more than this, all are forgotten. Those for where a player used to be are seldom of use. */
const MOST_KEPT = 64;

const kept = new Map<string, unknown>();
let keptMap: number[][] = [];
/** The battle for which the map has been compared. It lasts one tick. */
let checked: Battle | undefined;

/** A crack in a brick changes no route and no line of fire, so it is no change. */
function isKept(map: number[][]): boolean {
  if (map.length !== keptMap.length || map[0].length !== keptMap[0].length) return false;
  for (let y = 0; y < map.length; y++) {
    const row = map[y];
    const keptRow = keptMap[y];
    for (let x = 0; x < row.length; x++) {
      if (row[x] !== keptRow[x] && !(isBrick(row[x]) && isBrick(keptRow[x]))) return false;
    }
  }
  return true;
}

/** What `work` gives. `key` must name all that it depends on besides the map. */
export function remembered<T>(battle: Battle, key: string, work: () => T): T {
  const { map } = battle.state;
  if (checked !== battle && !isKept(map)) {
    kept.clear();
    keptMap = map.map((row) => [...row]);
  }
  checked = battle;
  if (!kept.has(key)) {
    if (kept.size >= MOST_KEPT) kept.clear();
    kept.set(key, work());
  }
  return kept.get(key) as T;
}

/** The map is compared once a tick, so whatever changes it while enemies move must call this. */
export function noteMapChange(): void {
  checked = undefined;
}
