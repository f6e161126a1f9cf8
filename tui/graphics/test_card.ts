/**
 * The test card's picture. It uses everything that the games need of a terminal: one image in many
 * places, overlaps, movement and removal. The sign that is written over it tests cropping.
 */
import { TANKS, TERRAIN } from "../../assets/battle_city.ts";
import { BLACK_STONE, GRASS, MOWN_GRASS, WHITE_STONE } from "../../assets/castle_board.ts";
import type { Sprite } from "../../assets/palette.ts";
import type { Stamp } from "../../src/app/draw_list.ts";
import type { Drawing } from "./scenes.ts";

const TILE = 16;
const COLUMNS = 15;
const ROWS = 5;
const STONES = 8;
const STONE_ROW = 0.5;
/** The sign is in the middle of the card, so the tank's road is too. */
const ROAD_ROW = 2;
const TREE_COLUMNS = [2, 3, 11, 12];
const BLINK_MS = 600;
/** The tank crosses the card in about five seconds. */
const MS_PER_PIXEL = 20;

function tile(sprite: Sprite, column: number, row: number): Stamp {
  return { sprite, x: Math.round(column * TILE), y: row * TILE, width: TILE, height: TILE };
}

const LAWN = Array.from(
  { length: COLUMNS * ROWS },
  (_, i) => tile(i % 2 ? MOWN_GRASS : GRASS, i % COLUMNS, Math.floor(i / COLUMNS)),
);

export function testCardAt(now: number): Drawing {
  const stones = Array.from(
    { length: Math.floor(now / BLINK_MS) % 2 ? STONES - 1 : STONES },
    (_, i) => tile(i % 2 ? WHITE_STONE : BLACK_STONE, 1.75 + 1.5 * i, STONE_ROW),
  );
  const tankColumn = now / MS_PER_PIXEL / TILE % (COLUMNS + 1) - 1;
  const tank: Stamp = { ...tile(TANKS.player1, tankColumn, ROAD_ROW), facing: "right" };
  const trees = TREE_COLUMNS.map((column) => tile(TERRAIN.forest, column, ROAD_ROW));
  return {
    width: COLUMNS * TILE,
    height: ROWS * TILE,
    back: LAWN,
    front: [...stones, tank, ...trees],
    isMoving: true,
  };
}
