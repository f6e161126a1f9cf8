import assert from "node:assert/strict";
import { SCHEMA_FILE, stageSchema } from "./stage_schema.ts";

Deno.test("the published schema is the one that `deno task schema` writes", () => {
  assert.deepEqual(JSON.parse(Deno.readTextFileSync(SCHEMA_FILE)), stageSchema());
});

Deno.test("the schema asks for the base keys but the tutorial, and explains every key", () => {
  const { required, else: ofStages, properties: { $schema: _, ...keys } } = stageSchema();
  assert.deepEqual(required, ["level", "stage_name", "map"]);
  assert.deepEqual(ofStages.required, ["enemy_count", "powerup_req"]);
  assert(Object.values(keys).every((key) => key.description));
  assert.deepEqual(keys.map.items.anyOf[0].items, { type: "integer", minimum: 0, maximum: 9 });
});
