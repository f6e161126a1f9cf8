import assert from "node:assert/strict";
import { bulletProgress, drawMap, traceBullet } from "./mod.ts";
import { play, rows, scene, stageOf, typesOf } from "./testing.ts";

const r = String.raw;

/** A scene in which every enemy fires in the first tick. */
function shootout(picture, facings = []) {
  const state = scene(picture);
  state.enemies.forEach((it, i) => Object.assign(it, { reload: 1, facing: facings[i] ?? "left" }));
  return state;
}

Deno.test("a player's bullet starts in the cell ahead, and moves a cell a tick from that tick on", () => {
  const state = scene(">.....");
  play(state, "f");
  assert.deepEqual(drawMap(state), [">.o..."]);
  play(state, "-");
  assert.deepEqual(drawMap(state), [">..o.."]);
});

Deno.test("an enemy's bullet moves a cell every 5 ticks", () => {
  const state = shootout(">....r");
  const columns = Array.from({ length: 15 }, () => (play(state, "-"), state.bullets[0].x));
  assert.equal(columns.join(""), "444433333222221");
  assert.equal(bulletProgress(state.bullets[0]), 0);
  play(state, "-*3");
  assert.equal(bulletProgress(state.bullets[0]), 0.6);
});

Deno.test("a tank moves before it fires", () => {
  const state = scene(">.. ... ... ...");
  play(state, "df");
  assert.deepEqual(drawMap(state), rows("P.. v.. ... o.."));
});

Deno.test("a tank has one bullet in flight, and held fire repeats once it is gone", () => {
  const state = scene(">...........#");
  assert.deepEqual(typesOf(play(state, "Ff*11")), ["fired", "bullet-stopped"]);
  assert.deepEqual(typesOf(play(state, "F")), ["fired"]);
});

Deno.test("one tap at a brick cracks it, and the next removes it", () => {
  const state = scene(">B.");
  assert.deepEqual(play(state, "Ff F*6").at(-1), { type: "brick-cracked", x: 1, y: 0 });
  assert.deepEqual(drawMap(state), [">b."]);
  assert.deepEqual(play(state, "f").at(-1), { type: "brick-broken", x: 1, y: 0 });
  assert.deepEqual(drawMap(state), [">.."]);
});

Deno.test("stone and the map's edge stop a bullet", () => {
  for (const [picture, x] of [[">.#r", 2], [">..", 2], ["..>", 2]]) {
    const state = scene(picture);
    assert.deepEqual(play(state, "f -*3").at(-1), { type: "bullet-stopped", x, y: 0, owner: 0 });
    assert.deepEqual(drawMap(state), [picture]);
  }
});

Deno.test("a bullet passes over water, forest, starts and spawns", () => {
  const state = scene(">~*PSr");
  play(state, "f -*3");
  assert.deepEqual(drawMap(state), [">~*PS."]);
});

Deno.test("anyone's bullet destroys a base, and losing any base ends the game", () => {
  const own = scene("H>.H");
  assert.deepEqual(play(own, "f").slice(1), [
    { type: "base-destroyed", x: 3, y: 0, by: "player" },
    { type: "game-lost" },
  ]);
  assert.deepEqual(drawMap(own), ["H>.x"]);
  assert.equal(play(shootout(">Hr"), "-")[1].by, "enemy");
});

Deno.test("each mirror turns each heading as its slope says", () => {
  const turns = [
    ["/", "right", "up"],
    ["/", "up", "right"],
    ["/", "left", "down"],
    ["/", "down", "left"],
    ["\\", "right", "down"],
    ["\\", "down", "right"],
    ["\\", "left", "up"],
    ["\\", "up", "left"],
  ];
  const fired = {
    right: "..... ..... >.M.. ..... .....",
    left: "..... ..... ..M.< ..... .....",
    down: "..v.. ..... ..M.. ..... .....",
    up: "..... ..... ..M.. ..... ..^..",
  };
  const next = { up: [2, 1], down: [2, 3], left: [1, 2], right: [3, 2] };
  for (const [mirror, into, out] of turns) {
    const state = scene(fired[into].replace("M", mirror));
    assert.deepEqual(play(state, "f").at(-1), { type: "bullet-bounced", x: 2, y: 2, owner: 0 });
    play(state, "-");
    assert.deepEqual([state.bullets[0].x, state.bullets[0].y], next[out], `${into} into ${mirror}`);
  }
});

