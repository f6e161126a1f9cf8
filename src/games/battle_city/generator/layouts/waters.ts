/** Layouts of water and ice: rivers with bridges, islands, and a rink. */
import { pick } from "../../../../core/random.ts";
import { between, oneIn, shuffled } from "../chance.ts";
import {
  drawCorners,
  drawHome,
  drawNest,
  drawScenery,
  drawSpawns,
  drawStarts,
  SCENERY,
} from "../furniture.ts";
import type { Layout } from "../layout.ts";
import {
  bevelled,
  both,
  box,
  oblong,
  type Outline,
  outside,
  oval,
  rim,
  type Shape,
} from "../shapes.ts";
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
  type Sketch,
  SPAWN,
  stamp,
  stampAround,
  STONE,
  WATER,
} from "../sketch.ts";

/** A river's rise and fall, a digit to a column. Each repeats. */
const BENDS = ["0000112233333221100", "00011122222111", "000001112223334444444333222111"];

/** Crosses the water in a column and the next, with a post on each bank if there is room. */
function drawBridge(sketch: Sketch, river: Shape, x: number, deck: string): void {
  const wet = sketch.rows.map((_, y) => y).filter((y) => river(x, y) || river(x + 1, y));
  const [top, bottom] = [wet[0], wet.at(-1)!];
  paint(sketch, box(x, top - 1, 2, bottom - top + 3), ROAD);
  paint(sketch, box(x, top, 2, bottom - top + 1), deck);
  for (const y of deck === ROAD ? [top, bottom] : []) stamp(sketch, x - 1, y, "#,,#");
}

function drawWindingRiver(sketch: Sketch, top: number, depth: number, bridges: number[]): void {
  const bends = pick(sketch, depth > 2 ? BENDS : BENDS.slice(1, 2));
  const phase = between(sketch, 0, bends.length);
  const bankAt = (x: number) => top + Number(bends[(x + phase) % bends.length]);
  const river: Shape = (x, y) => y >= bankAt(x) && y < bankAt(x) + depth;
  sketch.symmetry = "none";
  // Trees grow on the inside of each bend.
  const isWooded: Shape = (x, y) =>
    bankAt(x) === top ? river(x, y - 1) : bankAt(x) >= top + 2 && river(x, y + 1);
  if (depth > 2) paint(sketch, isWooded, FOREST);
  paint(sketch, river, WATER);
  const deck = pick(sketch, [ROAD, ROAD, ICE]);
  for (const x of bridges) drawBridge(sketch, river, x, deck);
}

/** A river that comes down the middle, and parts to the two sides. */
function drawFork(sketch: Sketch): void {
  const [y, slope] = [between(sketch, 3, 5), between(sketch, 3, 4)];
  const arm: Shape = (x, row) =>
    x <= MIDDLE && Math.abs(row - y - 1 - Math.floor((MIDDLE - x) / slope)) <= 1;
  paint(sketch, box(MIDDLE - 1, 0, 3, y), WATER);
  paint(sketch, arm, WATER);
  drawBridge(sketch, arm, between(sketch, 3, 7), ROAD);
  if (oneIn(sketch, 2)) paint(sketch, box(MIDDLE - 2, 1, 3, 2), ROAD);
}

export const rivers: Layout = {
  draw(sketch) {
    const kind = pick(sketch, ["one", "one", "two", "fork"]);
    if (kind === "fork") drawFork(sketch);
    else if (kind === "one") {
      drawWindingRiver(sketch, 4, 3, pick(sketch, [[4, 19], [2, 11, 20], [6, 17]]));
    } else {
      drawWindingRiver(sketch, 2, 2, pick(sketch, [[11], [7, 16]]));
      drawWindingRiver(sketch, 7, 2, [3, 20]);
    }
    drawHome(sketch);
    if (oneIn(sketch, 2)) drawNest(sketch);
    drawSpawns(sketch, 3);
    drawCorners(sketch, FOREST);
    drawScenery(sketch, 4, SCENERY.walls, SCENERY.rocks);
    return { fork: "Fork Delta", one: "River Ford Bridge Bend", two: "Rivers Brooks" }[kind]!;
  },
  enemies: ["gunner", "fast", "marksman"],
  hint: "Bullets cross the water, and tanks need a bridge.",
  pace: 10,
};

const ISLAND_TOPS = [",=, =#= ,=,", "*** *#* ***", ",*, *** ,*,", "=#=", ",~, ~~~ ,~,", "#=# =.="];

