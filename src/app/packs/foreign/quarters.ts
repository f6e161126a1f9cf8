/** Stages as 26 lines of 26 characters, one for each quarter of a tile. */
import { type Parsed, refusal } from "../../../core/problem.ts";
import { quote } from "../../../core/shape.ts";
import { emptyQuarters, type Layout, QUARTERS, type Terrain } from "./layout.ts";

const TERRAIN = new Map<string, Terrain>([
  [".", "empty"],
  [" ", "empty"],
  ["#", "brick"],
  ["@", "stone"],
  ["%", "forest"],
  ["~", "water"],
  ["-", "ice"],
]);

/**
 * Rows of marks, read as loosely as their own programs read them: an unknown mark is empty ground,
 * and a row may be of any length. Only a map that has lost half its rows is refused.
 */
export function readMarks(rows: string[][], terrain: Map<string, Terrain>): Parsed<Layout> {
  if (rows.length <= QUARTERS / 2) {
    return refusal(`the map has ${rows.length} of its ${QUARTERS} rows`);
  }
  const quarters = emptyQuarters()
    .map((row, y) => row.map((empty, x) => terrain.get(rows[y]?.[x]) ?? empty));
  const stray = rows.flat().find((mark) => !terrain.has(mark));
  const uneven = rows.findIndex((row) => row.length !== QUARTERS);
  const fitted = "so it is cut, or filled with empty ground";
  const notes = [
    stray !== undefined && `unknown marks, such as ${quote(stray)}, are empty ground`,
    rows.length !== QUARTERS && `the map has ${rows.length} rows, not ${QUARTERS}, ${fitted}`,
    uneven >= 0 && `row ${uneven + 1} is ${rows[uneven].length} long, not ${QUARTERS}, ${fitted}`,
  ].filter((note) => note !== false);
  return { ok: true, value: { quarters, notes }, problems: [] };
}

export function parseQuarters(text: string): Parsed<Layout> {
  // Blanks round a whole row are only untidy. In a shorter row, they stand for empty ground.
  const rows = text.split(/\r\n?|\n/)
    .map((line) => line.trim().length >= QUARTERS ? line.trim() : line.slice(0, QUARTERS))
    .filter((line) => line.trim() || line.length === QUARTERS);
  return readMarks(rows.map((row) => [...row]), TERRAIN);
}
