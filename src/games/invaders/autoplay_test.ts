import assert from "node:assert/strict";
import { autoplay } from "./autoplay.ts";
import { formationSize, newGame, step } from "./mod.ts";
import { checkInvariants, scene } from "./testing.ts";

function playWave(options) {
  const state = newGame(options);
  while (state.outcome === "unfinished" && state.wave === 1) step(state, autoplay(state));
  checkInvariants(state);
  return state;
}

Deno.test("autoplay wins all three formations, in their tightest and their largest fields", () => {
  const fields = [[60, 30], [71, 44], [132, 31], [72, 32], [132, 37], [86, 38], [132, 44]];
  for (const [width, height] of fields) {
    for (const seed of [1, 2]) {
      const state = playWave({ seed, field: { width, height } });
      assert.equal(state.outcome, "won", `${width}x${height}, seed ${seed}`);
      assert.equal(state.score, 10 * formationSize(state) ** 2);
    }
  }
});

Deno.test("autoplay clears the first arcade wave", () => {
  for (const seed of [1, 2, 3, 4, 5]) assert.equal(playWave({ seed, mode: "arcade" }).wave, 2);
});

Deno.test("autoplay depends only on the state, and leaves it as it was", () => {
  for (const mode of ["classic", "arcade"]) {
    const state = newGame({ mode });
    while (state.tick < 400) {
      const copy = structuredClone(state);
      const inputs = autoplay(state);
      assert.deepEqual(state, copy);
      assert.deepEqual(autoplay(copy), inputs);
      step(state, inputs);
    }
  }
});

Deno.test("autoplay gets out of a corner before a shot shuts it in", () => {
  const state = scene(`
    ..!
    ...
    ...
    SSS
    SSS`);
  while (state.tick < 30) step(state, autoplay(state));
  assert.equal(state.lives, 3);
});
