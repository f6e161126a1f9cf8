/** Layouts that are won by bank shots: a hall of mirrors, and galleries. */
import { pick } from "../../../../core/random.ts";
import { between, oneIn } from "../chance.ts";
import {
  drawCorners,
  drawHome,
  drawScenery,
  drawSpawns,
  drawStarts,
  HUB,
  SCENERY,
} from "../furniture.ts";
import type { Layout } from "../layout.ts";
import {
  BACKSLASH,
  dot,
  FOREST,
  MIDDLE,
  MIDDLE_ROW,
  paint,
  type Picture,
  type Sketch,
  SLASH,
  SPAWN,
  stamp,
  stampAround,
  STONE,
  WATER,
} from "../sketch.ts";

/** Each has a nest in it. */
const CENTREPIECES: Picture[] = [
  HUB,
  ".,,,,,. .#####. /~~S~~% .#####. .,,,,,.",
  ",,/#%,, ,/###%, /~~S~~% .#####. .,,,,,.",
  ",#####, ,#S#S#, ,#~#~#, ./,#,%.",
  "/~S#S~% .#####. .,%#/,. ,,,#,,,",
];

/** A roof of mirrors that slopes down to each side, and perhaps to a point in the middle too. */
function drawRoof(sketch: Sketch, behind: string): void {
  const roof = between(sketch, 5, 8);
  const gable = oneIn(sketch, 2) ? Math.min(3, 10 - roof) : 0;
  paint(sketch, (x, y) => x + y < roof, behind);
  paint(sketch, (x, y) => x + y === roof, SLASH);
  paint(sketch, (x, y) => x <= MIDDLE && MIDDLE - x + y <= gable && gable > 0, behind);
  paint(sketch, (x, y) => x < MIDDLE && MIDDLE - x + y === gable, BACKSLASH);
  dot(sketch, roof - 1, 4, SPAWN);
  if (gable === 0) dot(sketch, MIDDLE, 1, SPAWN);
  else dot(sketch, 2, roof + 1, SPAWN);
}

/** Two opposite corners are mirrors, and the other two have the spawns. */
function drawSlant(sketch: Sketch, behind: string): void {
  const size = between(sketch, 6, 9);
  sketch.symmetry = "turn";
  paint(sketch, (x, y) => x + y < size, behind);
  paint(sketch, (x, y) => x + y === size, SLASH);
  sketch.symmetry = "none";
  for (const [x, y] of [[MIDDLE, 1], [22, 1], [22, 5]]) dot(sketch, x, y, SPAWN);
  sketch.symmetry = "turn";
}

/** A great diamond on each side, with mirrors for its faces. */
function drawPrisms(sketch: Sketch, behind: string): void {
  const size = between(sketch, 2, 3);
  const [left, top] = [between(sketch, 2, 5 - size), between(sketch, 3, 5)];
  const side = 2 * size;
  const depthOf = (x: number, y: number) =>
    Math.min(x - left, left + side - 1 - x) + Math.min(y - top, top + side - 1 - y) - size + 1;
  const isSlash = (x: number, y: number) => x < left + size === y < top + size;
  paint(sketch, (x, y) => depthOf(x, y) > 0, behind === FOREST ? WATER : behind);
  paint(sketch, (x, y) => depthOf(x, y) === 0 && isSlash(x, y), SLASH);
  paint(sketch, (x, y) => depthOf(x, y) === 0 && !isSlash(x, y), BACKSLASH);
  stamp(sketch, 0, 0, "#/ /,");
  dot(sketch, 7, 1, SPAWN);
  dot(sketch, MIDDLE, 1, SPAWN);
}

export const hall: Layout = {
  draw(sketch) {
    const behind = pick(sketch, [WATER, STONE, FOREST, WATER]);
    pick(sketch, [drawRoof, drawRoof, drawSlant, drawPrisms])(sketch, behind);
    const isTurned = sketch.symmetry === "turn";
    stampAround(sketch, MIDDLE, MIDDLE_ROW, isTurned ? HUB : pick(sketch, CENTREPIECES));
    drawStarts(sketch, 13, isTurned ? 2 : 4);
    drawCorners(sketch, behind);
    const { ponds, rocks, trees, walls, mirrors } = SCENERY;
    drawScenery(sketch, 3, pick(sketch, [ponds, rocks, trees, walls]), mirrors);
    return "Hall Prism Palace Glass Dome";
  },
  enemies: ["marksman", "armoured", "gunner"],
  hint: "Every mirror turns a shot round a corner, theirs as well as yours.",
  pace: 10,
};

/** The left halves of walls with nests in them. Each has an open spawn too. */
const GALLERIES: Picture[] = [
  `#############
   #/~~~~S##,,,,
   #~#######,,,S
   #~#,,,,,,,,,,
   ...,,,,,,,,,,`,
  `,,,,,,/~~~S##
   ,S,,,,.######
   ,,,,,,..,,===
   ,,,,,,,,,,,,,
   ###,,,,,,,,,,
   #S#,,,,,,,,,,
   #~#,,,,,,,,,,
   #~#,,,,,,,,,,
   #%..,,,,,,,,,`,
  `~~###~~~###,,
   ~~#S#~~~#S#,S
   ~~#~#~~~#~#,,
   ,,#~#,,,#~#,,
   ../##,,../#,,
   ,,,,,,,,,,,,,
   ,,,,,,,,,,,,,
   ,S,,,,,,,,,,,`,
  `,,,,,,,,,,,,S
   ,S,,,,,,,,,,,
   ,,,,,,,,,,,,,
   ,,,,#########
   ,,,#/~~~~S###
   ,,,#~########
   ,,,...,,,,***`,
  `/~~~S#*****##
   .#####,,,,,,,
   ..,,,,,,,S,,,
   ,,,,,,,,,,,,,
   ,,,,,,,,,,,,,
   ,,,,,,,,#####
   ,,,,,,,,/~~~S
   ,,,,,,,,.####
   ,,,,,,,,.,,,,`,
  `****#####,,,,
   **#######,,,S
   *##/~~~S#,,,,
   ,,#~#####,,,,
   ,,...,,,,,,,,`,
];

export const gallery: Layout = {
  draw(sketch) {
    stamp(sketch, 0, 0, pick(sketch, GALLERIES));
    drawHome(sketch);
    drawSpawns(sketch, 1);
    drawCorners(sketch, pick(sketch, [FOREST, WATER]));
    const { walls, mirrors, trees, ponds } = SCENERY;
    drawScenery(sketch, 5, walls, mirrors, pick(sketch, [trees, ponds]));
    return "Gallery Vault Lofts Bunker";
  },
  enemies: ["gunner", "armoured", "marksman"],
  hint: "Only a bank shot reaches a walled-in tank. Fire at its mirror.",
  pace: 15,
};
