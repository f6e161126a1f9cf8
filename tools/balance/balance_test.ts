import assert from "node:assert/strict";
import { CELL, step } from "../../src/games/battle_city/mod.ts";
import { loadStage, scene } from "../../src/games/battle_city/testing.ts";
import { runProgram } from "../../testing/command.ts";
import { newHuman } from "./human.ts";
import { playSeeds, winRate } from "./measure.ts";

const stageFile = (number) => `${import.meta.dirname}/../../levels/level${number}.json`;

/** The ticks, from now, at which the human-paced player presses a key. */
function pressesOf(state, ticks, human = newHuman()) {
  return Array.from({ length: ticks }).flatMap((_, tick) => {
    const input = human(state);
    step(state, [input]);
    return input.pressed.map(() => tick);
  });
}

Deno.test("the human-paced player presses at most six keys a second", () => {
  const presses = pressesOf(scene(">.B.B.B.B ########. ........h"), 300);
  assert.ok(presses.length > 12);
  assert.ok(presses.slice(6).every((tick, index) => tick - presses[index] >= 60));
});

Deno.test("it sees an enemy 250 ms late, and never one under forest", () => {
  const firstPress = (cell) => {
    const state = scene(">....r");
    const human = newHuman();
    const enemies = state.enemies.splice(0);
    pressesOf(state, 20, human);
    state.enemies = enemies;
    state.map[0][5] = cell;
    return pressesOf(state, 60, human)[0];
  };
  assert.deepEqual([firstPress(CELL.empty), firstPress(CELL.forest)], [15, undefined]);
});

Deno.test("the first stage asks only for aim, and the last for more", () => {
  const wins = (number) =>
    winRate(playSeeds(loadStage(stageFile(number)), "reckless", "normal", 4));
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
