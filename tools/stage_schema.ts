/** Writes `docs/stage.schema.json` from the shape that validates stages. */
import { toJsonSchema } from "@valibot/to-json-schema";
import {
  CELL,
  MAP_LIMITS,
  type Stage,
  STAGE_DEFAULTS,
  STAGE_LETTERS,
  STAGE_SHAPE,
  TEXT_LIMITS,
  TUTORIALS,
  type Wave,
} from "../src/games/battle_city/mod.ts";

export const SCHEMA_FILE = new URL("../docs/stage.schema.json", import.meta.url);

const NUMBER_ROW = {
  type: "array",
  items: { type: "integer", minimum: 0, maximum: CELL.forest },
  minItems: MAP_LIMITS.min,
  maxItems: MAP_LIMITS.width,
};
const TEXT_ROW = {
  type: "string",
  pattern: `^[${STAGE_LETTERS}]{${MAP_LIMITS.min},${MAP_LIMITS.width}}$`,
};

const WAVE_NOTES: Record<keyof Wave, string> = {
  kinds: "The kind of each tank in turn, starting over when the list runs out.",
  count: "How many tanks. Without it, as many as kinds lists.",
  spawns: "The spawn of each tank in turn, counted from 1 in reading order. Without it, any.",
  pickups: "What the first tank carries, what the second carries, and so on.",
  delay: "Ticks after the wave before, unless the field empties first. Without it, spawn_every.",
};

/** What an editor shows beside each key. It is kept out of the shape, which the site downloads. */
const NOTES: Record<keyof Stage, Record<string, unknown>> = {
  level: { description: "The number shown. Without it, the stage's place in its pack." },
  stage_name: {
    description: `The name shown. Up to ${TEXT_LIMITS.stage_name} characters fit.`,
    default: STAGE_DEFAULTS.stage_name,
  },
  arena: {
    description: "Whether it is an arena, for versus. Its map has two starts and two bases, " +
      "and pickups come on its spawns.",
  },
  enemy_count: {
    description:
      `Tanks to destroy. Without it, those of the waves, or else ${STAGE_DEFAULTS.enemy_count}.`,
  },
  powerup_req: {
    description: "Destroying half the enemies before this tick wins a life; 0 means never. " +
      "There are 60 ticks to the second.",
    default: STAGE_DEFAULTS.powerup_req,
  },
  tutorial: {
    description: "The sidebar's tip: 0 none, -1 extra life, 1 base, 2 stone, 3 brick, 4 mirror, " +
      "5 water, 6 forest, 999 debug keys.",
    enum: TUTORIALS,
  },
  hint: {
    description: `A line shown in place of the tip. Up to ${TEXT_LIMITS.hint} characters fit.`,
  },
  enemies: {
    description: "The mix of enemies: each kind's chance is its share of the weights.",
    default: STAGE_DEFAULTS.enemies,
    additionalProperties: false,
  },
  spawn_every: {
    description: "Ticks from one enemy's arrival to the next.",
    default: STAGE_DEFAULTS.spawn_every,
  },
  max_enemies: { description: "The most enemies out at once. Without it there is no limit." },
  pickups: { description: "What a marked enemy may drop, or what comes in an arena.", minItems: 1 },
  pickup_every: {
    description: "Every Nth enemy is marked, and drops a pickup.",
    default: STAGE_DEFAULTS.pickup_every,
  },
  waves: {
    description: "The enemies in the order in which they come, in place of the mix.",
    minItems: 1,
  },
  pace: {
    description: "How quickly the enemies drive and fire, as a percentage.",
    default: STAGE_DEFAULTS.pace,
  },
  forest_warning: { description: "Whether a tank under forest shows just before it fires." },
  par: { description: "A win before this tick earns the star for speed." },
  map: {
    description: "Rows of cells: 0 empty, 1 player's start, 2 enemy spawn, 3 base, 4 stone, " +
      "5 brick, 6 mirror /, 7 mirror \\, 8 water, 9 forest. A row is a list of numbers, or text " +
      "with a character to a cell, which may also have c for cracked brick and i for ice.",
    items: { anyOf: [NUMBER_ROW, TEXT_ROW] },
    minItems: MAP_LIMITS.min,
    maxItems: MAP_LIMITS.height,
  },
};

/** The JSON Schema of a stage file. */
export function stageSchema(): object {
  // JSON Schema can't express the check of a cell, so the notes describe a row in words.
  const schema = toJsonSchema(STAGE_SHAPE, { ignoreActions: ["check"] });
  const keys = schema.properties as Record<keyof Stage, { items: object }>;
  for (const key of Object.keys(NOTES) as (keyof Stage)[]) Object.assign(keys[key], NOTES[key]);
  const wave = keys.waves.items as { properties: Record<string, object> };
  Object.assign(wave, { additionalProperties: false });
  for (const [key, description] of Object.entries(WAVE_NOTES)) {
    Object.assign(wave.properties[key], { description });
  }
  return {
    ...schema,
    required: ["map"],
    title: "A Battle City stage for Tricade",
    properties: { $schema: { type: "string" }, ...keys },
    additionalProperties: false,
  };
}

if (import.meta.main) {
  Deno.writeTextFileSync(SCHEMA_FILE, `${JSON.stringify(stageSchema(), null, 2)}\n`);
}
