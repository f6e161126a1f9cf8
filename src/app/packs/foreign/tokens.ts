/** Stages as JSON with 13 rows of 13 tokens, such as `X`, `Bf` or `T3`, and a list of `bots`. */
import * as v from "valibot";
import { conform, quote } from "../../../core/shape.ts";
import type { Source } from "../../../core/source.ts";
import { MAX_ENEMIES } from "../../../games/battle_city/waves.ts";
import { emptyQuarters, type Layout, TANKS, type Terrain, TILES } from "./layout.ts";

const SHAPE = v.looseObject({
  name: v.optional(v.string()),
  map: v.array(v.string()),
  bots: v.optional(v.array(v.string())),
  /** What earlier versions of the program call `bots`. */
  enemies: v.optional(v.array(v.string()), []),
});

const TERRAIN: Record<string, Terrain> = {
  x: "empty",
  e: "empty",
  b: "brick",
  t: "stone",
  r: "water",
  s: "ice",
  f: "forest",
};
const BOTS = ["basic", "fast", "power", "armor"];

/**
 * Whether a token fills a quarter, counted in reading order. Only brick and stone can fill part of
 * a tile: by one digit with a bit for each quarter, or for brick by a digit for each.
 */
function fills(token: string, quarter: number): boolean {
  if (/^b[\da-f]{4}$/.test(token)) return token[1 + quarter] !== "0";
  const digit = token.match(/^[bt]([\da-f])/)?.[1] ?? "f";
  return (parseInt(digit, 16) >> quarter & 1) === 1;
}

/** As in its own program, only a token's first letter says what it is, and any beyond 13 are ignored. */
function readMap(source: Source, rows: string[]): Layout {
  const layout: Layout = { quarters: emptyQuarters() };
  if (rows.length < TILES) source.error([], `the map has ${rows.length} rows, not ${TILES}`);
  const allTokens = rows.map((row) => row.toLowerCase().match(/\S+/g) ?? []);
  if (rows.length > TILES || allTokens.some((row) => row.length > TILES)) {
    layout.notes = ["terrain outside the field is left out"];
  }
  for (const [y, row] of allTokens.slice(0, TILES).entries()) {
    const tokens = row.slice(0, TILES);
    const stray = tokens.find((token) => !TERRAIN[token[0]]);
    if (stray !== undefined) source.error([y], `${quote(stray)} is not a tile`);
    else if (tokens.length < TILES) {
      source.error([y], `row ${y + 1} has ${tokens.length} tiles, not ${TILES}`);
    }
    for (const [x, token] of source.failed() ? [] : tokens.entries()) {
      if (token[0] === "e") layout.base = { x, y };
      for (const quarter of [0, 1, 2, 3].filter((it) => fills(token, it))) {
        layout.quarters[2 * y + (quarter >> 1)][2 * x + quarter % 2] = TERRAIN[token[0]];
      }
    }
  }
  return layout;
}

function readBots(source: Source, groups: string[]): Layout["enemies"] {
  const enemies = groups.flatMap((group, index) => {
    const [, count = "1", name] =
      group.toLowerCase().match(/^\s*(?:(\d{1,3})\s*\*)?\s*(\w+)\s*$/) ?? [];
    const kind = TANKS[BOTS.indexOf(name)];
    if (kind) return Array(Number(count)).fill({ kind });
    source.error([index], `${quote(group)} is not a group such as 8*basic, of ${BOTS.join(", ")}`);
    return [];
  });
  if (enemies.length > MAX_ENEMIES) source.error([], `a stage has at most ${MAX_ENEMIES} enemies`);
  return enemies;
}

export function readTokens(source: Source): Layout | undefined {
  const file = conform(source, SHAPE);
  return file && {
    // Many sets name their stages by number alone.
    name: file.name?.replace(/^\d+$/, "Stage $&"),
    ...readMap(source.within(["map"]), file.map),
    enemies: readBots(
      source.within([file.bots ? "bots" : "enemies"]),
      (file.bots ?? file.enemies).slice(0, MAX_ENEMIES),
    ),
  };
}
