/**
 * The editor works on the stage file's own text, so other keys and comments stay, its problems are
 * exactly `check`'s, and undo is a list of texts.
 */
import { applyEdits, getLocation, modify, parse } from "jsonc-parser";
import type { Point } from "../../core/grid.ts";
import { STAGE_LIMIT } from "../../core/limit.ts";
import { describeProblems, type Problem } from "../../core/problem.ts";
import { foldKey, parseJson, valueAt } from "../../core/source.ts";
import {
  CELL,
  isStageCell,
  LETTERS,
  makeStage,
  MAP_LIMITS,
  needsLetters,
  numbersIn,
  parseStage,
  spellMap,
  type Stage,
} from "../../games/battle_city/mod.ts";
import { resize } from "./drawing.ts";

const COMMENT = /\/[/*]/;

/** A text, and all that follows from it. */
export interface StageText {
  text: string;
  /** The file's keys, whether or not they are right. */
  keys: unknown;
  map: number[][];
  /** Undefined while the stage has errors. */
  stage?: Stage;
  problems: Problem[];
  /** The cells that the problems are at. */
  faults: Point[];
}

/** Throws `check`'s message unless the text has a map that can be drawn on without loss. */
export function readStageText(name: string, text: string): StageText {
  const parsed = parseStage(text);
  const json = parseJson(text, STAGE_LIMIT, (source) => source.value);
  const map = json.ok ? drawableMap(valueAt(json.value, ["map"])) : undefined;
  if (!json.ok || !map) throw new Error(describeProblems(name, parsed.problems));

  const lines = text.split(/(?<=\n)/);
  const faults = parsed.problems.flatMap(({ line, column }) => {
    const offset = lines.slice(0, line - 1).join("").length + column;
    const [key, y, x] = getLocation(text, offset).path;
    return foldKey(String(key)) === "map" && typeof x === "number" && typeof y === "number"
      ? [{ x, y }]
      : [];
  });
  const stage = parsed.ok ? parsed.value : undefined;
  return { text, keys: json.value, map, stage, problems: parsed.problems, faults };
}

function isRow(row: unknown): row is unknown[] | string {
  return Array.isArray(row) || typeof row === "string";
}

/** Only a text row can hold the cells above 9. */
function hasLostComma(row: unknown[] | string): boolean {
  return Array.isArray(row) && needsLetters([numbersIn(row)]);
}

/** Short rows are padded, since that loses nothing. */
function drawableMap(rows: unknown): number[][] | undefined {
  if (!Array.isArray(rows) || rows.length === 0 || !rows.every(isRow)) return undefined;
  const cellOf = (letter: string) => LETTERS.indexOf(letter.toLowerCase());
  const map = rows.map((row) => Array.isArray(row) ? numbersIn(row) : [...row.trim()].map(cellOf));
  const size = { width: Math.max(1, ...map.map((row) => row.length)), height: map.length };
  const known = map.flat().every(isStageCell) && !rows.some(hasLostComma);
  const fits = size.width <= MAP_LIMITS.width && size.height <= MAP_LIMITS.height;
  return known && fits ? resize(map, size) : undefined;
}

/** Sets one of the stage's keys, under the file's own spelling of it. Undefined removes it. */
export function setKey(text: string, key: keyof Stage, value: unknown): string {
  const names = Object.keys(parse(text));
  const name = names.find((it) => foldKey(it) === foldKey(key));
  if (name === undefined) {
    if (value === undefined) return text;
    const formattingOptions = { insertSpaces: true, tabSize: 2, keepLines: true };
    // A new key goes before the map. In a file with comments it goes first, so that it can't
    // separate a comment from its key.
    const getInsertionIndex = () =>
      COMMENT.test(text) ? 0 : names.findIndex((it) => foldKey(it) === "map");
    return setKey(
      applyEdits(text, modify(text, [key], 0, { formattingOptions, getInsertionIndex })),
      key,
      value,
    );
  }
  const edits = modify(text, [name], value, {});
  // Removing a key would also remove the comments beside it. In that case it is set to null, which
  // means absent.
  const cut = edits.map(({ offset, length }) => text.slice(offset, offset + length)).join();
  if (value === undefined && COMMENT.test(cut)) return setKey(text, key, null);
  if (!Array.isArray(value) || (key !== "map" && key !== "waves")) return applyEdits(text, edits);

  const items = key === "map"
    ? mapLines(value, parse(text)[name])
    : value.map((wave) => JSON.stringify(wave));
  const end = text.includes("\r\n") ? "\r\n" : "\n";
  const indent = text.slice(0, edits[0].offset).split("\n").at(-1)!.match(/^[ \t]*/)![0];
  const lines = items.map((item) => `${indent}${indent}${item}`).join(`,${end}`);
  return applyEdits(text, [{ ...edits[0], content: `[${end}${lines}${end}${indent}]` }]);
}

/** Rows are text if the file's were, or if a cell needs it. */
function mapLines(map: number[][], oldRows: unknown): string[] {
  const wasText = Array.isArray(oldRows) && oldRows.some((row) => typeof row === "string");
  return (wasText || needsLetters(map) ? spellMap(map) : map).map((row) => JSON.stringify(row));
}

/** A new stage's values for the keys that a stage needs and an arena doesn't. */
export const NEW_ENEMY_KEYS = { enemy_count: 10, powerup_req: 1800 };

/** A standard map with a start, a guarded base and three spawns, so that it plays at once. */
export function newStageMap(): number[][] {
  const map = resize([], { width: 25, height: 17 });
  for (const x of [0, 12, 24]) map[0][x] = CELL.spawn;
  map[15].fill(CELL.brick, 11, 14);
  map[16].fill(CELL.brick, 11, 14)[12] = CELL.base;
  map[13][9] = CELL.start;
  return map;
}

/** A standard map whose two sides match, with a stone wall between the starts. */
export function newArenaMap(): number[][] {
  const map = resize([], { width: 25, height: 17 });
  for (const y of [7, 8, 9]) map[y].fill(CELL.brick, 0, 2).fill(CELL.brick, 23)[12] = CELL.stone;
  for (const x of [0, 24]) map[8][x] = CELL.base;
  for (const x of [4, 20]) map[8][x] = CELL.start;
  for (const y of [3, 13]) map[y][12] = CELL.spawn;
  return map;
}

export function newStageText(level = 1): string {
  const keys = { level, stage_name: "My stage", ...NEW_ENEMY_KEYS };
  return makeStage({ ...keys, tutorial: 0, map: newStageMap() });
}
