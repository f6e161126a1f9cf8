import assert from "node:assert/strict";
import { IDLE } from "../../../core/input.ts";
import { loadStage, stageOf } from "../testing.ts";
import { attempt } from "./attempt.ts";
import { CAMPAIGN_RATINGS } from "./campaign.ts";
import { humanAttempt } from "./mod.ts";
import { ratingOf, trialsOf } from "./rating.ts";

const win = (seconds, deaths = 0) => ({ won: true, ticks: 60 * seconds, deaths: Array(deaths) });
const LOSS = { won: false, ticks: 600, deaths: [] };

Deno.test("a rating has the share of wins, their median time, and a par a quarter above it", () => {
  const { wins, seconds, par, hardness } = ratingOf([win(90), win(50, 1), LOSS, win(41, 2)]);
  assert.deepEqual([wins, seconds, par, hardness], [0.75, 50, 65, 0.5]);
});

Deno.test("a stage that is never won has no time, and is like none of the campaign", () => {
  const { wins, seconds, par, like } = ratingOf([LOSS, LOSS]);
  assert.deepEqual([wins, seconds, par, like], [0, undefined, undefined, undefined]);
});

Deno.test("a stage that costs no tank is like the first, however long it takes", () => {
  assert.deepEqual([5, 28, 200].map((seconds) => ratingOf([win(seconds)]).like), [1, 1, 1]);
});

Deno.test("a stage of the campaign is like itself; if not, `deno task balance` has the new list", () => {
  const stage = loadStage(`${import.meta.dirname}/../../../../levels/level07.json`);
  const { setbacks, seconds, like } = ratingOf(trialsOf(stage, "normal").map(humanAttempt));
  assert.deepEqual([[setbacks, seconds], like], [CAMPAIGN_RATINGS[6], 7]);
});

Deno.test("an attempt says where the shot at the base came from, near or far", () => {
  const fire = () => ({ held: ["fire"], pressed: ["fire"] });
  const stage = stageOf("P.... ..... ..... ####. S#...");
  for (const x of [1, 4]) {
    const map = stage.map.with(0, stage.map[0].with(x, 3));
    const { won, baseShotFrom } = attempt({ stage: { ...stage, map }, seed: 1 }, fire);
    assert.deepEqual([won, baseShotFrom], [false, { x: 0, y: 0 }]);
  }
});

Deno.test("an attempt says where the tank was lost", () => {
  const stage = stageOf("##### P~~~S ##### ##### #####");
  assert.deepEqual(attempt({ stage, seed: 1 }, () => IDLE).deaths, [{ x: 0, y: 1 }]);
});
