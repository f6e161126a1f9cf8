/** The stage file: its keys, and how it is read and written. */
import * as v from "valibot";
import { makeJson } from "../../core/canonical.ts";
import { STAGE_LIMIT } from "../../core/limit.ts";
import { type Parsed, plain } from "../../core/problem.ts";
import { conform, quote, whole } from "../../core/shape.ts";
import { parseJson, type Source } from "../../core/source.ts";
import { byEnemyKind, type EnemyKind, PICKUP_KINDS, type PickupKind } from "./kinds.ts";
import { checkMap, checkReach } from "./map_check.ts";
import { CELL } from "./terrain.ts";

/** A stage, in the keys of its file. With none of the optional keys it plays by the base rules. */
export interface Stage {
  /** The number shown. */
  level: number;
  /** The name shown; 12 characters always fit. */
  stage_name: string;
  /** Tanks to destroy. */
  enemy_count: number;
  /** The tick before which the extra life can be won; 0 means never. */
  powerup_req: number;
  /** The sidebar's tip; 0 is none. */
  tutorial: number;
  /** A line that the sidebar shows in place of a tip. */
  hint?: string;
  /** The mix of enemies: each kind's chance is its share of the weights. */
  enemies?: Partial<Record<EnemyKind, number>>;
  /** Ticks from one enemy's arrival to the next. */
  spawn_every?: number;
  /** The most enemies out at once. */
  max_enemies?: number;
  /** What a marked enemy may drop. A kind listed twice is twice as likely. */
  pickups?: PickupKind[];
  /** Every enemy whose turn is a multiple of this is marked. */
  pickup_every?: number;
  /** Rows of `CELL` values, from the top. */
  map: number[][];
}

/** What stands in for an absent key. Without `pickups` or `pickup_every`, no enemy is marked. */
export const STAGE_DEFAULTS = {
  enemies: { regular: 2, armoured: 1 },
  spawn_every: 180,
  pickup_every: 4,
} as const;

/** The values of `tutorial` that mean something. */
export const TUTORIALS: readonly number[] = [0, -1, 1, 2, 3, 4, 5, 6, 999];
/** The characters of a name, and of a hint, that always fit. */
export const TEXT_LIMITS = { stage_name: 12, hint: 80 } as const;

const MAX_ENEMIES = 999;
const MAX_SPAWN_TICKS = 3600;

const notCell = ({ input }: { input: unknown }) =>
  `${quote(input)} is not a cell; cells are 0 to ${CELL.forest}`;
const CELL_SHAPE = v.pipe(
  v.number(notCell),
  v.integer(notCell),
  v.minValue(0, notCell),
  v.maxValue(CELL.forest, notCell),
);

/** The shape of a clean stage file. What a shape can't say of a map is in `checkMap`. */
export const STAGE_SHAPE: v.GenericSchema<unknown, Stage> = v.object({
  level: whole(0, 999_999),
  stage_name: v.string(),
  enemy_count: whole(1, MAX_ENEMIES),
  powerup_req: whole(0, 999_999_999),
  tutorial: v.optional(v.number(), 0),
  hint: v.optional(v.string()),
  enemies: v.optional(v.object(byEnemyKind(v.optional(whole(0, 1000))))),
  spawn_every: v.optional(whole(1, MAX_SPAWN_TICKS)),
  max_enemies: v.optional(whole(1, MAX_ENEMIES)),
  pickups: v.optional(v.array(v.picklist(PICKUP_KINDS))),
  pickup_every: v.optional(whole(1, MAX_ENEMIES)),
  map: v.array(v.array(CELL_SHAPE, "a row of the map is a list of cells, such as [0,0,5,5,0]")),
});

/** Reads a stage file, and finds all of its problems at once. */
export function parseStage(text: string): Parsed<Stage> {
  return parseJson(text, STAGE_LIMIT, (source) => {
    const stage = readStage(source);
    warnOfStage(source);
    return stage;
  });
}

/** The text of a stage file, with a map row to a line. */
export function makeStage(stage: Stage): string {
  const { map, ...keys } = stage;
  return makeJson({ ...keys, map });
}

/** A stage from a file of its own or from a save, with its errors but not its warnings. */
export function readStage(source: Source): Stage | undefined {
  const stage = conform(source, STAGE_SHAPE);
  const { map, enemies, pickups } = looseKeys(source);
  if (Array.isArray(map)) checkMap(source.within(["map"]), map);
  if (enemies && typeof enemies === "object" && !Object.values(enemies).some(Boolean)) {
    source.error(["enemies"], 'enemies needs a kind with a weight above 0, such as "regular": 1');
  }
  if (Array.isArray(pickups) && pickups.length === 0) {
    source.error(["pickups"], "pickups is empty; list a kind, or leave the key out for none");
  }
  if (!stage) return undefined;
  const tutorial = TUTORIALS.includes(stage.tutorial) ? stage.tutorial : 0;
  const hint = stage.hint && { hint: plain(stage.hint).normalize() };
  return { ...stage, stage_name: plain(stage.stage_name).normalize(), tutorial, ...hint };
}

/** The tidied keys, which are worth checking one by one even when some of them are wrong. */
function looseKeys(source: Source): Partial<Record<keyof Stage, unknown>> {
  return Object(source.value);
}

function warnOfStage(source: Source): void {
  const keys = looseKeys(source);
  for (const key of ["stage_name", "hint"] as const) {
    const text = keys[key];
    if (typeof text !== "string" || text.length <= TEXT_LIMITS[key]) continue;
    // An accent, or a part of a joined emoji, takes no room of its own.
    const { length } = [...text.normalize().replace(/\p{M}|\p{Emoji_Modifier}|\u200d./gu, "")];
    if (length <= TEXT_LIMITS[key]) continue;
    source.warn([key], `${key} has ${length} characters; more than ${TEXT_LIMITS[key]} may be cut`);
  }
  if (typeof keys.tutorial === "number" && !TUTORIALS.includes(keys.tutorial)) {
    const message = `there is no tutorial ${keys.tutorial}, so no tip is shown`;
    source.warn(["tutorial"], `${message}; tips are -1, 1 to 6 and 999`);
  }
  checkReach(source.within(["map"]), keys.map);
}
