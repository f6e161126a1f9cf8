import assert from "node:assert/strict";
import { makeBunkers } from "./bunkers.ts";
import { livingAliens, newGame } from "./mod.ts";
import { assertScene, ofType, run, scene } from "./testing.ts";

const arcade = (seed = 1) => newGame({ mode: "arcade", seed });

/** An arcade game whose ship outlasts the test. */
function sturdy(seed = 1) {
  return Object.assign(arcade(seed), { lives: 99 });
}

/** Puts the laser just under a thing, and plays the tick in which it gets there. */
function shoot(state, { x, y }) {
  state.laser = { x: x + 1, y: y + 2, age: 0 };
  return run(state, 1);
}

function clearWave(state) {
  state.formation.rows = ["#"];
  return shoot(state, state.formation);
}

Deno.test("arcade has five rows of eleven and four bunkers, in a field of its own", () => {
  const state = newGame({ mode: "arcade", field: { width: 100, height: 44 } });
  assert.deepEqual(state.field, { width: 76, height: 40 });
  assert.equal(livingAliens(state).length, 55);
  assert.equal(makeBunkers(state.bunkers)[0].match(/#+/g).length, 4);
});

Deno.test("the rows are worth 30, 20, 20, 10 and 10 from the top", () => {
  const state = arcade();
  const column = livingAliens(state).filter((it) => it.x === state.formation.x);
  const points = column.map((alien) => ofType(shoot(state, alien), "alien-hit")[0].points);
  assert.deepEqual(points, [30, 20, 20, 10, 10]);
  assert.equal(state.score, 90);
});

Deno.test("fewer aliens march faster, to a beat of four notes", () => {
  const beats = [["###########", 5], ["#####", 5], ["#", 1]].map(([row, rows]) => {
    const state = sturdy();
    state.formation.rows = Array(rows).fill(row);
    return ofType(run(state, 200), "marched").map((event) => event.note);
  });
  assert.deepEqual(beats[0], [0, 1, 2, 3, 0, 1]);
  assert.deepEqual(beats.map((notes) => notes.length), [6, 10, 34]);
});

Deno.test("the aliens keep to even rows all the way down", () => {
  const state = sturdy();
  const rows = new Set();
  while (state.outcome === "unfinished") {
    run(state, 10);
    rows.add(state.formation.y);
  }
  assert.deepEqual([...rows], [4, 6, 8, 10, 12, 14, 16, 18, 20, 22]);
});

Deno.test("a shot and the laser each take a cell of a bunker and wear those beside it", () => {
  const state = scene(
    `.!.....
     #######
     ##+####
     #####+#
     #######
     .....|.
     .......
     .......
     .......`,
    "arcade",
  );
  assert.equal(ofType(run(state, 4), "bunker-hit").length, 2);
  assertScene(
    state,
    `.......
     +.+####
     #++####
     #####.#
     ####+.+
     .......
     .......
     .......
     .......`,
  );
});

Deno.test("aliens wipe out what they touch of a bunker", () => {
  const floor = " ......".repeat(5);
  const state = scene(`AAA### AAA### ...### ${floor}`, "arcade");
  state.timers.march = 1;
  run(state, 1);
  state.formation.y = 0;
  assertScene(state, `....## ....## ...### ${floor}`);
});

Deno.test("the laser and a shot in its column destroy each other, at any distance", () => {
  for (let gap = 0; gap < 12; gap++) {
    const state = scene(`! ${". ".repeat(gap)} | . .`, "arcade");
    assert.equal(ofType(run(state, gap + 1), "shots-met").length, 1);
    assert.deepEqual([state.laser, state.shots], [null, []]);
  }
});

Deno.test("a held trigger fires no faster than the gun reloads", () => {
  const state = scene("### ### ### ### ... ... SSS SSS", "arcade");
  assert.equal(ofType(run(state, 49, "F"), "fired").length, 3);
});

Deno.test("a plain shot falls straight, a zigzag sways, and an aimed one veers, then holds", () => {
  const columnsOf = (kind) => {
    const state = scene("SSS SSS", "arcade");
    state.shots = [{ x: 8, y: 22, kind }];
    return Array.from({ length: 10 }, () => run(state, 4) && state.shots[0].x);
  };
  assert.deepEqual(columnsOf("plain"), [8, 8, 8, 8, 8, 8, 8, 8, 8, 8]);
  assert.deepEqual(columnsOf("zigzag"), [8, 9, 9, 8, 8, 9, 9, 8, 8, 9]);
  assert.deepEqual(columnsOf("aimed"), [8, 7, 7, 6, 6, 6, 6, 6, 6, 6]);
});

Deno.test("all three kinds are fired, the aimed one from the column nearest the ship", () => {
  const state = sturdy();
  const kinds = new Set();
  for (let tick = 0; tick < 3000; tick++) {
    if (ofType(run(state, 1), "alien-fired").length === 0) continue;
    const { kind, x } = state.shots.at(-1);
    kinds.add(kind);
    if (kind === "aimed") assert.ok(Math.abs(x - (state.ship.x + 1)) <= 2);
  }
  assert.equal(kinds.size, 3);
});

Deno.test("a hit costs one life however many shots land, and the aliens hold their fire", () => {
  const state = scene("..! !!. SSS SSS", "arcade");
  run(state, 4);
  assert.deepEqual([state.lives, state.shots], [2, []]);
  assert.equal(ofType(run(state, 89), "alien-fired").length, 0);
  assert.equal(ofType(run(state, 4), "alien-fired").length, 1);
});

Deno.test("the saucer crosses the whole field, leaves and comes again", () => {
  const state = sturdy();
  const columns = new Set();
  let visits = 0;
  while (visits < 2) {
    visits += ofType(run(state, 1), "saucer-appeared").length;
    if (state.saucer) columns.add(state.saucer.x);
  }
  assert.equal(columns.size, 76 - 4);
});

Deno.test("the saucer is worth 50 to 300 points", () => {
  const scores = Array.from({ length: 60 }, (_, seed) => {
    const state = arcade(seed);
    state.saucer = { x: 2, y: 0, heading: "right" };
    const [{ points }] = ofType(shoot(state, state.saucer), "saucer-hit");
    assert.deepEqual([state.saucer, state.score], [null, points]);
    return points;
  });
  assert.deepEqual(new Set(scores), new Set([50, 100, 150, 300]));
});

Deno.test("the saucer stays away from the last few aliens", () => {
  const state = arcade();
  state.formation.rows = ["#######"];
  state.timers.saucer = 1;
  assert.deepEqual(ofType(run(state, 5), "saucer-appeared"), []);
});

Deno.test("a cleared wave counts at once, and after a breather comes one with new bunkers", () => {
  const state = arcade();
  state.bunkers = [];
  assert.deepEqual(clearWave(state).at(-1), { type: "wave-cleared" });
  assert.deepEqual([state.wave, state.outcome], [2, "unfinished"]);
  assert.deepEqual(run(state, 119), []);
  assert.equal(livingAliens(state).length, 0);
  run(state, 1);
  assert.deepEqual([state.wave, livingAliens(state).length], [2, 55]);
  assert.deepEqual(state.bunkers, arcade().bunkers);
});

Deno.test("each wave starts lower, up to a limit", () => {
  const state = arcade();
  const starts = Array.from({ length: 7 }, () => {
    const { y } = state.formation;
    clearWave(state);
    run(state, 120);
    return y;
  });
  assert.deepEqual(starts, [4, 6, 8, 10, 12, 12, 12]);
});

Deno.test("one extra life comes at 1,500 points, and only in arcade", () => {
  const livesAfterHit = ([mode, score]) => {
    const state = Object.assign(newGame({ mode }), { score });
    const { x, y } = livingAliens(state).at(-1);
    state.laser = { x, y: y + 1, age: 0 };
    assert.equal(ofType(run(state, 1), "life-won").length, state.lives - 3);
    return state.lives;
  };
  const cases = [["arcade", 1480], ["arcade", 1490], ["arcade", 1500], ["arcade", 2990]];
  assert.deepEqual([...cases, ["classic", 1490]].map(livesAfterHit), [3, 4, 3, 3, 3]);
});
