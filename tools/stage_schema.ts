/** Writes `docs/stage.schema.json` from the shape that validates stages. */
import { toJsonSchema } from "@valibot/to-json-schema";
import {
  MAP_LIMITS,
  type Stage,
  STAGE_DEFAULTS,
  STAGE_SHAPE,
  TEXT_LIMITS,
  TUTORIALS,
} from "../src/games/battle_city/mod.ts";

export const SCHEMA_FILE = new URL("../docs/stage.schema.json", import.meta.url);

/** What an editor shows beside each key. It is kept out of the shape, which the site downloads. */
const NOTES: Record<keyof Stage, Record<string, unknown>> = {
  level: { description: "The number shown. The order of play is that of the file names." },
  stage_name: { description: `The name shown. Up to ${TEXT_LIMITS.stage_name} characters fit.` },
  enemy_count: { description: "Tanks to destroy." },
  powerup_req: {
    description: "Destroying half the enemies before this tick wins a life; 0 means never. " +
      "There are 60 ticks to the second.",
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
  pickups: { description: "What a marked enemy may drop.", minItems: 1 },
  pickup_every: {
    description: "Every Nth enemy is marked, and drops a pickup.",
    default: STAGE_DEFAULTS.pickup_every,
  },
  map: {
    description: "Rows of cells: 0 empty, 1 player's start, 2 enemy spawn, 3 base, 4 stone, " +
      "5 brick, 6 mirror /, 7 mirror \\, 8 water, 9 forest.",
    minItems: MAP_LIMITS.min,
    maxItems: MAP_LIMITS.height,
  },
};

/** The JSON Schema of a stage file. */
export function stageSchema(): object {
  const schema = toJsonSchema(STAGE_SHAPE);
  const keys = schema.properties as Record<keyof Stage, { items: object }>;
  for (const key of Object.keys(NOTES) as (keyof Stage)[]) Object.assign(keys[key], NOTES[key]);
  Object.assign(keys.map.items, { minItems: MAP_LIMITS.min, maxItems: MAP_LIMITS.width });
  return {
    ...schema,
    title: "A Battle City stage for Tricade",
    properties: { $schema: { type: "string" }, ...keys },
    additionalProperties: false,
  };
}

if (import.meta.main) {
  Deno.writeTextFileSync(SCHEMA_FILE, `${JSON.stringify(stageSchema(), null, 2)}\n`);
}
