/**
 * A map that is being drawn, with a character to a cell. Whatever is drawn on it is repeated by its
 * symmetry, so most layouts draw only their left half.
 */
import type { Dice } from "../../../core/random.ts";
import { CELL } from "../terrain.ts";
import type { Shape } from "./shapes.ts";

export const WIDTH = 25;
export const HEIGHT = 17;
/** The middle column. */
export const MIDDLE = 12;
export const MIDDLE_ROW = 8;

/** Ground that scenery may still be put on. */
export const BLANK = " ";
/** Ground that must stay clear. */
export const ROAD = ".";
export const STONE = "#";
export const BRICK = "=";
export const CRACKED = "-";
export const WATER = "~";
export const FOREST = "*";
export const ICE = "_";
export const SLASH = "/";
export const BACKSLASH = "%";
export const SPAWN = "S";
export const START = "P";
const BASE = "B";
/** In a picture, a cell that is left as it is. */
const SEE_THROUGH = ",";

const CELLS: Record<string, number> = {
  [BLANK]: CELL.empty,
  [ROAD]: CELL.empty,
  [STONE]: CELL.stone,
  [BRICK]: CELL.brick,
  [CRACKED]: CELL.cracked,
  [WATER]: CELL.water,
  [FOREST]: CELL.forest,
  [ICE]: CELL.ice,
  [SLASH]: CELL.slash,
  [BACKSLASH]: CELL.backslash,
  [SPAWN]: CELL.spawn,
  [START]: CELL.start,
  [BASE]: CELL.base,
};

/**
 * How drawing is repeated: mirrored left to right, mirrored both ways, turned half a turn about the
 * middle, or not at all.
 */
export type Symmetry = "mirror" | "quarters" | "turn" | "none";

export interface Sketch extends Dice {
  rows: string[][];
  symmetry: Symmetry;
}

/** Rows of the characters above, with spaces or line ends between the rows. */
export type Picture = string;

export function newSketch({ random }: Dice): Sketch {
  const rows = Array.from({ length: HEIGHT }, () => Array<string>(WIDTH).fill(BLANK));
  return { rows, symmetry: "mirror", random };
}

export function mapOf({ rows }: Sketch): number[][] {
  return rows.map((row) => row.map((ink) => CELLS[ink]));
}

function reflected(ink: string): string {
  return ink === SLASH ? BACKSLASH : ink === BACKSLASH ? SLASH : ink;
}

/** A cell that is off the map is ignored. */
export function dot({ rows, symmetry }: Sketch, x: number, y: number, ink: string): void {
  if (rows[y]?.[x] === undefined) return;
  const [farX, farY] = [WIDTH - 1 - x, HEIGHT - 1 - y];
  if (symmetry === "quarters" || symmetry === "turn") rows[farY][farX] = ink;
  if (symmetry === "quarters" || symmetry === "mirror") rows[y][farX] = reflected(ink);
  if (symmetry === "quarters") rows[farY][x] = reflected(ink);
  rows[y][x] = ink;
}

/** Paints a shape. If `over` is given, only cells that hold one of its characters are painted. */
export function paint(sketch: Sketch, shape: Shape, ink: string, over?: string): void {
  sketch.rows.forEach((row, y) =>
    row.forEach((old, x) => {
      if (shape(x, y) && (!over || over.includes(old))) dot(sketch, x, y, ink);
    })
  );
}

export function rowsOf(picture: Picture): string[] {
  return picture.trim().split(/\s+/);
}

export function stamp(sketch: Sketch, left: number, top: number, picture: Picture): void {
  rowsOf(picture).forEach((row, y) =>
    [...row].forEach((ink, x) => ink !== SEE_THROUGH && dot(sketch, left + x, top + y, ink))
  );
}

/** Stamps a picture about its middle cell. */
export function stampAround(sketch: Sketch, x: number, y: number, picture: Picture): void {
  const rows = rowsOf(picture);
  stamp(sketch, x - (rows[0].length >> 1), y - (rows.length >> 1), picture);
}

/** Stamps a picture only if all that it would cover is blank, and says whether it did. */
export function stampIfBlank(sketch: Sketch, left: number, top: number, picture: Picture): boolean {
  const fits = rowsOf(picture).every((row, y) =>
    [...row].every((ink, x) => ink === SEE_THROUGH || sketch.rows[top + y]?.[left + x] === BLANK)
  );
  if (fits) stamp(sketch, left, top, picture);
  return fits;
}
