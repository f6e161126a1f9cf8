import assert from "node:assert/strict";
import { CELL, step } from "../mod.ts";
import { scene } from "../testing.ts";
import { newHuman } from "./human.ts";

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
