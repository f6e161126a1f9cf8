import assert from "node:assert/strict";
import * as fc from "fast-check";
import { hashOf, makeJson } from "./canonical.ts";

Deno.test("any value reads back from its text", async () => {
  const property = fc.property(fc.jsonValue(), (value) => {
    assert.equal(JSON.stringify(JSON.parse(makeJson(value))), JSON.stringify(value));
  });
  await fc.assert(property, { seed: 1 });
});

Deno.test("rows go one to a line, and short records and lists of numbers stay whole", () => {
  assert.equal(
    makeJson({ at: { x: 1, y: 2 }, gone: undefined, rows: ["ab", "cd"], map: [[1, 2]] }),
    '{\n  "at": { "x": 1, "y": 2 },\n  "rows": [\n    "ab",\n    "cd"\n  ],\n  "map": [\n    [1,2]\n  ]\n}\n',
  );
});

Deno.test("a hash follows the values and not the order of the keys", () => {
  assert.equal(hashOf({ a: 1, b: { c: 2, d: 3 } }), hashOf({ b: { d: 3, c: 2 }, a: 1 }));
  assert.notEqual(hashOf({ a: [1, 2] }), hashOf({ a: [2, 1] }));
});
