import assert from "node:assert/strict";
import { makeMove, newGame, play, resign, verdict } from "../mod.ts";
import { place } from "../testing.ts";
import { playMatch } from "../training/match.ts";
import { autoplay, chooseMove } from "./mod.ts";

const LEVELS = [1, 2, 3, 4, 5];
const SEEDS = Array.from({ length: 12 }, (_, seed) => seed);

/** Plays at a level, by a clock that gains a tenth of a second each time it is read. */
const player = (level) => (state, seed) => {
  let now = 0;
  return chooseMove(state, level, seed, () => now += 100);
};
const choices = (state, level) => SEEDS.map((seed) => makeMove(player(level)(state, seed)));

Deno.test("every level takes an open throne", () => {
  const state = newGame({ position: place("j19 c8", "c9") });
  for (const level of LEVELS) assert.deepEqual([...new Set(choices(state, level))], ["j19-j16"]);
});

Deno.test("level 1 sometimes overlooks a threat, and levels from 3 up never do", () => {
  const state = newGame({ position: place("c9 q9 j7 m1", "j1 h14 l14") });
  assert.ok(choices(state, 1).some((move) => move !== "m1-j1"));
  for (const level of [3, 4, 5]) assert.deepEqual([...new Set(choices(state, level))], ["m1-j1"]);
});

Deno.test("at every level the seed decides the move", () => {
  for (const level of LEVELS) {
    assert.ok(new Set(choices(newGame(), level)).size > 1);
    assert.deepEqual(choices(newGame(), level), choices(newGame(), level));
  }
});

Deno.test("levels 2 to 4 each beat the one below", () => {
  for (const level of [2, 3, 4]) {
    assert.ok(playMatch(player(level), player(level - 1), 4, 1).score > 0.5);
  }
});

Deno.test("autoplay finishes a game, the same way each time", () => {
  const playOut = (state) => verdict(state) ? state : playOut(play(state, autoplay(state)));
  const start = newGame({ position: place("c8 q8 h6", "h18 f19") });
  assert.deepEqual(playOut(start), playOut(start));
});

Deno.test("a finished game or an unknown level is refused", () => {
  assert.throws(() => autoplay(resign(newGame(), "white")), /the game is over/);
  assert.throws(() => player(1)(resign(newGame(), "white"), 1), /the game is over/);
  assert.throws(() => player(6)(newGame(), 1), /6 is not a level/);
});
