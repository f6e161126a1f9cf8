/** Arcade mode's four bunkers, and how they wear away. */
import { isSameCell, type Point } from "../../core/grid.ts";
import { ARCADE_FIELD } from "./field.ts";
import { alienAt } from "./formation.ts";
import type { BunkerCell, InvadersEvent, InvadersState } from "./state.ts";

/** A cell's character, by its strength. */
export const STRENGTHS = ".+#";

/** The row of the field in which the bunkers begin. */
const BUNKER_TOP = 32;

export const BUNKER_ROWS: readonly string[] = [
  "..........#####............#####............#####............#####..........",
  ".........#######..........#######..........#######..........#######.........",
  ".........#######..........#######..........#######..........#######.........",
  ".........##...##..........##...##..........##...##..........##...##.........",
];

export function parseBunkers(rows: readonly string[]): BunkerCell[] {
  return rows.flatMap((cells, row) =>
    [...cells].map((cell, x) => ({ x, y: BUNKER_TOP + row, strength: STRENGTHS.indexOf(cell) }))
  ).filter((cell) => cell.strength > 0);
}

export function makeBunkers(bunkers: readonly BunkerCell[]): string[] {
  const rows = BUNKER_ROWS.map(() => Array<string>(ARCADE_FIELD.width).fill(STRENGTHS[0]));
  for (const { x, y, strength } of bunkers) rows[y - BUNKER_TOP][x] = STRENGTHS[strength];
  return rows.map((cells) => cells.join(""));
}

export function isBunker(state: InvadersState, cell: Point): boolean {
  return cell.y >= BUNKER_TOP && state.bunkers.some((it) => isSameCell(it, cell));
}

/**
 * Returns whether there is a bunker at this cell. If so, the cell is destroyed and its four
 * neighbours are weakened.
 */
export function strikeBunker(state: InvadersState, at: Point, events: InvadersEvent[]): boolean {
  if (!isBunker(state, at)) return false;
  for (const cell of state.bunkers) {
    const distance = Math.abs(cell.x - at.x) + Math.abs(cell.y - at.y);
    if (distance <= 1) cell.strength = distance === 0 ? 0 : cell.strength - 1;
  }
  state.bunkers = state.bunkers.filter((cell) => cell.strength > 0);
  events.push({ type: "bunker-hit", x: at.x, y: at.y });
  return true;
}

export function trampleBunkers(state: InvadersState): void {
  state.bunkers = state.bunkers.filter((cell) => !alienAt(state, cell));
}
