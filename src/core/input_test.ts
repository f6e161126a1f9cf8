import assert from "node:assert/strict";
import * as fc from "fast-check";
import { makeInputs, parseInputs } from "./input.ts";

Deno.test("any inputs read back from their word, in order", async () => {
  const buttons = fc.array(fc.constantFrom("up", "right", "down", "left", "fire", "respawn"));
  const inputs = fc.array(fc.tuple(buttons, buttons), { minLength: 1, maxLength: 2 })
    .map((players) => players.map(([held, pressed]) => ({ held, pressed })));
  await fc.assert(fc.property(inputs, (it) => assert.deepEqual(parseInputs(makeInputs(it)), it)), {
    seed: 1,
  });
});

Deno.test("any other word is refused", () => {
  for (const word of ["x", "rR", "R-"]) assert.throws(() => parseInputs(word), /is not an input/);
});
