import assert from "node:assert/strict";
import { TICK_MS } from "../src/core/clock.ts";
import { nextFrame } from "./pace.ts";

Deno.test("with no input, a frame waits for a second tick", () => {
  assert.equal(nextFrame({}, 110, 100), 110 + TICK_MS);
});

Deno.test("input that no tick has taken yet is answered on the very next one, once", () => {
  const pace = { due: 110, answering: true };
  assert.equal(nextFrame(pace, 110, 105), 110);
  assert.equal(nextFrame(pace, 126, 110), 126 + TICK_MS);
});

Deno.test("input that a tick has just taken needs no early frame", () => {
  assert.equal(nextFrame({ due: 110, answering: true }, 126, 115), 126 + TICK_MS);
});

Deno.test("a distant wake is kept, and a screen at rest never wakes", () => {
  assert.equal(nextFrame({}, 600, 100), 600);
  assert.equal(nextFrame({}, undefined, 100), undefined);
});
