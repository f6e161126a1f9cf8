import assert from "node:assert/strict";
import { CELL, drawMap, isRevealed, warnedCells, WARNING_TICKS } from "./mod.ts";
import { play, scene, typesOf } from "./testing.ts";

const wake = (enemy) => enemy.rest = 1;

Deno.test("a gunner shows its line for the whole warning, and then its bullet is fast", () => {
  const state = scene(">........g");
  const [gunner] = state.enemies;
  wake(gunner);
  for (let i = 0; i < WARNING_TICKS; i++) {
    assert.deepEqual(play(state, "-"), []);
    assert.equal(warnedCells(state.map, gunner)[0].length, 9);
  }
  assert.deepEqual(typesOf(play(state, "-")), ["fired"]);
  assert.ok(typesOf(play(state, "-*16")).includes("player-destroyed"));
});

Deno.test("a flanker leaves the player's aim for a side that no other enemy covers", () => {
  const state = scene("..r.... ....... ..>...k " + "....... ".repeat(6));
  const flanker = state.enemies[1];
  wake(flanker);
  play(state, "-*600");
  assert.deepEqual([flanker.x, flanker.y, flanker.facing], [2, 7, "up"]);
});

Deno.test("a dodger sidesteps a shot, and then can't until it has its breath back", () => {
  const state = scene(">.....d .......");
  assert.ok(typesOf(play(state, "f -*9")).includes("enemy-dodged"));
  assert.deepEqual(drawMap(state), [">......", "......d"]);
  assert.ok(typesOf(play(state, "d -*4 rf -*9")).includes("enemy-destroyed"));
});

Deno.test("a dodger can't escape a shot from behind, from close by, or in a corridor", () => {
  for (const picture of ["d.....< .......", ">.d.... .......", ">.....d #######"]) {
    assert.ok(typesOf(play(scene(picture), "f -*9")).includes("enemy-destroyed"), picture);
  }
});

Deno.test("with forest_warning, and only then, an enemy shows for the warning before it fires", () => {
  const shown = (keys, reload) => {
    const state = scene(">.r", keys);
    return isRevealed(state, { ...state.enemies[0], reload });
  };
  const on = { forest_warning: true };
  assert.deepEqual(
    [shown(on, WARNING_TICKS), shown(on, WARNING_TICKS + 1), shown({}, 1)],
    [true, false, false],
  );
});

Deno.test("a hunter's route follows the map as it changes, and not another game's", () => {
  const [open, shut] = [0, 1].map(() => scene("....... H.....u ....... ######>"));
  const stepOf = (state) => {
    wake(state.enemies[0]);
    play(state, "-");
    return state.enemies[0].facing;
  };
  shut.map[1][5] = shut.map[2][5] = CELL.stone;
  assert.deepEqual([stepOf(open), stepOf(shut)], ["left", "up"]);
  open.map[1][4] = open.map[0][4] = CELL.stone;
  assert.equal(stepOf(open), "down");
});
