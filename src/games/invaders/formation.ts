/** The aliens: where they stand, and how they march. */
import { DX, type Point, type Size } from "../../core/grid.ts";
import { SPRITE } from "./field.ts";
import { MODES } from "./modes.ts";
import type { Alien, Formation, InvadersState } from "./state.ts";

export const ALIVE = "#";
export const EMPTY = ".";

/** Columns from the left of one alien to the left of the next. */
export const COLUMN_PITCH = 5;

/**
 * A classic formation is a square of `side` × `side` aliens. Each entry gives the smallest field
 * for that square, and the largest square comes first.
 */
const CLASSIC_SIDES = [
  { side: 9, width: 86, height: 38 },
  { side: 7, width: 72, height: 32 },
  { side: 5, width: 0, height: 0 },
];

export function newFormation(corner: Point, columns: number, rows: number): Formation {
  return { ...corner, note: 0, rows: Array(rows).fill(ALIVE.repeat(columns)) };
}

export function classicFormation({ width, height }: Size): Formation {
  const { side } = CLASSIC_SIDES.find((it) => width >= it.width && height >= it.height)!;
  return newFormation({ x: 0, y: 0 }, side, side);
}

/** How many rows the formation began with: 5, 7 or 9 in classic. */
export function formationSize(state: InvadersState): number {
  return state.formation.rows.length;
}

/** Which of their two frames the aliens show. It changes with each step. */
export function pose(state: InvadersState): 0 | 1 {
  return state.formation.note % 2 as 0 | 1;
}

/** The living aliens, in reading order. */
export function livingAliens(state: InvadersState): Alien[] {
  const aliens: Alien[] = [];
  state.formation.rows.forEach((places, row) => {
    for (let column = 0; column < places.length; column++) {
      if (places[column] === ALIVE) aliens.push(alienIn(state, column, row));
    }
  });
  return aliens;
}

/** The lowest living alien of each column that has one, from left to right. */
export function lowestAliens(state: InvadersState): Alien[] {
  const { rows } = state.formation;
  const aliens: Alien[] = [];
  for (let column = 0; column < rows[0].length; column++) {
    const row = rows.findLastIndex((places) => places[column] === ALIVE);
    if (row >= 0) aliens.push(alienIn(state, column, row));
  }
  return aliens;
}

export function isCleared(state: InvadersState): boolean {
  return !state.formation.rows.some((places) => places.includes(ALIVE));
}

/** The living alien that takes up this cell, if any. */
export function alienAt(state: InvadersState, cell: Point): Alien | undefined {
  const { formation } = state;
  const { rowPitch } = MODES[state.mode];
  const x = cell.x - formation.x;
  const y = cell.y - formation.y;
  if (x < 0 || y < 0 || x % COLUMN_PITCH >= SPRITE.width || y % rowPitch >= SPRITE.height) return;
  const column = Math.floor(x / COLUMN_PITCH);
  const row = Math.floor(y / rowPitch);
  return formation.rows[row]?.[column] === ALIVE ? alienIn(state, column, row) : undefined;
}

export function removeAlien(state: InvadersState, alien: Alien): void {
  const { x, y, rows } = state.formation;
  const column = (alien.x - x) / COLUMN_PITCH;
  const row = (alien.y - y) / MODES[state.mode].rowPitch;
  rows[row] = rows[row].slice(0, column) + EMPTY + rows[row].slice(column + 1);
}

/**
 * Moves the formation one column. If a living alien has reached the edge ahead, the formation drops
 * and turns instead.
 */
export function march(state: InvadersState): void {
  const { formation, heading } = state;
  const side = heading === "left" ? 0 : state.field.width - SPRITE.width;
  if (formation.rows.some((places) => places[(side - formation.x) / COLUMN_PITCH] === ALIVE)) {
    formation.y += Math.min(MODES[state.mode].drop, state.field.height - 1 - frontRow(state));
    state.heading = heading === "left" ? "right" : "left";
  } else formation.x += DX[heading];
  formation.note = (formation.note + 1) % 4 as Formation["note"];
}

/** The lowest row of the field that a living alien takes up; -1 if none lives. */
export function frontRow(state: InvadersState): number {
  const row = state.formation.rows.findLastIndex((places) => places.includes(ALIVE));
  return row < 0 ? -1 : alienIn(state, 0, row).y + SPRITE.height - 1;
}

function alienIn({ formation, mode }: InvadersState, column: number, row: number): Alien {
  return {
    x: formation.x + column * COLUMN_PITCH,
    y: formation.y + row * MODES[mode].rowPitch,
    // The top row has a shape to itself, and the rest share the other two evenly.
    shape: row === 0 ? 0 : row * 2 < formation.rows.length ? 1 : 2,
  };
}
