/** Items with thumbnails, in a grid. */
import { TILE_COLUMNS } from "../../../src/app/menus/rows.ts";
import type { ItemView, Picture } from "../../../src/app/view.ts";
import { type Canvas, centred, fill, type Rect } from "../../output/canvas.ts";
import { drawPicture } from "../../output/pixels.ts";
import { DIM } from "../theme.ts";
import type { Block } from "./block.ts";
import { ARROW_WIDTH, drawItem } from "./list.ts";

/** In cells. Each thumbnail has a column after it, and its label under it. */
export const TILE = { width: 25, height: 8 };
const PIXELS = { width: TILE.width, height: 2 * TILE.height };
const GRID_WIDTH = TILE_COLUMNS * (TILE.width + 1) - 1;

/** The width of the text in a menu with thumbnails. It lines the list below up with their grid. */
export const TILED_WIDTH = GRID_WIDTH - ARROW_WIDTH - 1;

/** Scales a picture to fit a tile. A standard stage, one row too high, only loses a row. */
function shrunk(picture: Picture): Picture {
  const columns = picture[0]?.length ?? 0;
  const shrink = Math.max(1, picture.length / (PIXELS.height + 1), columns / PIXELS.width);
  const sample = <T>(list: readonly T[], most: number) => {
    const length = Math.min(most, Math.floor(list.length / shrink));
    return Array.from({ length }, (_, i) => list[Math.floor((i + 0.5) * list.length / length)]);
  };
  return sample(picture, PIXELS.height).map((row) => sample(row, PIXELS.width));
}

export function drawThumbnail(canvas: Canvas, whole: Picture, frame: Rect): void {
  const picture = shrunk(whole);
  const place = centred(frame, { width: picture[0]?.length ?? 0, height: picture.length / 2 });
  fill(canvas, frame, DIM);
  if (canvas.pictureLayer) canvas.pictureLayer.drawPicture(whole, frame);
  else drawPicture(canvas, picture, place.x, place.y);
}

function drawTile(canvas: Canvas, tile: ItemView, selected: boolean, x: number, y: number): void {
  const frame = { x, y, ...TILE };
  drawThumbnail(canvas, tile.picture!, frame);
  drawItem(canvas, tile, selected, { x, y: y + TILE.height, width: TILE.width });
  canvas.targets.push({ ...frame, id: tile.id });
}

export function tilesBlock(tiles: ItemView[], selected: number): Block {
  return {
    height: Math.ceil(tiles.length / TILE_COLUMNS) * (TILE.height + 1),
    draw: (canvas, x, y) =>
      tiles.forEach((tile, i) => {
        const left = x - ARROW_WIDTH + i % TILE_COLUMNS * (TILE.width + 1);
        const top = y + Math.floor(i / TILE_COLUMNS) * (TILE.height + 1);
        drawTile(canvas, tile, i === selected, left, top);
      }),
  };
}
