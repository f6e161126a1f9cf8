import assert from "node:assert/strict";
import { formatTicks, takeTicks } from "./clock.ts";

Deno.test("ten seconds are 600 ticks at any refresh rate", () => {
  for (const rate of [30, 60, 75, 120, 144]) {
    const clock = {};
    let ticks = 0;
    for (let frame = 0; frame <= 10 * rate; frame++) {
      ticks += takeTicks(clock, 5 + frame * 1000 / rate);
    }
    assert.equal(ticks, 600);
  }
});

Deno.test("a stall is one tick, and a clock that steps back is none", () => {
  const clock = { last: 0 };
  assert.deepEqual([takeTicks(clock, 5000), takeTicks(clock, 4990), takeTicks(clock, 5017)], [
    1,
    0,
    1,
  ]);
});

Deno.test("ticks read as minutes and seconds", () => {
  assert.deepEqual([59, 3900, 216_000].map(formatTicks), ["0:00", "1:05", "60:00"]);
});
