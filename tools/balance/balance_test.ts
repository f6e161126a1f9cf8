import assert from "node:assert/strict";
import { winRate } from "../../src/games/battle_city/rating/rating.ts";
import { loadStage } from "../../src/games/battle_city/testing.ts";
import { runProgram } from "../../testing/command.ts";
import { recklessAttempts } from "./figures.ts";

const stageFile = (number) => `${import.meta.dirname}/../../levels/level${number}.json`;

Deno.test("the first stage asks only for aim, and the last for more", () => {
  const wins = (number) => winRate(recklessAttempts(loadStage(stageFile(number)), 4));
  assert.equal(wins("01"), 1);
  assert.ok(wins("36") <= 0.5);
});

Deno.test("the task prints a row for a stage file, and one for an arena", async () => {
  const files = [stageFile("01"), stageFile("03").replace("level03", "arenas/$&")];
  const args = ["task", "--quiet", "balance", "--seeds", "1", "--rounds", "1", ...files];
  const { status, out } = await runProgram(Deno.execPath(), args, { cwd: import.meta.dirname });
  assert.equal(status, 0);
  assert.match(out, /^1 First Watch +\d+% +100% +100% +100% +0% +seed 1 +0:\d\d +\d:\d\d$/m);
  assert.match(out, /^3 Prism +\d+% +100% +100% +0% +\d+% +\d+% +\d+ s +\d+ s$/m);
});
