/** Stages as `.lvl` files: `%KEY:value` lines, and 26 rows of 26 letters with spaces between. */
import { clamp, type Point } from "../../../core/grid.ts";
import type { Parsed, Problem } from "../../../core/problem.ts";
import { quote } from "../../../core/shape.ts";
import { MAX_ENEMIES } from "../../../games/battle_city/waves.ts";
import { type Layout, type Terrain, TILES } from "./layout.ts";
import { readMarks } from "./quarters.ts";

const TERRAIN = new Map<string, Terrain>([
  ["S", "empty"],
  ["B", "brick"],
  ["I", "stone"],
  ["R", "water"],
  ["C", "ice"],
  ["T", "forest"],
]);

const COUNT = { pattern: /^\d{1,3}$/, form: `a number up to ${MAX_ENEMIES}` };
const PLACES = { pattern: /^(\d+,\d+(\s+|$))+$/, form: "places such as 12,24" };

/** A place in quarters, as the tile that holds it. */
function tileAt(place: string): Point {
  const [x, y] = place.split(",").map((it) => clamp(Math.floor(Number(it) / 2), 0, TILES - 1));
  return { x, y };
}

/** `HOMEAROUNDPOS` isn't read: it only says what a pickup turns to stone, and the rows have the wall. */
export function parseLvl(text: string): Parsed<Layout> {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim().toUpperCase());
  const problems: Problem[] = [];

  /** The words of a key's last line; none if it is absent or wrong. */
  function wordsOf(key: string, { pattern, form }: typeof COUNT): string[] {
    const index = lines.findLastIndex((line) => line.startsWith(`%${key}`));
    if (index < 0) return [];
    const value = lines[index].split(":").at(-1)!.split(",").map((it) => it.trim()).join(",");
    if (!value) return [];
    if (pattern.test(value)) return value.split(/\s+/);
    const message = `${key} must be ${form}, not ${quote(value)}`;
    problems.push({ severity: "error", line: index + 1, column: 1, message });
    return [];
  }

  const [total, mostAtOnce] = ["TOTALENEMYNUM", "MAXENEMYNUM"]
    .map((key) => Number(wordsOf(key, COUNT)[0]) || undefined);
  const [[base], starts, spawns] = ["HOMEPOS", "PLAYERTANKPOS", "ENEMYTANKPOS"]
    .map((key) => wordsOf(key, PLACES).map(tileAt));
  if (problems.length > 0) return { ok: false, problems };

  const rows = lines.filter((line) => /^[^#%]/.test(line)).map((line) => line.split(/\s+/));
  const parsed = readMarks(rows, TERRAIN);
  if (!parsed.ok) return parsed;
  // One program writes 1 in all its files, and then ignores it and sends the usual number of
  // enemies.
  const count = total === 1 ? undefined : total;
  if (total === 1) parsed.value.notes?.push("it says 1 enemy, which its own program ignores too");
  return { ...parsed, value: { ...parsed.value, base, starts, spawns, count, mostAtOnce } };
}
