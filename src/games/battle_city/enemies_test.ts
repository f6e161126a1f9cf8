import assert from "node:assert/strict";
import { BUILDS, CELL, drawMap, newGame, step } from "./mod.ts";
import { NEVER, play, scene, stageOf, typesOf } from "./testing.ts";

const r = String.raw;
/** A yard for the enemies, with the player out of harm's way. */
const YARD = `P#${"S".repeat(28)} ##${".".repeat(28)} ${`${".".repeat(30)} `.repeat(20)}`;

/** Plays with no input, and gives each event of a type with its tick. */
function watch(state, ticks, type) {
  return Array.from({ length: ticks }).flatMap(() => {
    const { tick } = state;
    return step(state, []).filter((it) => it.type === type).map((it) => ({ ...it, tick }));
  });
}

function woken(picture) {
  const state = scene(picture);
  for (const enemy of state.enemies) enemy.rest = enemy.reload = 1;
  return state;
}

/** How often one enemy steps and fires in a long while, as mean ticks between. */
function rhythm(kind, difficulty) {
  const state = newGame(stageOf(YARD, { enemy_count: 1, enemies: { [kind]: 1 } }), { difficulty });
  const ticks = 30_000;
  let [steps, shots, at] = [0, 0, ""];
  for (let i = 0; i < ticks; i++) {
    shots += typesOf(step(state, [])).filter((it) => it === "fired").length;
    const now = `${state.enemies[0]?.x},${state.enemies[0]?.y}`;
    if (now !== at) steps++;
    at = now;
  }
  return { step: ticks / steps, shot: ticks / shots };
}

Deno.test("a spawn flashes at tick 0 and every 180 ticks, and its enemy appears 30 ticks later", () => {
  const state = newGame(stageOf(YARD, { enemy_count: 3 }));
  play(state, "-");
  assert.equal(state.arrivals.length, 1);
  assert.deepEqual(watch(state, 999, "enemy-appeared").map((it) => it.tick), [30, 210, 390]);
});

Deno.test("enemies come on every spawn, and two in three are regular and the rest armoured", () => {
  const state = newGame(stageOf(YARD, { enemy_count: 600, spawn_every: 2 }));
  const seen = Array.from({ length: 1300 }).flatMap(() => {
    state.enemies = [];
    return watch(state, 1, "enemy-appeared");
  });
  const share = (kind) => seen.filter((it) => it.kind === kind).length / 600;
  assert(Math.abs(share("regular") - 2 / 3) < 0.05);
  assert.equal(share("regular") + share("armoured"), 1);
  assert.equal(new Set(seen.map((it) => it.x)).size, 28);
});

Deno.test("an enemy waits while no spawn is free", () => {
  const state = scene(">S.");
  play(state, "r");
  state.nextArrival = 0;
  assert.deepEqual([play(state, "-*300"), state.arrivals], [[], []]);
  play(state, "r");
  assert.deepEqual(drawMap(state), ["P!>"]);
  assert.deepEqual(play(state, "-*4 l -*300"), []);
  assert.equal(play(state, "l")[0].type, "enemy-appeared");
});

Deno.test("a stage can set the mix, the rate and how many are out at once", () => {
  const keys = { enemies: { fast: 1, regular: 0 }, spawn_every: 40, max_enemies: 3 };
  const state = newGame(stageOf(YARD, keys));
  const seen = watch(state, 600, "enemy-appeared");
  assert.deepEqual(seen.map((it) => `${it.kind} ${it.tick}`), ["fast 30", "fast 70", "fast 110"]);
  state.enemies.pop();
  assert.equal(watch(state, 600, "enemy-appeared").length, 1);
});

Deno.test("no enemy fires within 120 ticks of GO or of appearing", () => {
  const waits = Array.from({ length: 60 }).flatMap((_, seed) => {
    const shots = watch(newGame(stageOf(YARD, { enemy_count: 3 }), { seed }), 600, "fired");
    return [200, 210, 390].map((from, i) => shots.find((it) => it.owner === i + 2).tick - from);
  });
  assert.equal(Math.min(...waits), 120);
});

Deno.test("an enemy roams about a cell a second, and fires about every second and a half", () => {
  const { step, shot } = rhythm("regular", "normal");
  assert(step > 55 && step < 70, `a step every ${step}`);
  assert(shot > 80 && shot < 105, `a shot every ${shot}`);
});

Deno.test("a fast tank is three times as quick, and difficulty sets every enemy's pace", () => {
  assert(rhythm("fast", "normal").step < 23);
  const [easy, hard] = [rhythm("regular", "easy"), rhythm("regular", "hard")];
  assert(easy.step > 75 && easy.shot > 110);
  assert(hard.step < 48 && hard.shot < 85);
});

Deno.test("each kind takes its hits and scores its points", () => {
  const kinds = { r: "regular", a: "armoured", f: "fast", h: "heavy", u: "hunter", m: "marksman" };
  for (const [mark, kind] of Object.entries(kinds)) {
    const state = scene(`>${mark}`);
    const hits = { armoured: 2, heavy: 4 }[kind] ?? 1;
    const events = play(state, `f*${hits}`).filter((it) => it.type !== "fired");
    assert.deepEqual(typesOf(events), [...Array(hits - 1).fill("enemy-hit"), "enemy-destroyed"]);
    assert.deepEqual([state.players[0].score, state.players[0].kills[kind]], [
      BUILDS[kind].points,
      1,
    ]);
  }
  assert.deepEqual([BUILDS.regular.points, BUILDS.armoured.points], [100, 200]);
});

Deno.test("an enemy that is bricked in shoots its way out", () => {
  const state = woken("###### >#.Br# ######");
  play(state, "-*900");
  assert.equal(state.map[1][3], CELL.empty);
});

Deno.test("a hunter finds its way round stone and through brick to the base", () => {
  const state = woken(`
    u....#>
    ####.##
    .....#.
    B######
    ..BBH..`);
  assert.equal(play(state, "-*1800").at(-2).type, "base-destroyed");
});

Deno.test("with no base, a hunter comes for the player", () => {
  const state = woken("u...... ######. >......");
  assert.equal(play(state, "-*900").find((it) => it.type === "player-destroyed").by, "hunter");
});

Deno.test("a marksman goes to where a mirror gives it a shot, and stays there", () => {
  const state = woken(r`
    >~~~~~\
    ######~
    m......`);
  state.enemies[0].reload = NEVER;
  play(state, "-*900");
  assert.deepEqual([drawMap(state)[2], state.enemies[0].facing], ["......m", "up"]);
  state.enemies[0].reload = 1;
  assert.equal(play(state, "-*60").at(-1).by, "marksman");
});

Deno.test("a marksman can't see a player in forest", () => {
  const columns = (picture) => {
    const state = woken(picture);
    state.enemies[0].reload = NEVER;
    play(state, "r");
    return new Set(Array.from({ length: 20 }, () => (play(state, "-*60"), state.enemies[0].x)));
  };
  assert.equal(columns(">.~..m..").size, 1);
  assert(columns(">*~..m..").size > 1);
});

Deno.test("an enemy that has just turned holds its fire for a third of a second", () => {
  const state = woken("m ~ >");
  assert.deepEqual(watch(state, 30, "fired").map((it) => it.tick), [220]);
});

Deno.test("an enemy has one bullet in flight, however long it flies", () => {
  const state = scene(`>#${".".repeat(57)}r`);
  state.enemies[0].reload = 1;
  assert.deepEqual(typesOf(play(state, "-*310")), ["fired", "bullet-stopped", "fired"]);
});
