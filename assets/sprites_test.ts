import assert from "node:assert/strict";
import * as battleCity from "./battle_city.ts";
import * as battleCitySmall from "./battle_city_small.ts";
import * as blasts from "./blasts.ts";
import { BOSSES } from "./bosses.ts";
import * as castle from "./castle.ts";
import * as castleBoard from "./castle_board.ts";
import { CHOICES } from "./choices.ts";
import * as icon from "./icon.ts";
import * as invaders from "./invaders.ts";
import * as invadersSmall from "./invaders_small.ts";
import { PALETTE, rgbOf } from "./palette.ts";

/** Every sprite in a module, with the way to it. */
function spritesIn(value, name = "") {
  if (typeof value[0] === "string") return [[name, value]];
  return Object.entries(value).flatMap(([key, inner]) => spritesIn(inner, `${name} ${key}`));
}

function assertSprites(module, width, height, letters = Object.keys(PALETTE).join("")) {
  for (const [name, sprite] of spritesIn(module)) {
    assert.equal(sprite.length, height, name);
    for (const row of sprite) assert.match(row, new RegExp(`^[.${letters}]{${width}}$`), name);
  }
}

Deno.test("every sprite has its size, and only letters of the palette", () => {
  const { SAUCER, ...aliensAndShip } = invaders;
  assertSprites({ battleCity, blasts, castle, CHOICES, icon, aliensAndShip }, 16, 16);
  const { nameSprite, WALL_FACE, TARGET, CURSOR, ARROWHEAD, ...squares } = castleBoard;
  assertSprites(squares, 16, 16);
  for (const it of [WALL_FACE, TARGET, CURSOR, ARROWHEAD, nameSprite("s"), nameSprite("19")]) {
    assertSprites([it], it[0].length, it.length);
  }
  assertSprites(BOSSES, 24, 24);
  assertSprites({ SAUCER }, 28, 16);
  assertSprites(battleCitySmall, 4, 4);
  assertSprites([invadersSmall.ALIENS, invadersSmall.SHIP], 6, 4, "#");
  assertSprites([invadersSmall.SAUCER], 10, 4, "#");
});

Deno.test("no two tanks, and no two poses of the aliens, have the same outline", () => {
  for (const set of [battleCity.TANKS, battleCitySmall.TANKS, invaders, invadersSmall]) {
    const outlines = spritesIn(set).map(([, sprite]) => sprite.join().replace(/\w/g, "#"));
    assert.equal(new Set(outlines).size, outlines.length);
  }
});

Deno.test("forest and the icon are opaque", () => {
  for (const sprite of [battleCity.TERRAIN.forest, battleCitySmall.TERRAIN.forest, icon.ICON]) {
    assert.ok(!sprite.join("").includes("."));
  }
});

Deno.test("the mirrors lean the way that they are named", () => {
  for (const { slash, backslash } of [battleCity.TERRAIN, battleCitySmall.TERRAIN]) {
    assert.ok(slash.every((row, y) => row.at(-1 - y) !== "."));
    assert.deepEqual(backslash, slash.map((row) => [...row].reverse().join("")));
  }
});

Deno.test("the palette keeps to the colours that no terminal theme changes", () => {
  assert.ok(Object.values(PALETTE).every((colour) => colour >= 16 && colour <= 255));
});

Deno.test("a colour's red, green and blue are xterm's", () => {
  assert.deepEqual(
    [16, 25, 220, 231, 233, 255].map(rgbOf),
    [[0, 0, 0], [0, 95, 175], [255, 215, 0], [255, 255, 255], [18, 18, 18], [238, 238, 238]],
  );
});
