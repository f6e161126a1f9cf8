/** The stage file: its keys, and how it is read and written. */
import * as v from "valibot";
import { makeJson } from "../../core/canonical.ts";
import { STAGE_LIMIT } from "../../core/limit.ts";
import { type Parsed, plain } from "../../core/problem.ts";
import { conform, whole } from "../../core/shape.ts";
import { foldKey, parseJson, type Source, valueAt } from "../../core/source.ts";
import { nearestWord } from "../../core/spelling.ts";
import {
  byEnemyKind,
  ENEMY_KINDS,
  type EnemyKind,
  PICKUP_KINDS,
  type PickupKind,
} from "./kinds.ts";
import { checkMap, checkReach } from "./map_check.ts";
import { checkNumberRows, MAP_SHAPE, needsLetters, readTextRows, spellMap } from "./map_text.ts";
import { isMirror } from "./terrain.ts";
import { checkFairness, checkSides } from "./versus/arena.ts";
import {
  checkWaves,
  MAX_ENEMIES,
  MAX_SPAWN_TICKS,
  tanksInWaves,
  warnOfWaves,
  type Wave,
  WAVE_SHAPE,
} from "./waves.ts";

/** A stage, in the keys of its file. With none of the optional keys it plays by the base rules. */
export interface Stage {
  /** The number shown. A file that has none takes its place in its pack. */
  level: number;
  /** The name shown; 12 characters always fit. */
  stage_name: string;
  /** Whether it is an arena, for versus. An arena has no enemies, and pickups come on its spawns. */
  arena?: boolean;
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
  /** What a marked enemy may drop, or what comes in an arena. A repeated kind is likelier. */
  pickups?: PickupKind[];
  /** One enemy in every this many is marked, and drops a pickup. */
  pickup_every?: number;
  /** The enemies in the order in which they come, in place of the mix. */
  waves?: Wave[];
  /** How quickly the enemies drive and fire, as a percentage. */
  pace?: number;
  /** Whether a tank under forest gives itself away just before it fires. */
  forest_warning?: boolean;
  /** The tick before which a win earns the star for speed. */
  par?: number;
  /** Rows of `CELL` values, from the top. */
  map: number[][];
}

/**
 * The values used for absent keys. If a stage has neither `pickups` nor `pickup_every`, no enemy is
 * marked.
 */
export const STAGE_DEFAULTS = {
  stage_name: "Untitled",
  enemy_count: 10,
  powerup_req: 0,
  enemies: { regular: 2, armoured: 1 },
  spawn_every: 180,
  pickup_every: 4,
  pace: 100,
} as const;

/** The values of `tutorial` that mean something. */
export const TUTORIALS: readonly number[] = [0, -1, 1, 2, 3, 4, 5, 6, 999];
/** The longest name and the longest hint, in characters, that always fit on the screen. */
export const TEXT_LIMITS = { stage_name: 12, hint: 80 } as const;

/** Without `par`, a stage allows this long for each enemy, and once more to get started. */
const PAR_TICKS_AN_ENEMY = 240;

/** The tick before which a win earns the star for speed. */
export function parOf(stage: Stage): number {
  return stage.par ?? (stage.enemy_count + 1) * PAR_TICKS_AN_ENEMY;
}

/** The kinds of enemy that can come in a stage. */
export function kindsIn({ waves, enemies = STAGE_DEFAULTS.enemies }: Stage): EnemyKind[] {
  return waves?.flatMap((wave) => wave.kinds) ?? ENEMY_KINDS.filter((kind) => enemies[kind]);
}

const STAGE_KEYS = {
  level: whole(0, 999_999),
  stage_name: v.string(),
  enemy_count: whole(1, MAX_ENEMIES),
  powerup_req: whole(0, 999_999_999),
  tutorial: v.optional(v.number(), 0),
  arena: v.optional(v.boolean()),
  hint: v.optional(v.string()),
  enemies: v.optional(v.object(byEnemyKind(v.optional(whole(0, 1000))))),
  spawn_every: v.optional(whole(1, MAX_SPAWN_TICKS)),
  max_enemies: v.optional(whole(1, MAX_ENEMIES)),
  pickups: v.optional(v.array(v.picklist(PICKUP_KINDS))),
  pickup_every: v.optional(whole(1, MAX_ENEMIES)),
  waves: v.optional(v.array(WAVE_SHAPE)),
  pace: v.optional(whole(25, 400)),
  forest_warning: v.optional(v.boolean()),
  par: v.optional(whole(1, 999_999_999)),
  map: MAP_SHAPE,
};

/** The shape of a tidied stage. Checks of the map as a whole are in `checkMap`. */
export const STAGE_SHAPE: v.GenericSchema<unknown, Stage> = v.object(STAGE_KEYS);

const ARENA_SHAPE: v.GenericSchema<unknown, Stage> = v.object({
  ...STAGE_KEYS,
  enemy_count: v.optional(whole(0, MAX_ENEMIES), 0),
  powerup_req: v.optional(STAGE_KEYS.powerup_req, 0),
});

/** The keys that mean nothing in an arena. */
export const ENEMY_KEYS = [
  "enemy_count",
  "powerup_req",
  "enemies",
  "spawn_every",
  "max_enemies",
  "pickup_every",
  "waves",
  "pace",
  "forest_warning",
  "par",
] as const;

/**
 * Whether the file says that it is an arena. This works even if its keys are oddly spelt or have
 * other errors.
 */
export function saysArena(keys: unknown): boolean {
  const value = valueAt(keys, ["arena"]);
  return typeof value === "string" ? foldKey(value) === "true" : value === true;
}

