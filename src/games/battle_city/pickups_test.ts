import assert from "node:assert/strict";
import { destroyPlayer, drawMap, ENDING_TICKS, newGame } from "./mod.ts";
import { play, rows, scene, stageOf, typesOf } from "./testing.ts";

/** Puts a pickup under player one, and plays the tick in which it is taken. */
function give(state, kind) {
  const { x, y } = state.players[0];
  state.pickups.push({ x, y, kind, ticks: 99 });
  return play(state, "-");
}

Deno.test("enemies are marked only where a stage asks for pickups", () => {
  const marks = (keys) => {
    const state = newGame(stageOf("P#SSSSSSSS", { enemy_count: 8, spawn_every: 1, ...keys }));
    play(state, "-*40");
    return state.enemies.map((it) => Number(it.marked)).join("");
  };
  assert.equal(marks({}), "00000000");
  assert.equal(marks({ pickups: ["gun"] }), "00010001");
  assert.equal(marks({ pickup_every: 3 }), "00100100");
});

Deno.test("a marked enemy drops one of the stage's pickups, to be taken by driving over it", () => {
  const state = scene(">r.", { pickups: ["life"] });
  state.enemies[0].marked = true;
  assert.deepEqual(play(state, "f").at(-1), { type: "pickup-dropped", x: 1, y: 0, kind: "life" });
  assert.deepEqual(typesOf(play(state, "r")), ["pickup-taken", "life-won"]);
  assert.deepEqual([state.players[0].lives, state.pickups], [3, []]);
});

Deno.test("a pickup falls on the player's side of the water, and lies for twelve seconds", () => {
  const state = scene(">..~.r");
  state.enemies[0].marked = true;
  play(state, "f -*3 -*719");
  assert.deepEqual(drawMap(state), [">.?~.."]);
  play(state, "-");
  assert.deepEqual(state.pickups, []);
});

Deno.test("guns make bullets faster, then two at once, then able to break stone", () => {
  const state = scene(">.........#");
  give(state, "gun");
  play(state, "f f");
  assert.deepEqual(drawMap(state), [">....o....#"]);
  play(state, "-*9");
  give(state, "gun");
  play(state, "f f f");
  assert.deepEqual(drawMap(state), [">....o.o..#"]);
  assert(!typesOf(play(state, "-*9")).includes("stone-broken"));
  give(state, "gun");
  give(state, "gun");
  assert.deepEqual(play(state, "f -*9").at(-1), { type: "stone-broken", x: 10, y: 0 });
  assert.equal(state.players[0].gun, 3);
  destroyPlayer(state, 0);
  assert.equal(state.players[0].gun, 0);
});

Deno.test("a fast bullet skips nothing", () => {
  for (let gap = 3; gap < 9; gap++) {
    const state = scene(`>${".".repeat(gap)}r`);
    state.enemies[0].reload = 1;
    give(state, "gun");
    const events = play(state, "f -*5 f -*5");
    assert.deepEqual(typesOf(events), ["fired", "bullets-met", "fired", "enemy-destroyed"]);
  }
});

Deno.test("a shield turns bullets", () => {
  const state = scene(">r");
  give(state, "shield");
  state.enemies[0].reload = 1;
  assert.deepEqual(typesOf(play(state, "-")), ["fired", "bullet-stopped"]);
});

Deno.test("frozen enemies neither move nor fire until the freeze ends", () => {
  const state = scene(">#.r.");
  state.enemies[0].rest = state.enemies[0].reload = 1;
  give(state, "freeze");
  assert.deepEqual(typesOf(play(state, "-*479")), ["pickup-ending"]);
  assert.deepEqual(drawMap(state), [">#.r."]);
  play(state, "-");
  assert.notDeepEqual(drawMap(state), [">#.r."]);
});

Deno.test("a grenade destroys every enemy on the field, for their points", () => {
  const state = scene(">#rah");
  give(state, "grenade");
  assert.deepEqual([drawMap(state), state.players[0].score], [[">#..."], 700]);
});

Deno.test("walls ring each base where nothing else stands, and leave the brick mended", () => {
  const state = scene(">B~... .BH..H .r*..#");
  play(state, "f f");
  give(state, "walls");
  assert.deepEqual(drawMap(state), rows(">#~### .#H##H .r*###"));
  play(state, "-*1200");
  assert.deepEqual(drawMap(state), rows(">B~... .BH..H .r*..#"));
});

Deno.test("each timed pickup warns once, two seconds before it ends", () => {
  for (const [kind, ticks] of [["shield", 600], ["freeze", 480], ["walls", 1200]]) {
    const state = scene(">..H");
    give(state, kind);
    assert.deepEqual(play(state, `-*${ticks - ENDING_TICKS - 1}`), []);
    assert.deepEqual(play(state, "-"), [{ type: "pickup-ending", kind }]);
    assert.deepEqual(play(state, `-*${ENDING_TICKS}`), []);
    assert.equal(state.players[0].shield + state.frozen + state.walls, 0);
  }
});
