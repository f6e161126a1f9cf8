import assert from "node:assert/strict";
import { battleCityPresenter } from "../../src/app/battle_city/presenter.ts";
import { LOOKS, stillScene } from "../../src/app/battle_city/scene.ts";
import { DIRECTIONS } from "../../src/core/grid.ts";
import { ENEMY_KINDS, PICKUP_KINDS } from "../../src/games/battle_city/mod.ts";
import { scene } from "../../src/games/battle_city/testing.ts";
import { glyphFor } from "../output/abilities.ts";
import { createCanvas, wholeOf } from "../output/canvas.ts";
import { view as battleCity } from "./battle_city/mod.ts";
import { view as castle } from "./castle.ts";

const ORIGIN = { x: 0, y: 0 };

function drawn(view, scene, rich) {
  const canvas = createCanvas(view.measure(scene, rich));
  view.draw(canvas, scene, wholeOf(canvas), rich);
  return canvas;
}

function assertDistinct(pictures) {
  assert.deepEqual(pictures.filter((it, i) => pictures.indexOf(it) !== i), []);
}

function assertToldWithoutColour(view, scenes) {
  const glyphs = scenes.map((scene) => drawn(view, scene, false).glyphs);
  assertDistinct(glyphs.map((cells) => cells.join("")));
  assertDistinct(
    glyphs.map((cells) =>
      cells.map((it) => glyphFor({ colours: 0, ascii: true }, it, false)).join("")
    ),
  );
}

const BATTLE_CITY_THINGS = [
  ...LOOKS.flatMap((look, cell) => look === "start" ? [] : [stillScene([[cell]])]),
  ...PICKUP_KINDS.map((kind) => stillScene([[0]], { pickups: [{ ...ORIGIN, kind }] })),
  ...[true, false].map((friendly) => stillScene([[0]], { bullets: [{ ...ORIGIN, friendly }] })),
  ...["player1", "player2", ...ENEMY_KINDS].flatMap((kind) =>
    DIRECTIONS.map((facing) => stillScene([[0]], { tanks: [{ ...ORIGIN, kind, facing }] }))
  ),
  ...[0, 1].flatMap((side) => [
    stillScene([[0]], { tanks: [{ ...ORIGIN, kind: `player${side + 1}`, facing: "up", side }] }),
    ...[1, 2, 3, 4].map((armour) => stillScene([[3]], { bases: [{ ...ORIGIN, side, armour }] })),
  ]),
  ...PICKUP_KINDS.map((kind) =>
    stillScene([[2]], { announced: [{ ...ORIGIN, kind, seconds: 3 }] })
  ),
];

Deno.test("every cell, pickup, bullet, tank and facing is told apart with no colour", () => {
  assertToldWithoutColour(battleCity, BATTLE_CITY_THINGS);
});

Deno.test("every one of them has a sprite of its own", () => {
  const canvases = BATTLE_CITY_THINGS.map((scene) => drawn(battleCity, scene, true));
  assertDistinct(canvases.map(({ glyphs, styles }) => `${glyphs}${styles}`));
});

Deno.test("with reduced motion, a tank that drops a pickup still shows its sign", () => {
  const state = scene(">.r");
  state.enemies[0].marked = true;
  const presenter = battleCityPresenter({ playSound() {}, reducedMotion: true });
  const twoSeconds = Array.from({ length: 120 }, (_, tick) => {
    const shown = presenter.show({ ...state, tick: state.tick + tick }, 0).scene;
    return drawn(battleCity, shown, false).glyphs.join("");
  });
  assert.ok(twoSeconds.some((it) => it.includes("$")) && twoSeconds.some((it) => it.includes("o")));
});

Deno.test("Castle's terrains, thrones, stones and marks are told apart with no colour", () => {
  const floors = [{ terrain: "ground" }, { terrain: "wall" }];
  const cells = [
    ...floors,
    ...["black", "white"].flatMap((side) => [
      { terrain: "throne", throne: side },
      { terrain: "throne", throne: side, stone: side },
      { terrain: "throne", throne: side, mark: "target" },
      ...floors.map((floor) => ({ ...floor, stone: side })),
      ...["chosen", "target", "hint", "threat", "last"]
        .map((mark) => ({ terrain: "wall", stone: side, mark })),
    ]),
    ...["target", "hint", "last"].flatMap((mark) => floors.map((floor) => ({ ...floor, mark }))),
  ];
  assertToldWithoutColour(castle, cells.map((cell) => ({ width: 1, height: 1, cells: [cell] })));
});

Deno.test("a mistake of a single step has an arrow, and the better move no sign of doubt", () => {
  const cells = [
    { mark: "last" },
    { stone: "white", mark: "last" },
    { stone: "white", mark: "hint" },
    { mark: "hint" },
  ].map((cell) => ({ terrain: "ground", ...cell }));
  const arrows = [["mistake", 0], ["hint", 2]]
    .map(([kind, x]) => ({ kind, from: { x, y: 0 }, to: { x: x + 1, y: 0 } }));
  const { glyphs } = drawn(castle, { width: 4, height: 1, cells, arrows }, false);
  assert.equal(glyphs.join(""), "→ ○'○++ ");
});

Deno.test("points that are scored in the last column show whole", () => {
  const blasts = [{ x: 4, y: 0, kind: "points", text: "5000", age: 0.5 }];
  const { glyphs } = drawn(battleCity, stillScene([[0, 0, 0, 0, 0]], { blasts }), false);
  assert.equal(glyphs.join("").trim(), "5000");
});
