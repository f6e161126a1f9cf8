import assert from "node:assert/strict";
import { lowestAliens } from "./formation.ts";
import {
  climbProgress,
  fallProgress,
  fieldFor,
  formationSize,
  livingAliens,
  lossCause,
  newGame,
  pose,
  step,
} from "./mod.ts";
import { assertScene, ofType, run, scene } from "./testing.ts";

Deno.test("the field is two thirds of the window, from 60x30 to 132x44", () => {
  assert.deepEqual(fieldFor({ width: 80, height: 24 }), { width: 60, height: 30 });
  assert.deepEqual(fieldFor({ width: 121, height: 50 }), { width: 80, height: 33 });
  assert.deepEqual(fieldFor({ width: 300, height: 90 }), { width: 132, height: 44 });
});

Deno.test("a field outside the limits is refused, with the limits", () => {
  for (const [width, height] of [[59, 30], [60, 45], [60.5, 30], [NaN, 30]]) {
    assert.throws(() => newGame({ field: { width, height } }), /from 60x30 to 132x44/);
  }
});

Deno.test("the formation is 5x5, 7x7 from 72x32, and 9x9 from 86x38", () => {
  const cases = [[71, 44, 5], [132, 31, 5], [72, 32, 7], [85, 44, 7], [132, 37, 7], [86, 38, 9]];
  for (const [width, height, side] of cases) {
    const state = newGame({ field: { width, height } });
    assert.equal(formationSize(state), side);
    assert.equal(livingAliens(state).length, side * side);
  }
});

Deno.test("aliens start top left, every 5 columns and 3 rows, over a centred ship", () => {
  const state = newGame();
  const aliens = livingAliens(state);
  assert.deepEqual(aliens.slice(0, 5).map((it) => it.x), [0, 5, 10, 15, 20]);
  assert.deepEqual(
    aliens.filter((it) => it.x === 0).map((it) => [it.y, it.shape]),
    [[0, 0], [3, 1], [6, 1], [9, 2], [12, 2]],
  );
  assert.deepEqual([state.ship.x, state.ship.y, state.lives, state.heading], [28, 28, 3, "right"]);
  assert.deepEqual(step(state, []), [{ type: "started" }]);
  assert.deepEqual(step(state, []), []);
});

Deno.test("every 6 ticks the aliens step and change pose, and each shot falls a row", () => {
  const before = `
    AAA.........
    AAA.....!...
    ............
    ............
    .........SSS
    .........SSS`;
  const state = scene(before);
  run(state, 5);
  assertScene(state, before);
  assert.deepEqual([pose(state), fallProgress(state)], [0, 5 / 6]);
  run(state, 1);
  assertScene(
    state,
    `.AAA........
     .AAA........
     ..!.....!...
     ............
     .........SSS
     .........SSS`,
  );
  assert.deepEqual([pose(state), fallProgress(state)], [1, 0]);
});

Deno.test("the aliens drop and turn when a living one meets a side", () => {
  const state = newGame();
  state.lives = 99;
  state.formation.rows = Array(5).fill(".###.");
  const where = () => [livingAliens(state)[0].x, state.formation.y, state.heading];
  run(state, 42 * 6);
  assert.deepEqual(where(), [47, 0, "right"]);
  run(state, 6);
  assert.deepEqual(where(), [47, 1, "left"]);
  run(state, 48 * 6);
  assert.deepEqual(where(), [0, 2, "right"]);
});

Deno.test("on each beat the lowest alien of a column fires, unless three shots are in flight", () => {
  const state = newGame();
  state.lives = 99;
  state.formation.rows = ["##.##", "#..##", "#...#", "#....", "....."];
  const columns = new Set();
  for (let beat = 0; beat < 300; beat++) {
    const fired = ofType(run(state, 6), "alien-fired").length;
    assert.ok(fired ? state.shots.length <= 3 : state.shots.length === 3);
    if (!fired) continue;
    const { x, y } = state.shots.at(-1);
    columns.add(lowestAliens(state).findIndex((it) => it.x + 1 === x && it.y + 2 === y));
  }
  assert.deepEqual([...columns].sort(), [0, 1, 2, 3]);
});

