import assert from "node:assert/strict";
import * as fc from "fast-check";
import { parseInputs } from "../../core/input.ts";
import { hashState } from "../../core/save.ts";
import {
  destroyPlayer,
  DIFFICULTIES,
  enemiesLeft,
  grantLife,
  newGame,
  nextStage,
  rules,
  step,
} from "./mod.ts";
import {
  checkInvariants,
  EXAMPLE_STAGE,
  loadStage,
  play,
  randomInput,
  randomStage,
  scene,
  stageOf,
  typesOf,
} from "./testing.ts";

Deno.test("a stage opens with 3, 2, 1 and, at tick 200, GO", () => {
  const state = newGame(stageOf("P#S"));
  const counts = Array.from({ length: 400 }).flatMap((_, tick) =>
    step(state, []).filter((it) => it.type === "count").map((it) => [tick, it.number])
  );
  assert.deepEqual(counts, [[0, 3], [67, 2], [134, 1], [200, 0]]);
});

Deno.test("destroying every enemy wins the stage, and then nothing moves", () => {
  const state = scene(">rr", { enemy_count: 2 });
  play(state, "f");
  assert.deepEqual([state.outcome, enemiesLeft(state)], ["unfinished", 1]);
  assert.deepEqual(play(state, "f").at(-1), { type: "stage-won" });
  const won = structuredClone(state);
  assert.deepEqual([play(state, "Rrf*9"), destroyPlayer(state, 0), state], [[], [], won]);
});

Deno.test("a win and a loss in one tick is a loss, which no extra life undoes", () => {
  const state = scene(">#. ..r", { enemy_count: 1, powerup_req: 999 });
  state.players[0].lives = 1;
  const shot = { heading: "up", gun: 0, pace: 1, wait: 1, range: 9, stray: false };
  state.bullets.push(
    { ...shot, x: 0, y: 1, owner: 2, from: "regular" },
    { ...shot, x: 1, y: 1, owner: 0, from: "player", heading: "right" },
  );
  assert.deepEqual(typesOf(play(state, "-")), ["player-destroyed", "enemy-destroyed", "game-lost"]);
});

Deno.test("half the enemies, rounded up, win one life, once", () => {
  const state = scene(">rrrr", { enemy_count: 5, powerup_req: 999 });
  const lives = Array.from({ length: 4 }, () => (play(state, "f -*5"), state.players[0].lives));
  assert.deepEqual([lives, state.extraLife], [[2, 2, 3, 3], "won"]);
});

Deno.test("the extra life must be won before its tick, and 0 means never", () => {
  for (const [powerup_req, result] of [[203, "won"], [202, "missed"], [0, "none"]]) {
    const state = scene(">r", { enemy_count: 2, powerup_req });
    play(state, "- f");
    assert.deepEqual([state.extraLife, state.players[0].lives], [result, result === "won" ? 3 : 2]);
  }
});

Deno.test("the next stage starts afresh, with the same lives, scores, guns and clock", () => {
  const stage = stageOf("P.B.S");
  const before = scene(">rB >..");
  play(before, "f f");
  Object.assign(before.players[0], { lives: 5, gun: 2 });
  Object.assign(before.players[1], { lives: 0, alive: false });
  const after = nextStage(before, stage);
  const carried = after.players.map((
    { lives, score, gun, kills },
  ) => [lives, score, gun, kills.regular]);
  assert.deepEqual(carried, [[5, 100, 2, 0], [1, 0, 0, 0]]);
  assert.deepEqual([after.tick, after.ticks, after.random], [0, 2, before.random]);
  play(after, "-*200 F*30");
  assert.deepEqual(stage, stageOf("P.B.S"));
});

Deno.test("easy gives four lives, and the lives option overrides any difficulty", () => {
  const lives = (options) => newGame(stageOf("P.S"), options).players[0].lives;
  assert.deepEqual(DIFFICULTIES.map((difficulty) => lives({ difficulty })), [4, 2, 2]);
  assert.equal(lives({ difficulty: "easy", lives: 99 }), 99);
});

Deno.test("the cheat gives a life, but not to a game that is lost", () => {
  const state = scene(">H");
  assert.deepEqual([grantLife(state), state.players[0].lives], [
    [{ type: "life-won", player: 0 }],
    3,
  ]);
  play(state, "f");
  assert.deepEqual(grantLife(state), []);
});

Deno.test("on any layout, tanks never share a cell, and the same seed and inputs play the same", async () => {
  const games = fc.record({
    seed: fc.nat(),
    mode: fc.constantFrom("solo", "coop"),
    difficulty: fc.constantFrom(...DIFFICULTIES),
  });
  await fc.assert(
    fc.property(games, (options) => {
      const dice = { random: options.seed };
      const stage = randomStage(dice);
      const [one, other] = [1, 2].map(() => newGame(stage, { ...options, lives: 20 }));
      while (one.tick < 900 && one.outcome === "unfinished") {
        const inputs = [randomInput(dice), randomInput(dice)];
        assert.deepEqual(step(one, inputs), step(other, inputs));
        checkInvariants(one);
      }
      assert.equal(hashState(rules, one), hashState(rules, other));
    }),
    { seed: 1, numRuns: 60 },
  );
});

Deno.test("a stage with only the base keys plays as it was recorded", () => {
  const file = new URL("fixtures/recording.json", import.meta.url);
  const { seed, turns, events } = JSON.parse(Deno.readTextFileSync(file));
  const state = newGame(loadStage(EXAMPLE_STAGE), { seed });
  const seen = turns.split(" ").flatMap((turn, tick) =>
    step(state, parseInputs(turn)).map((event) => [tick, ...Object.values(event)].join(" "))
  );
  assert.deepEqual(seen, events);
});
