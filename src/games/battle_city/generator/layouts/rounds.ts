/**
 * Layouts built around a centre: rings within rings, a pinwheel, an arena, and glades in a wood.
 */
import { pick } from "../../../../core/random.ts";
import { between, oneIn, shuffled } from "../chance.ts";
import {
  drawCorners,
  drawHome,
  drawNest,
  drawScenery,
  drawSpawns,
  drawStarts,
  HUB,
  SCENERY,
} from "../furniture.ts";
import type { Layout } from "../layout.ts";
import { bevelled, both, box, lozenge, oblong, outside, oval, rim } from "../shapes.ts";
import {
  BLANK,
  BRICK,
  CRACKED,
  dot,
  FOREST,
  ICE,
  MIDDLE,
  MIDDLE_ROW,
  paint,
  ROAD,
  rowsOf,
  type Sketch,
  SPAWN,
  stamp,
  stampAround,
  STONE,
  WATER,
} from "../sketch.ts";

export const rings: Layout = {
  draw(sketch) {
    const outline = pick(sketch, [oval, oval, lozenge, oblong, bevelled(3)]);
    const inks = shuffled(sketch, [BRICK, WATER, pick(sketch, [CRACKED, FOREST, BRICK])]);
    const upright = oblong(MIDDLE, MIDDLE_ROW, 1, MIDDLE_ROW);
    const level = oblong(MIDDLE, MIDDLE_ROW, MIDDLE, 1);
    const gaps = shuffled(sketch, [upright, level]);
    [[10, 7], [6, 4]].forEach(([across, down], index) => {
      const disc = outline(MIDDLE, MIDDLE_ROW, across, down);
      paint(sketch, disc, ROAD);
      paint(sketch, rim(disc), inks[index]);
      const gap = gaps[index];
      paint(sketch, both(rim(disc), rim(outside(gap))), STONE);
      paint(sketch, both(rim(disc), gap), ROAD);
    });
    sketch.symmetry = "none";
    const hubs = [HUB, HUB, ",*, *S* ,*,", "#.# .S. #.#"];
    stampAround(sketch, MIDDLE, MIDDLE_ROW, pick(sketch, hubs));
    sketch.symmetry = "mirror";
    dot(sketch, 1, 1, SPAWN);
    dot(sketch, MIDDLE, 0, SPAWN);
    drawStarts(sketch, 13, 2);
    return "Rings Eye Target Coil";
  },
  enemies: ["dodger", "fast", "heavy"],
  hint: "There is no base to guard here. Keep circling.",
  pace: 0,
};

/** Each points up from the hub. It is drawn four times, a quarter turn apart. */
const BLADES = [
  "#xxxx #xxx, #xx,, #x,,,",
  "#xxxx #xxxx #,,,, #,,,,",
  ",xxx, #xxxx #xxx, #,,,,",
  "#xxx# x,,,, x,,,, #,,,,",
  "xxxxx xxxx, xxx,, ##,,,",
];

export const pinwheel: Layout = {
  draw(sketch) {
    const blade = rowsOf(pick(sketch, BLADES));
    const inks = shuffled(sketch, [BRICK, WATER, pick(sketch, [FOREST, ICE, BRICK])]);
    const spin = pick(sketch, [1, -1]);
    sketch.symmetry = "turn";
    blade.forEach((row, y) =>
      [...row].forEach((mark, x) => {
        if (mark === ",") return;
        const [up, side] = inks.map((ink) => mark === "x" ? ink : mark);
        dot(sketch, MIDDLE + spin * x, 1 + y, up);
        dot(sketch, 4 + y, MIDDLE_ROW - spin * x, side);
      })
    );
    stampAround(sketch, MIDDLE, MIDDLE_ROW, HUB);
    sketch.symmetry = "mirror";
    stamp(sketch, 0, 0, "... .S. ...");
    drawStarts(sketch, 15, 11);
    sketch.symmetry = "turn";
    drawScenery(sketch, 1, SCENERY.trees);
    return "Wheel Mill Storm Rotor";
  },
  enemies: ["flanker", "fast", "armoured"],
  hint: "A gun sits in the hub. Its mirrors lead to it, and from it to you.",
  pace: 0,
};

const PILLARS = ["== ==", "#", "## ##", ",=, =#= ,=,", "#= ==", "~~ ~~", "# # ="];
const FOUNTAINS = ["=== =#= ===", ",~~~, ~~#~~ ,~~~,", ",*, *#* ,*,", "#,,,# ,,=,, #,,,#", "==#=="];

