import assert from "node:assert/strict";
import { mix } from "./mixer.ts";

const track = (samples, more) => ({
  samples: Float32Array.from(samples),
  volume: 1,
  at: 0,
  ...more,
});
const levels = (mixed) => Array.from(mixed, (it) => Math.round(it / 0x7fff * 100));

Deno.test("sounds add up at their volumes, and clip without wrapping round", () => {
  const tracks = [track([0.25, 1, -1]), track([0.5, 1, -1], { volume: 0.5 })];
  assert.deepEqual(levels(mix(tracks, 3)), [50, 100, -100]);
});

Deno.test("a sound goes on where it left off, and is dropped at its end", () => {
  const tracks = [track([0.1, 0.2, 0.3])];
  assert.deepEqual(levels(mix(tracks, 2)), [10, 20]);
  assert.deepEqual(levels(mix(tracks, 2)), [30, 0]);
  assert.deepEqual(tracks, []);
});

Deno.test("a tune loops with no gap", () => {
  const tracks = [track([0.1, 0.2], { loops: true })];
  assert.deepEqual(levels(mix(tracks, 4)), [10, 20, 10, 20]);
  assert.equal(tracks.length, 1);
});
