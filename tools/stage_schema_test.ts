import assert from "node:assert/strict";
import { SCHEMA_FILE, stageSchema } from "./stage_schema.ts";

Deno.test("the published schema is the one that `deno task schema` writes", () => {
  assert.deepEqual(JSON.parse(Deno.readTextFileSync(SCHEMA_FILE)), stageSchema());
});

Deno.test("the schema asks for only the map, and explains every key", () => {
  const { required, properties: { $schema: _, ...keys } } = stageSchema();
  assert.deepEqual(required, ["map"]);
  assert(Object.values(keys).every((key) => key.description));
  assert.deepEqual(keys.map.items.anyOf[0].items, { type: "integer", minimum: 0, maximum: 9 });
});
