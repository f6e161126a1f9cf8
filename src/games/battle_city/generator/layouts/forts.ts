/** Layouts of walls and towers: the enemy's fort, a siege of the player's, and trenches. */
import { pick } from "../../../../core/random.ts";
import { between, oneIn, shuffled } from "../chance.ts";
import { drawCorners, drawHome, drawNest, drawScenery, drawSpawns, SCENERY } from "../furniture.ts";
import type { Layout } from "../layout.ts";
import { bevelled, both, box, oblong, rim, type Shape } from "../shapes.ts";
import {
  BLANK,
  BRICK,
  CRACKED,
  dot,
  FOREST,
  HEIGHT,
  MIDDLE,
  paint,
  ROAD,
  type Sketch,
  SPAWN,
  stampAround,
  STONE,
  WATER,
  WIDTH,
} from "../sketch.ts";

const TOWERS = ["### #=# ###", ",#, ### ,#,", "=== =#= ===", "#=# === #=#", "#,# ### ,#,"];
const KEEPS = ["=#= =#=", "#=#", "~~~", ",=, =#=", "*#*"];

/** Four walls with a tower at each corner, a gate at the bottom and a spawn inside. */
function drawWalls(sketch: Sketch, x: number, y: number, across: number, down: number): void {
  const court = oblong(x, y, across, down);
  const tower = pick(sketch, TOWERS);
  paint(sketch, court, ROAD);
  paint(sketch, rim(court), BRICK);
  for (const side of [-across, across]) {
    for (const end of [-down, down]) stampAround(sketch, x + side, y + end, tower);
  }
  const gates = across > 4 ? ["#...#", "#---#", "#...# #...#"] : ["...", "---"];
  stampAround(sketch, x, y + down, pick(sketch, gates));
  dot(sketch, x, y - 1, SPAWN);
}

function drawGreatFort(sketch: Sketch): string {
  const [across, down] = [between(sketch, 5, 8), between(sketch, 2, 3)];
  const y = down + 1;
  const hasMoat = oneIn(sketch, 2);
  if (hasMoat) {
    paint(sketch, bevelled(1)(MIDDLE, y, across + 2, down + 2), WATER);
    paint(sketch, oblong(MIDDLE, y + down + 1, 1, 2), ROAD);
  }
  drawWalls(sketch, MIDDLE, y, across, down);
  if (across > 6) dot(sketch, MIDDLE - across + 3, y, SPAWN);
  if (down > 2) stampAround(sketch, MIDDLE, y + 1, pick(sketch, KEEPS));
  if (down > 2) paint(sketch, box(MIDDLE - across - 2, y, 3, 1), ROAD);
  return hasMoat ? "Moat Castle Keep" : "Fort Keep Citadel";
}

function drawTwinForts(sketch: Sketch): string {
  const down = between(sketch, 2, 3);
  drawWalls(sketch, between(sketch, 4, 6), down + between(sketch, 1, 2), 3, down);
  if (oneIn(sketch, 2)) paint(sketch, box(10, down + 2, 3, 1), pick(sketch, [BRICK, WATER]), BLANK);
  return "Twins Towers Forts";
}

export const fort: Layout = {
  draw(sketch) {
    const nouns = oneIn(sketch, 3) ? drawTwinForts(sketch) : drawGreatFort(sketch);
    drawHome(sketch);
    if (oneIn(sketch, 2)) drawNest(sketch);
    drawSpawns(sketch, 1);
    drawCorners(sketch, FOREST);
    drawScenery(sketch, 3, SCENERY.trees, SCENERY.rocks);
    return nouns;
  },
  enemies: ["armoured", "heavy", "gunner"],
  hint: "They muster behind the walls. Catch them as they come through the gate.",
  pace: 0,
};

export const siege: Layout = {
  draw(sketch) {
    const [across, top] = [between(sketch, 7, 9), between(sketch, 8, 9)];
    const cut = pick(sketch, [0, 0, 3]);
    const bailey = (by: number) => bevelled(cut)(MIDDLE, 20, across + by, 20 - top + by);
    const hasMoat = oneIn(sketch, 2);
    if (hasMoat) paint(sketch, bailey(1), WATER);
    paint(sketch, bailey(0), ROAD);
    paint(sketch, rim(bailey(0)), BRICK);
    if (cut === 0) stampAround(sketch, MIDDLE - across, top, pick(sketch, TOWERS));
    if (oneIn(sketch, 2)) stampAround(sketch, MIDDLE, top, "#...# #...# ,...,");
    else stampAround(sketch, MIDDLE - 3, top, "#..# #..# ,..,");
    stampAround(sketch, MIDDLE - across, 14, ",#, ... ... ,#,");
    drawHome(sketch);
    if (oneIn(sketch, 2)) drawNest(sketch);
    drawSpawns(sketch);
    const tents = [",=, ===", ",-, ---", ",,=,, ,===, ==.==", ",#, =.="];
    drawScenery(sketch, 4, tents, tents, SCENERY.trees);
    return hasMoat ? "Moat Bastion Hold" : "Siege Gates Wall";
  },
  enemies: ["hunter", "heavy", "armoured"],
  hint: "The walls are yours, but brick won't hold for ever. Watch the gates.",
  pace: 0,
};

/** How many rows a line of trenches is pushed down, at a distance from the middle. */
const TRENCH_COURSES: ((distance: number) => number)[] = [
  (distance) => (distance + 2) >> 2 & 1,
  (distance) => 2 - Math.floor(distance / 5),
  (distance) => Math.floor(distance / 5),
  () => 0,
];

export const trenches: Layout = {
  draw(sketch) {
    const course = pick(sketch, TRENCH_COURSES);
    const rowAt = (x: number) => course(Math.abs(MIDDLE - x));
    const tops = pick(sketch, [[3, 8], [3, 6, 9], [3, 7]]);
    const depth = tops.length === 2 ? 2 : 1;
    const inks = shuffled(sketch, [BRICK, BRICK, pick(sketch, [CRACKED, WATER])]);
    const gaps = shuffled(sketch, [[2, 11], [6], [0, 8]]);
    tops.forEach((top, line) => {
      const trench: Shape = (x, y) =>
        x <= MIDDLE && [x, x + 1].some((it) => box(0, top + rowAt(it), WIDTH, depth)(x, y));
      paint(sketch, trench, inks[line]);
      for (const gap of gaps[line]) {
        paint(sketch, both(trench, box(gap - 1, 0, 4, HEIGHT)), STONE);
        paint(sketch, both(trench, box(gap, 0, 2, HEIGHT)), ROAD);
      }
    });
    drawHome(sketch);
    if (oneIn(sketch, 2)) drawNest(sketch);
    drawSpawns(sketch, 3);
    drawScenery(sketch, 2, SCENERY.rocks, SCENERY.ponds);
    return "Front Lines Trench Ridge";
  },
  enemies: ["hunter", "armoured", "flanker"],
  hint: "Each line has its gaps. Hold one, and fall back when they break through.",
  pace: -10,
};
