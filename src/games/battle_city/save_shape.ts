/** The keys of a save, and the range of each. */
import * as v from "valibot";
import { DIRECTIONS } from "../../core/grid.ts";
import { MAX_SEED } from "../../core/random.ts";
import { whole } from "../../core/shape.ts";
import { STRIDE_SHAPE } from "../../core/stride.ts";
import { byEnemyKind, DIFFICULTIES, ENEMY_KINDS, GUN, MODES, PICKUP_KINDS } from "./kinds.ts";
import { FIRST_ENEMY_ID, MAX_LIVES, MAX_SCORE } from "./state.ts";
import { BASE_ARMOUR } from "./versus/numbers.ts";

const LARGE = 999_999_999_999;

const count = whole(0, LARGE);
const positive = whole(1, LARGE);
const place = { x: count, y: count };
const direction = v.picklist(DIRECTIONS);
const enemyKind = v.picklist(ENEMY_KINDS);
const enemyId = whole(FIRST_ENEMY_ID, LARGE);
const flag = v.optional(v.boolean());
const carries = v.optional(v.picklist(PICKUP_KINDS));
const pickups = v.array(v.object({ ...place, kind: v.picklist(PICKUP_KINDS), ticks: positive }));
const gun = whole(0, GUN.breaksStone);

const PLAYER_SHAPE = v.object({
  lives: whole(0, MAX_LIVES),
  score: whole(0, MAX_SCORE),
  tank: v.object({
    ...place,
    facing: direction,
    alive: v.boolean(),
    shield: count,
    stun: count,
    gun,
    reload: count,
    kills: v.object(byEnemyKind(v.optional(count, 0))),
    stride: STRIDE_SHAPE,
    sliding: flag,
    returnsIn: v.optional(positive),
  }),
});

export const SAVE_SHAPE = v.object({
  mode: v.picklist(MODES),
  difficulty: v.picklist(DIFFICULTIES),
  ...PLAYER_SHAPE.entries,
  partner: v.optional(PLAYER_SHAPE),
  map: v.array(v.string()),
  number: whole(0, Number.MAX_SAFE_INTEGER),
  tick: count,
  ticks: count,
  enemies: v.array(v.object({
    id: enemyId,
    kind: enemyKind,
    ...place,
    facing: direction,
    damage: count,
    marked: v.boolean(),
    rest: positive,
    reload: positive,
    carries,
    sliding: flag,
    cooldown: v.optional(positive),
    charge: v.optional(v.picklist(["aiming", "running", "dazed"])),
  })),
  bullets: v.array(v.object({
    ...place,
    heading: direction,
    owner: count,
    from: v.picklist([...ENEMY_KINDS, "player"]),
    gun,
    pace: positive,
    wait: positive,
    range: count,
    stray: v.boolean(),
    banked: flag,
  })),
  arrivals: v.array(
    v.object({ ...place, ticks: count, kind: enemyKind, marked: v.boolean(), carries }),
  ),
  pickups,
  reserve: count,
  nextArrival: count,
  nextId: enemyId,
  frozen: count,
  walls: count,
  extraLife: v.picklist(["open", "won", "missed", "none"]),
  random: whole(0, MAX_SEED),
  versus: v.optional(v.object({
    round: positive,
    bases: v.array(v.object({ ...place, armour: whole(0, BASE_ARMOUR), shield: count })),
    announced: pickups,
    ended: v.optional(v.object({ winner: v.nullable(whole(0, 1)), ticks: count })),
  })),
  stage: v.custom((it) => typeof it === "object" && it !== null, "must be a set of keys in { }"),
});

export type SavedPlayer = v.InferOutput<typeof PLAYER_SHAPE>;
