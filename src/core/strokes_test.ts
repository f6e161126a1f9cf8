import assert from "node:assert/strict";
import * as fc from "fast-check";
import { listsOf, strokesIn, strokesOf, ticksOf } from "./strokes.ts";

Deno.test("a key that is pressed and held is one stroke", () => {
  const held = { held: ["up"], pressed: [] };
  const ticks = [[{ held: [], pressed: [] }], [{ ...held, pressed: ["up"] }], [held], [held]];
  assert.deepEqual(strokesOf(ticks), [
    { player: 0, button: "up", start: 1, length: 3, isPressed: true },
  ]);
});

Deno.test("any inputs come back from their strokes' lists, in the same order", () => {
  const buttons = fc.array(fc.constantFrom("up", "left", "fire", "respawn"), { maxLength: 4 });
  const input = fc.tuple(buttons, buttons).map(([held, pressed]) => ({ held, pressed }));
  fc.assert(
    fc.property(fc.array(fc.tuple(input, input), { maxLength: 12 }), (ticks) => {
      const strokes = strokesIn(listsOf(strokesOf(ticks)));
      assert.deepEqual([...ticksOf(strokes, 2, ticks.length)], ticks);
    }),
    { seed: 1, numRuns: 300 },
  );
});