export const islands: Layout = {
  draw(sketch) {
    const coast = pick(sketch, [oval, oval, bevelled(2)]);
    const [sideX, sideY] = [between(sketch, 3, 4), between(sketch, 5, 8)];
    const middleY = between(sketch, 3, 6);
    paint(sketch, () => true, WATER);
    paint(sketch, oval(MIDDLE, 15, between(sketch, 9, 12), 4), BLANK);
    paint(sketch, coast(sideX, sideY, 3, 2), ROAD);
    paint(sketch, coast(MIDDLE, middleY, between(sketch, 3, 4), 3), ROAD);

    const causeway = pick(sketch, [ROAD, ROAD, ICE]);
    const links = pick(sketch, ["sides middle", "sides across", "middle across", "sides"]);
    if (links.includes("sides")) {
      paint(sketch, box(sideX + 1, sideY, 2, 15 - sideY), causeway, WATER);
    }
    if (links.includes("middle")) paint(sketch, box(11, middleY, 3, 12 - middleY), causeway, WATER);
    if (links.includes("across")) {
      paint(sketch, box(sideX, (sideY + middleY) >> 1, 9, 2), causeway, WATER);
    }
    stampAround(sketch, MIDDLE, middleY + 1, pick(sketch, ISLAND_TOPS));
    dot(sketch, MIDDLE, middleY - 2, SPAWN);
    stamp(
      sketch,
      sideX - 3,
      sideY - 1,
      pick(sketch, ["**.S *,,, *,,,", ",,S, ,,,, ,==,", "*,S *,, **#"]),
    );
    if (sideY > 6) stamp(sketch, sideX - 1, 1, pick(sketch, ["*.., .S.. ,..,", ",..* ..S. ,,.,"]));
    drawHome(sketch);
    drawScenery(sketch, 1, ["** **", "== ==", "#"]);
    return "Isles Atoll Lagoon Bay Reef";
  },
  enemies: ["gunner", "armoured", "dodger"],
  hint: "There is little cover over open water. Keep moving.",
  pace: 0,
};

/** A loop of ice round an island, with no base. */
function drawTrack(sketch: Sketch, outline: Outline): string {
  const round = (across: number, down: number) => outline(MIDDLE, MIDDLE_ROW, across, down);
  const [shore, heart] = shuffled(sketch, [FOREST, WATER, BRICK]);
  sketch.symmetry = "quarters";
  paint(sketch, outside(round(12, 8)), shore === BRICK ? FOREST : shore);
  paint(sketch, round(10, 6), ICE);
  paint(sketch, round(8, 4), ROAD);
  paint(sketch, round(between(sketch, 5, 7), 3), shore);
  paint(sketch, round(3, 1), heart);
  dot(sketch, MIDDLE, MIDDLE_ROW, STONE);
  sketch.symmetry = "mirror";
  dot(sketch, MIDDLE, 1, SPAWN);
  dot(sketch, 1, MIDDLE_ROW - 1, SPAWN);
  drawStarts(sketch, 15, 2);
  return "Track Circuit Oval";
}

export const rink: Layout = {
  draw(sketch) {
    const outline = pick(sketch, [oval, bevelled(2), bevelled(3)]);
    const boards = pick(sketch, [BRICK, BRICK, CRACKED, STONE]);
    const kind = pick(sketch, ["rink", "rink", "twins", "track"]);
    if (kind === "track") return drawTrack(sketch, outline);
    const [x, across] = kind === "twins" ? [6, 4] : [MIDDLE, between(sketch, 8, 10)];
    const ice = outline(x, 6, across, 4);
    paint(sketch, ice, ICE);
    paint(sketch, rim(ice), boards);
    paint(sketch, both(ice, oblong(x, 6, 1, 4)), ICE);
    paint(sketch, both(ice, oblong(x, 6, across, kind === "twins" ? 0 : 1)), ICE);
    stampAround(sketch, x, 6, pick(sketch, ["#", ",=, =#= ,=,", ",~, ~~~ ,~,"]));
    if (kind === "rink") {
      stampAround(sketch, x - across + 4, 6, pick(sketch, ["== =, ==", "# , #"]));
    }
    drawHome(sketch);
    drawSpawns(sketch, 3);
    drawCorners(sketch, FOREST);
    drawScenery(sketch, 1, SCENERY.trees);
    return kind === "twins" ? "Ponds Rinks Skates" : "Rink Ice Lake Frost";
  },
  enemies: ["fast", "armoured", "flanker"],
  hint: "On ice a tank slides one cell further. Tap early.",
  pace: -10,
};