export const arena: Layout = {
  draw(sketch) {
    const floor = pick(sketch, [oval, bevelled(3), bevelled(5)])(MIDDLE, MIDDLE_ROW, 12, 8);
    const [wall, beyond] = pick(sketch, [[STONE, WATER], [STONE, FOREST], [WATER, WATER], [
      BRICK,
      STONE,
    ]]);
    sketch.symmetry = "quarters";
    paint(sketch, outside(floor), beyond);
    paint(sketch, rim(floor), wall);
    if (oneIn(sketch, 3)) paint(sketch, lozenge(MIDDLE, MIDDLE_ROW, 5, 3), ICE);
    stampAround(sketch, between(sketch, 6, 8), 5, pick(sketch, PILLARS));
    stampAround(sketch, 3, MIDDLE_ROW, pick(sketch, ["# # #", "= = =", "** ** **", ","]));
    stampAround(sketch, MIDDLE, MIDDLE_ROW, pick(sketch, FOUNTAINS));
    sketch.symmetry = "mirror";
    dot(sketch, MIDDLE, 2, SPAWN);
    dot(sketch, 7, 2, SPAWN);
    drawStarts(sketch, 13, 2);
    return "Arena Ring Pit Circus";
  },
  enemies: ["fast", "gunner", "armoured"],
  hint: "There is no base to guard here, and nowhere to hide.",
  pace: 0,
};

const LANDMARKS = [",~~~, ~~~~~ ,~~~,", "#,#,# ,,,,, #,#,#", "=== =#= =.=", "-#- #,# -,-"];

function drawGlade(sketch: Sketch): void {
  const y = between(sketch, 5, 6);
  paint(sketch, pick(sketch, [oval, lozenge])(MIDDLE, y, between(sketch, 8, 11), 5), FOREST);
  paint(sketch, oval(MIDDLE, y, between(sketch, 4, 5), 3), ROAD);
  paint(sketch, oblong(MIDDLE, y, pick(sketch, [0, 1]), 5), ROAD);
  paint(sketch, oblong(MIDDLE, y, MIDDLE, 0), ROAD);
  stampAround(sketch, MIDDLE, y, pick(sketch, LANDMARKS));
}

function drawTwoWoods(sketch: Sketch): void {
  const [x, y] = [between(sketch, 3, 5), between(sketch, 6, 7)];
  paint(sketch, oval(x, y, between(sketch, 3, 4), 3), FOREST);
  stampAround(sketch, x, y, pick(sketch, [",~, ~~~ ,~,", "... .#. ...", "== =="]));
  stampAround(sketch, MIDDLE, pick(sketch, [4, 8]), pick(sketch, LANDMARKS));
}

/** Trees in rows, every other row set half a step along. */
function drawOrchard(sketch: Sketch): void {
  const tree = pick(sketch, [",*, *#* ,*,", "*** *=* ***", ",*, *** ,=,"]);
  const shift = pick(sketch, [0, 3]);
  for (const y of [4, 9]) {
    for (let x = MIDDLE - (y === 4 ? shift : 3 - shift); x > 0; x -= 6) {
      stampAround(sketch, x, y, tree);
    }
  }
}

/** A belt of trees that runs down across the map, with a road through it. */
function drawBelt(sketch: Sketch): void {
  const way = pick(sketch, [1, -1]);
  const rowAt = (x: number) => 6 + Math.trunc(way * (x - MIDDLE) / 4);
  sketch.symmetry = "none";
  paint(sketch, (x, y) => Math.abs(y - rowAt(x)) <= 1 + (x + 1 >> 2 & 1), FOREST);
  for (const x of [4, 20]) stampAround(sketch, x, rowAt(x), pick(sketch, ["#", "~~ ~~", "== =="]));
  paint(sketch, box(MIDDLE - 1, 0, 3, 12), BLANK);
}

export const woods: Layout = {
  draw(sketch) {
    pick(sketch, [drawGlade, drawTwoWoods, drawOrchard, drawBelt])(sketch);
    drawHome(sketch);
    if (oneIn(sketch, 2)) drawNest(sketch);
    drawSpawns(sketch, 3);
    drawCorners(sketch, FOREST);
    drawScenery(sketch, 2, SCENERY.ruins, SCENERY.rocks);
    return "Wood Glade Grove Forest";
  },
  enemies: ["armoured", "marksman", "flanker"],
  hint: "Forest hides you, and them. A hidden tank shows just before it fires.",
  pace: -15,
};