Deno.test("mirrors chain, a step in each", () => {
  const state = scene(r`>\. .\\ ..r`);
  assert.deepEqual(typesOf(play(state, "f -")), ["fired", ...Array(3).fill("bullet-bounced")]);
  assert.deepEqual(typesOf(play(state, "-")), ["enemy-destroyed"]);
});

Deno.test("a player's own bullet, back from mirrors, kills", () => {
  const state = scene(r`>.\ \./`);
  assert.equal(play(state, "f -*4").at(-1).by, "own-bullet");
});

Deno.test("a bullet in a loop vanishes on entering a cell the same way again", () => {
  const state = scene(r`/>..\ ..... \.../`);
  play(state, "f d -*9");
  assert.deepEqual(drawMap(state), rows(r`/o..\ .v... \.../`));
  play(state, "-");
  assert.deepEqual(state.bullets, []);
});

Deno.test("a bullet may cross its own path", () => {
  const state = scene(r`../\ >../ ..r.`);
  play(state, "f -*5");
  assert.deepEqual(state.enemies, []);
});

Deno.test("bullets that meet or would swap both vanish, at any distance and phase", () => {
  for (let gap = 3; gap < 14; gap++) {
    for (let delay = 1; delay <= 5; delay++) {
      const picture = `>${".".repeat(gap)}r`;
      const state = shootout(picture);
      const events = play(state, `-*${delay} f -*20`);
      assert.deepEqual(typesOf(events), ["fired", "fired", "bullets-met"]);
      assert.deepEqual(drawMap(state), [picture]);
    }
  }
});

Deno.test("bullets that cross in one cell meet, even two enemies'", () => {
  const state = shootout("..r.. ..... ....r ..... >....", ["down", "left"]);
  assert.deepEqual(play(state, "-*5").at(-1), { type: "bullets-met", x: 2, y: 2 });
});

Deno.test("bullets in a mirror meet only if they are on the same face", () => {
  const apart = shootout(r`>.... ..... r.\.r ..... .....`, ["right", "left"]);
  play(apart, "-*10");
  assert.deepEqual(drawMap(apart), rows(r`>.... ..o.. r.\.r ..o.. .....`));
  const together = shootout(r`>.r.. ..... ..\.r`, ["down", "left"]);
  assert.deepEqual(play(together, "-*5").at(-1), { type: "bullets-met", x: 2, y: 2 });
});

Deno.test("an enemy's bullet passes through enemies", () => {
  const state = scene(">.ar");
  state.enemies[1].reload = 1;
  assert.deepEqual(typesOf(play(state, "-*10")), ["fired", "player-destroyed"]);
  assert.equal(state.enemies[0].damage, 0);
});

Deno.test("a tank that drives into a bullet, or would swap with it, is hit", () => {
  const across = shootout(".v. ..r");
  assert.deepEqual(typesOf(play(across, "- d")), ["fired", "player-destroyed"]);
  const headOn = shootout(">.r");
  assert.deepEqual(play(headOn, "-*4 r").at(-1), {
    type: "player-destroyed",
    x: 1,
    y: 0,
    player: 0,
    by: "regular",
  });
});

Deno.test("an enemy's bullet outlives it, and still says what fired it", () => {
  const state = shootout("v...m ..... ..... .....");
  play(state, "-");
  state.enemies.pop();
  assert.equal(play(state, "-*15").at(-1).by, "marksman");
});

Deno.test("a trace ends on what stops it, at the edge, or where its loop closes", () => {
  const trace = (picture, x) =>
    traceBullet(stageOf(picture).map, { x, y: 0 }, "right").map((it) => `${it.x}${it.y}`).join(" ");
  assert.equal(trace(".~B.", 0), "10 20");
  assert.equal(trace(r`.\ .*`, 0), "10 11");
  assert.equal(trace(r`/.\ \./`, 1), "20 21 11 01 00 10");
});
