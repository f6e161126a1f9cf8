import assert from "node:assert/strict";
import { autoplay } from "../autoplay.ts";
import { isBoss, kindsIn, makeStage, newGame, parseStage, step } from "../mod.ts";
import { generateStage } from "./mod.ts";

const range = (length) => Array.from({ length }, (_, index) => index + 1);
const RUNS = [0, 1, 2, 3, 77, 123_456, 0xffff_ffff]
  .map((seed) => range(20).map((number) => generateStage(seed, number)));

Deno.test("a generated stage has no error or warning, however deep it is", () => {
  for (const stage of [...RUNS.flat(), generateStage(1, 998), generateStage(1, 995)]) {
    assert.deepEqual(parseStage(makeStage(stage)), { ok: true, value: stage, problems: [] });
  }
});

Deno.test("every fifth stage has a boss, and a run meets all three before any comes again", () => {
  for (const run of RUNS) {
    const withBoss = run.filter((stage) => kindsIn(stage).some(isBoss));
    assert.deepEqual(withBoss.map((stage) => stage.level), [5, 10, 15, 20]);
    const bosses = withBoss.slice(0, 3).flatMap(kindsIn).filter(isBoss);
    assert.deepEqual(bosses.sort(), ["commander", "ram", "warden"]);
  }
});

Deno.test("no map comes twice, and the first twelve stages of a run are of twelve kinds", () => {
  assert.equal(new Set(RUNS.flat().map((stage) => `${stage.map}`)).size, RUNS.flat().length);
  for (const run of RUNS) assert.equal(new Set(run.slice(0, 12).map((it) => it.hint)).size, 12);
});

Deno.test("a warden can be beaten from whichever spawn it comes", () => {
  const stages = range(30).map((seed) => generateStage(seed, 5))
    .filter((stage) => kindsIn(stage).includes("warden"));
  assert.ok(stages.length > 5);
  for (const stage of stages) {
    for (const spawn of range(stage.map.flat().filter((cell) => cell === 2).length)) {
      const waves = [{ kinds: ["warden"], spawns: [spawn] }];
      const state = newGame({ ...stage, waves, enemy_count: 1 }, { seed: 1, lives: 99 });
      while (state.outcome === "unfinished" && state.tick < 20_000) step(state, autoplay(state));
      assert.equal(state.outcome, "won", `${stage.stage_name}, spawn ${spawn}`);
    }
  }
});