/** Reads a stage file, and finds all of its problems at once. `level` is for one that has none. */
export function parseStage(text: string, level?: number): Parsed<Stage> {
  return parseJson(text, STAGE_LIMIT, (source) => checkStage(source, level));
}

/**
 * Fills in the keys that an author may leave out. A key that appears to be misspelt is not filled
 * in. It stays an error, because the author didn't mean the default.
 */
function addDefaults(source: Source, level: number): void {
  const written = source.value;
  if (typeof written !== "object" || written === null || Array.isArray(written)) return;
  const { stage_name, enemy_count, powerup_req } = STAGE_DEFAULTS;
  const defaults = { level, stage_name, ...!saysArena(written) && { enemy_count, powerup_req } };
  const names = Object.keys(STAGE_KEYS);
  const absent = names.filter((name) => valueAt(written, [name]) === undefined);
  const known = new Set(names.map(foldKey));
  const misspelt = Object.keys(written).filter((key) => !known.has(foldKey(key)))
    .map((key) => nearestWord(key, absent));
  const added = Object.entries(defaults)
    .filter(([key]) => !isGiven(written, key) && !misspelt.includes(key));
  source.value = { ...written, ...Object.fromEntries(added) };
}

/** In a stage file, null says that the key is absent. */
function isGiven(keys: unknown, key: string): boolean {
  return (valueAt(keys, [key]) ?? null) !== null;
}

/** A stage as its author wrote it, in a file of its own or in a pack, with all of its problems. */
export function checkStage(source: Source, level = 1): Stage | undefined {
  const writtenMap = valueAt(source.value, ["map"]);
  const hasCount = isGiven(source.value, "enemy_count");
  addDefaults(source, level);
  const stage = readStage(source);
  if (stage?.waves && !stage.arena && !hasCount) {
    stage.enemy_count = Math.min(MAX_ENEMIES, tanksInWaves(stage.waves));
  }
  checkNumberRows(source.within(["map"]), writtenMap);
  warnOfStage(source, source.failed() ? undefined : stage);
  if (!stage || source.failed()) return stage;
  if (stage.arena) warnOfArena(source, stage);
  else warnOfEnemies(source, stage);
  return stage;
}

/** The text of a stage file, with a map row to a line. */
export function makeStage(stage: Stage): string {
  return makeJson(stageToJson(stage));
}

export function stageToJson({ map, ...keys }: Stage): object {
  // An arena is read with 0 for the keys that a stage must have, and is written without them.
  const unused = keys.arena &&
    { enemy_count: keys.enemy_count || undefined, powerup_req: keys.powerup_req || undefined };
  return { ...keys, ...unused, map: needsLetters(map) ? spellMap(map) : map };
}

/** A stage from a file of its own or from a save, with its errors but not its warnings. */
export function readStage(source: Source): Stage | undefined {
  readTextRows(source);
  const isArena = saysArena(source.value);
  const stage = conform(source, isArena ? ARENA_SHAPE : STAGE_SHAPE);
  const { map, enemies, pickups } = looseKeys(source);
  if (Array.isArray(map)) checkMap(source.within(["map"]), map, isArena);
  if (Array.isArray(map) && isArena) checkSides(source.within(["map"]), map);
  if (enemies && typeof enemies === "object" && !Object.values(enemies).some(Boolean)) {
    source.error(["enemies"], 'enemies needs a kind with a weight above 0, such as "regular": 1');
  }
  if (Array.isArray(pickups) && pickups.length === 0) {
    source.error(["pickups"], "pickups is empty; list a kind, or leave the key out for none");
  }
  if (!stage) return undefined;
  if (stage.waves && !isArena) checkWaves(source.within(["waves"]), stage.waves, stage.map);
  const tutorial = TUTORIALS.includes(stage.tutorial) ? stage.tutorial : 0;
  const hint = stage.hint && { hint: plain(stage.hint).normalize() };
  return { ...stage, stage_name: plain(stage.stage_name).normalize(), tutorial, ...hint };
}

/** The tidied keys, which are worth checking one by one even when some of them are wrong. */
function looseKeys(source: Source): Partial<Record<keyof Stage, unknown>> {
  return Object(source.value);
}

function warnOfArena(source: Source, stage: Stage): void {
  for (const key of ENEMY_KEYS) {
    if (stage[key]) source.warn([key], `${key} is ignored in an arena`);
  }
  checkFairness(source.within(["map"]), stage.map);
}

function warnOfEnemies(source: Source, stage: Stage): void {
  const { waves, enemies, enemy_count, map } = stage;
  if (waves && enemies) source.warn(["enemies"], "enemies is ignored, since the stage has waves");
  if (waves?.length && tanksInWaves(waves) !== enemy_count) {
    const total = tanksInWaves(waves);
    const result = total < enemy_count ? "they start over" : "they are cut short";
    const message = `enemy_count is ${enemy_count} but the waves hold ${total}, so ${result}`;
    source.warn(["enemy_count"], message);
  }
  warnOfWaves(source.within(["waves"]), waves ?? []);
  if (kindsIn(stage).includes("warden") && !map.flat().some(isMirror)) {
    source.warn(["map"], "only a shot off a mirror harms a warden, and the map has no mirror");
  }
}

/** `stage` is undefined if it has errors. Its keys are then still checked one by one. */
function warnOfStage(source: Source, stage?: Stage): void {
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
  // A warden on a map with no mirror at all has a warning of its own.
  const needsBankShot = stage && kindsIn(stage).includes("warden") &&
    stage.map.flat().some(isMirror);
  if (!saysArena(keys)) checkReach(source.within(["map"]), keys.map, needsBankShot);
}
