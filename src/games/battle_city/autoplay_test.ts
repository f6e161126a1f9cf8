import assert from "node:assert/strict";
import { makeSaveText, parseSaveText } from "../../core/save.ts";
import { autoplay } from "./autoplay.ts";
import { destroyPlayer, newGame, rules, step } from "./mod.ts";
import {
  EXAMPLE_STAGE,
  loadStage,
  playOut,
  randomStage,
  scene,
  stageOf,
  typesOf,
} from "./testing.ts";

const r = String.raw;

const AWKWARD = {
  "a maze": "P#...#S .#.#.#. .#.#.#. .#.#.#. ...#...",
  "an island": "S...S .~~~. .~P~. .~~~. S...S",
  "solid brick": "PBBBBBB BBBBBBB BBBHBBB BBBBBBB BBBBBBS",
  "a stage with only a bank shot": r`P......\. #######~# ...S.##~# .....~~/# .....####`,
  "a mirror loop": r`/..P..\ ~#####~ ~#####~ ~#####~ \..S../`,
  "a base behind the spawn": "####### ####### P.B.S.H ####### #######",
  "several bases": "S.......S ......... BBB.P.BBB BHB...BHB BBB...BBB",
  "150 spawns": `${"S".repeat(25)} `.repeat(6) + "P".padEnd(25, "."),
  "the largest map": "P".padEnd(60, ".") + ` ${".B.#~*".repeat(10)}`.repeat(38) +
    ` ${"S".padStart(60, ".")}`,
};

function run(state, ticks) {
  return Array.from({ length: ticks }).flatMap(() => step(state, autoplay(state)));
}

for (const [name, picture] of Object.entries(AWKWARD)) {
  Deno.test(`the computer wins ${name}, alone and in co-op`, () => {
    const stage = stageOf(picture, { enemy_count: 5 });
    for (const mode of ["solo", "coop"]) {
      assert.equal(playOut(stage, { mode }).state.outcome, "won", mode);
    }
  });
}

Deno.test("the computer wins a stage made for the desktop game", () => {
  assert.equal(playOut(loadStage(EXAMPLE_STAGE)).state.outcome, "won");
});

Deno.test("the computer never shoots its own base or itself", () => {
  for (let seed = 0; seed < 80; seed++) {
    const state = newGame(randomStage({ random: seed }), {
      seed,
      mode: seed % 2 ? "coop" : "solo",
    });
    const blunders = run(state, 1200).filter(({ by }) => by === "player" || by === "own-bullet");
    assert.deepEqual(blunders, [], `seed ${seed}`);
  }
});

Deno.test("the computer's choice depends only on the state, which it leaves alone", () => {
  const state = newGame(loadStage(EXAMPLE_STAGE), { mode: "coop" });
  run(state, 500);
  const copy = parseSaveText(rules, makeSaveText(rules, { state, marks: [] })).value.state;
  for (let i = 0; i < 8; i++) autoplay(state);
  assert.deepEqual(state, copy);
  assert.deepEqual(run(copy, 500), run(state, 500));
});

Deno.test("the computer steps out of a bullet's way", () => {
  const state = scene("^~~~~r .#####");
  state.enemies[0].reload = 1;
  step(state, []);
  state.enemies = [];
  run(state, 40);
  assert.deepEqual([state.players[0].alive, state.players[0].y], [true, 1]);
});

Deno.test("the computer shoots down a bullet that is bound for the base", () => {
  const state = scene("H.~~~~~~~~r #^#########");
  state.enemies[0].reload = 1;
  step(state, []);
  state.enemies = [];
  assert(typesOf(run(state, 60)).includes("bullets-met"));
  assert.equal(state.outcome, "unfinished");
});

Deno.test("the computer respawns, and goes for a pickup", () => {
  const state = scene(">.B.. ####.");
  destroyPlayer(state, 0);
  state.pickups.push({ x: 4, y: 1, kind: "life", ticks: 600 });
  run(state, 90);
  assert.deepEqual([state.players[0].alive, state.players[0].lives], [true, 2]);
});