Deno.test("a press steps at once, and a hold again after 7 ticks and then every 2", () => {
  const state = newGame();
  const steps = [];
  for (let tick = 0; tick < 12; tick++) {
    const { x } = state.ship;
    run(state, 1, tick === 0 ? "Ll" : "L");
    if (state.ship.x !== x) steps.push(tick);
  }
  assert.deepEqual(steps, [0, 7, 9, 11]);
});

Deno.test("steps are at least 2 ticks apart, and end at the sides", () => {
  const state = newGame();
  run(state, 10, "r");
  assert.equal(state.ship.x, 33);
  run(state, 60, "r");
  assert.equal(state.ship.x, 57);
});

Deno.test("the single laser climbs a row every 3 ticks and ends at the top", () => {
  const state = newGame();
  state.ship.x = 57;
  assert.equal(ofType(run(state, 8, "f"), "fired").length, 1);
  assert.deepEqual([state.laser.x, state.laser.y, climbProgress(state)], [58, 25, 1 / 3]);
  run(state, 76);
  assert.equal(state.laser.y, 0);
  run(state, 1);
  assert.equal(state.laser, null);
});

Deno.test("a laser hits any cell of an alien, for 10 points, and passes between two", () => {
  const scoreOf = (row) => {
    const state = scene(`AAA..AAA AAA..AAA ${row} ........ ........`);
    run(state, 3);
    return state.score;
  };
  assert.deepEqual(["|", ".|", "..|", "...|", "....|"].map(scoreOf), [10, 10, 10, 0, 0]);
});

Deno.test("an alien that steps into the laser is hit", () => {
  const state = scene(`
    AAA..AAA
    AAA..AAA
    ........
    ...|....
    ........
    ........`);
  assert.deepEqual(ofType(run(state, 6), "alien-hit"), [
    { type: "alien-hit", x: 1, y: 24, points: 10 },
  ]);
  assert.equal(livingAliens(state).length, 1);
});

Deno.test("the laser and a shot pass each other", () => {
  const state = scene("! . | . .");
  run(state, 6);
  assertScene(state, "| ! . . .");
});

Deno.test("a shot on any cell of the ship costs a life, and the border shows it for 18 ticks", () => {
  const after = (row) => {
    const state = scene(`${row} .SSS. .SSS.`);
    run(state, 6);
    return state;
  };
  assert.deepEqual(["!", ".!", "...!", "....!"].map((row) => after(row).lives), [3, 2, 2, 3]);
  const state = after("..!");
  run(state, 17);
  assert.equal(state.ship.hurt, 1);
  run(state, 1);
  assert.deepEqual([state.ship.hurt, state.lives], [0, 2]);
});

Deno.test("a ship that steps into a shot is hit", () => {
  const state = scene("SSS. SSS!");
  assert.deepEqual(ofType(run(state, 1, "r"), "ship-hit"), [{ type: "ship-hit", x: 1, y: 28 }]);
});

Deno.test("hitting the last alien wins, and then nothing moves", () => {
  const state = scene("AAA AAA .|. ... ...");
  assert.deepEqual(run(state, 3).at(-1), { type: "won" });
  const won = structuredClone(state);
  assert.deepEqual(run(state, 10, "Rrf"), []);
  assert.deepEqual(state, won);
});

Deno.test("the game is lost with the last life", () => {
  const state = scene(".!. SSS SSS");
  state.lives = 1;
  assert.deepEqual(run(state, 6).at(-1), { type: "lost" });
  assert.equal(lossCause(state), "lives");
});

Deno.test("the game is lost when an alien touches the bottom edge", () => {
  const state = scene("AAA AAA ...");
  state.heading = "left";
  run(state, 5);
  assert.equal(state.outcome, "unfinished");
  run(state, 1);
  assert.deepEqual([state.outcome, lossCause(state)], ["lost", "landed"]);
});

Deno.test("the game is lost when an alien touches the ship, whichever of them moved", () => {
  for (const [ticks, turn] of [[6, "-"], [1, "l"]]) {
    const state = scene(`
      AAA...
      AAASSS
      ...SSS`);
    run(state, ticks, turn);
    assert.deepEqual([state.outcome, lossCause(state)], ["lost", "rammed"]);
  }
});
