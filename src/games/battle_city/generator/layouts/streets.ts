/** Layouts on a grid: a maze, and a town. */
import { DIRECTIONS, DX, DY } from "../../../../core/grid.ts";
import { pick } from "../../../../core/random.ts";
import { oneIn, shuffled } from "../chance.ts";
import { drawCorners, drawHome, drawNest, drawSpawns } from "../furniture.ts";
import type { Layout } from "../layout.ts";
import { box, rim } from "../shapes.ts";
import {
  BACKSLASH,
  BRICK,
  CRACKED,
  dot,
  FOREST,
  MIDDLE,
  paint,
  ROAD,
  type Sketch,
  SLASH,
  SPAWN,
  STONE,
  WATER,
} from "../sketch.ts";

/** The left half of a maze is this many rooms each way. */
const ROOMS = 4;
/** From one wall to the next. A room is two cells wide. */
const PITCH = 3;

/** Opens the wall between a room and its neighbour. */
function openWall(sketch: Sketch, column: number, row: number, dx: number, dy: number): void {
  paint(sketch, box(column * PITCH + 1 + dx, row * PITCH + 1 + dy, 2, 2), ROAD);
}

/** Walks from room to room until all are joined. Now and then it opens a loop too. */
function carve(sketch: Sketch, column: number, row: number, visited: Set<number>): void {
  visited.add(row * ROOMS + column);
  for (const way of shuffled(sketch, DIRECTIONS)) {
    const [x, y] = [column + DX[way], row + DY[way]];
    if (!box(0, 0, ROOMS, ROOMS)(x, y)) continue;
    const isNew = !visited.has(y * ROOMS + x);
    if (isNew || oneIn(sketch, 8)) openWall(sketch, column, row, DX[way], DY[way]);
    if (isNew) carve(sketch, x, y, visited);
  }
}

/** Puts a mirror in each upper corner where a passage turns, so that shots go round it. */
function mirrorCorners(sketch: Sketch): void {
  const isWall = (x: number, y: number) => sketch.rows[y][x] !== ROAD;
  for (let y = 1; y < ROOMS * PITCH; y += PITCH) {
    for (let x = 1; x < MIDDLE; x += PITCH) {
      if (!isWall(x, y - 1) || isWall(x, y + 2) || isWall(x - 1, y) === isWall(x + 2, y)) continue;
      if (isWall(x - 1, y)) dot(sketch, x, y, SLASH);
      else dot(sketch, x + 1, y, BACKSLASH);
    }
  }
}

export const maze: Layout = {
  draw(sketch) {
    const [wall, post, nouns] = pick(sketch, [
      [BRICK, STONE, "Maze Warren Cellar"],
      [BRICK, BRICK, "Maze Alleys Warren"],
      [STONE, STONE, "Maze Crypt Vaults"],
      [WATER, WATER, "Canals Drains Locks"],
    ]);
    const side = ROOMS * PITCH + 1;
    const area = box(0, 0, side, side);
    paint(sketch, area, ROAD);
    paint(sketch, (x, y) => area(x, y) && (x % PITCH === 0 || y % PITCH === 0), wall);
    paint(sketch, (x, y) => area(x, y) && x % PITCH === 0 && y % PITCH === 0, post);
    carve(sketch, 0, 0, new Set());
    for (const row of shuffled(sketch, [0, 1, 2]).slice(1)) openWall(sketch, ROOMS - 1, row, 1, 0);
    openWall(sketch, pick(sketch, [0, 1]), ROOMS - 1, 0, 1);
    if (!oneIn(sketch, 3)) mirrorCorners(sketch);
    dot(sketch, 2, pick(sketch, [2, 5]), SPAWN);
    dot(sketch, pick(sketch, [8, 11]), 2, SPAWN);
    drawHome(sketch);
    drawCorners(sketch, wall === WATER ? WATER : FOREST);
    return nouns;
  },
  enemies: ["fast", "armoured", "marksman"],
  hint: "Look before you turn a corner.",
  pace: 0,
};

type Block = [left: number, top: number, width: number, height: number];

/** Each builds on one block of a town. */
const BUILDINGS: ((sketch: Sketch, block: Block) => void)[] = [
  (sketch, block) => paint(sketch, box(...block), BRICK),
  function courtyard(sketch, block) {
    paint(sketch, box(...block), pick(sketch, [FOREST, STONE, WATER]));
    paint(sketch, rim(box(...block)), BRICK);
  },
  function park(sketch, block) {
    paint(sketch, box(...block), WATER);
    paint(sketch, rim(box(...block)), FOREST);
  },
  function hall(sketch, [left, top, width, height]) {
    paint(sketch, box(left, top, width, height), BRICK);
    for (const y of [top, top + height - 1]) {
      for (const x of [left, left + width - 1]) dot(sketch, x, y, STONE);
    }
  },
  function shed(sketch, [left, top, width, height]) {
    paint(sketch, box(left, top, width, height), pick(sketch, [BRICK, CRACKED]));
    paint(sketch, box(left + 1, top + 1, width - 2, height - 1), ROAD);
    paint(sketch, box(left, top + height - 1, width, 1), STONE, BRICK + CRACKED);
  },
];

const TOWN_PLANS: Block[][] = [
  [[2, 3, 4, 3], [8, 3, 3, 3], [2, 8, 4, 3], [8, 8, 3, 3], [2, 13, 3, 3]],
  [[2, 2, 5, 3], [10, 3, 5, 3], [2, 7, 5, 3], [10, 8, 5, 3], [2, 12, 3, 3]],
  [[2, 3, 3, 7], [7, 2, 3, 4], [7, 8, 3, 3], [12, 4, 1, 5], [1, 12, 4, 3]],
  [[0, 3, 4, 3], [6, 2, 3, 4], [11, 3, 3, 3], [2, 8, 5, 3], [9, 8, 7, 3], [0, 13, 4, 4]],
  [[2, 3, 2, 5], [6, 3, 2, 5], [10, 2, 5, 4], [0, 10, 4, 1], [6, 10, 2, 1], [10, 8, 5, 3], [
    2,
    13,
    2,
    3,
  ]],
];

export const town: Layout = {
  draw(sketch) {
    const styles = shuffled(sketch, BUILDINGS).slice(0, 3);
    pick(sketch, TOWN_PLANS).forEach((block, index) => styles[index % 3](sketch, block));
    drawHome(sketch);
    if (!oneIn(sketch, 3)) drawNest(sketch);
    drawSpawns(sketch, 3);
    return "Town Market Square Street Mills";
  },
  enemies: ["fast", "flanker", "gunner"],
  hint: "The streets are long and straight. Don't wait at a crossing.",
  pace: 0,
};
