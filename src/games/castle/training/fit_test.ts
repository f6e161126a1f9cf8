import assert from "node:assert/strict";
import { WEIGHT_SCALE } from "../engine/features.ts";
import { evaluate } from "../engine/network.ts";
import { POINTS_PER_LOGIT } from "../engine/score.ts";
import { setUp } from "../engine/stones.ts";
import { WEIGHTS } from "../engine/weights.ts";
import { exampleOf, fit, predict } from "./fit.ts";
import { makeScoredPosition, parseScoredPosition, scoreSelfPlay } from "./self_play.ts";

const dice = { random: 1 };
const POSITIONS = Array.from(
  { length: 20 },
  () => scoreSelfPlay(dice, { depth: 1 }, () => 0, evaluate),
).flat();

Deno.test("the network that is trained is the one that the engine plays by", () => {
  const weights = Float64Array.from(WEIGHTS.trim().split(/\s+/), (it) => Number(it) / WEIGHT_SCALE);
  for (const scored of POSITIONS) {
    const trained = POINTS_PER_LOGIT * predict(exampleOf(scored), weights);
    assert.ok(Math.abs(trained - evaluate(0, setUp(scored.position))) < 1);
  }
});

Deno.test("fitting brings the error down", () => {
  const errors = [];
  fit({ random: 1 }, POSITIONS.map(exampleOf), 200, (error) => errors.push(error));
  assert.ok(errors.at(-1) < errors[0] / 4);
});

Deno.test("a scored position survives being written and read", () => {
  const scored = { position: POSITIONS[0].position, points: 0.625 };
  assert.deepEqual(parseScoredPosition(makeScoredPosition(scored)), scored);
  assert.throws(() => parseScoredPosition("hello"), /not a scored position/);
});
