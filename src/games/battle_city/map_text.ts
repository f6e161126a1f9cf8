/** The two ways to write a row of a map: a list of numbers, or text with a character to a cell. */
import * as v from "valibot";
import { quote } from "../../core/shape.ts";
import { foldKey, type Source, valueAt } from "../../core/source.ts";
import { CELL, isStageCell } from "./terrain.ts";

/** By `CELL` value: the digits, then a cracked brick, a ruined base and ice. */
export const LETTERS = "0123456789cxi";
/** A stage can't start with a ruin. */
export const STAGE_LETTERS = LETTERS.replace(LETTERS[CELL.ruin], "");

function notCell({ input }: { input: unknown }): string {
  return `${quote(input)} is not a cell; cells are 0 to ${CELL.forest}`;
}

/** A stage's map, once any text rows have been read. */
export const MAP_SHAPE = v.array(v.array(
  v.pipe(v.number(notCell), v.check(isStageCell, notCell)),
  'a row of the map is a list of cells, such as [0,0,5,5,0], or text, such as "00550"',
));

/** Whether the map has a cell that only a text row can hold. */
export function needsLetters(map: number[][]): boolean {
  return map.flat().some((cell) => cell === CELL.cracked || cell === CELL.ice);
}

export function spellMap(map: number[][]): string[] {
  return map.map((row) => row.map((cell) => LETTERS[cell]).join(""));
}

/** A text row's cells. It reports any character that is not `allowed`, and reads it as empty. */
export function readRow(source: Source, row: string, allowed: string): number[] {
  return [...row.trim()].map((letter) => {
    if (allowed.includes(letter.toLowerCase())) return LETTERS.indexOf(letter.toLowerCase());
    source.error([], `${quote(letter)} is not a cell; cells are ${allowed}`);
    return CELL.empty;
  });
}

/** Turns each text row of a stage's map into numbers, in the source's own value. */
export function readTextRows(stage: Source): void {
  const rows = valueAt(stage.value, ["map"]);
  if (!Array.isArray(rows)) return;
  const map = rows.map((row, y) =>
    typeof row === "string" ? readRow(stage.within(["map", y]), row, STAGE_LETTERS) : row
  );
  const others = Object.entries(stage.value as object).filter(([key]) => foldKey(key) !== "map");
  stage.value = { ...Object.fromEntries(others), map };
}

/**
 * Reads a row's values as numbers. Passing them straight to `Number` would throw if one were a
 * parsed object.
 */
export function numbersIn(row: unknown[]): number[] {
  return row.map((cell) => cell && typeof cell === "object" ? NaN : Number(cell));
}

/** In a stage file, 10 or 12 is far more often a lost comma than cracked brick or ice. */
export function checkNumberRows(source: Source, rows: unknown): void {
  if (!Array.isArray(rows)) return;
  rows.forEach((row, y) => {
    if (!Array.isArray(row)) return;
    numbersIn(row).forEach((cell, x) => {
      if (isStageCell(cell) && cell > CELL.forest) source.error([y, x], notCell({ input: cell }));
    });
  });
}
