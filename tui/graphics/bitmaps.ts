/** A shape's pixels at the size at which the terminal shows it. */
import type { Sprite } from "../../assets/palette.ts";
import type { Shape } from "../../src/app/draw_list.ts";
import { pictureOf, rotateSprite } from "../../src/app/picture.ts";
import type { Picture } from "../../src/app/view.ts";
import type { Direction, Size } from "../../src/core/grid.ts";
import type { Rect } from "../output/canvas.ts";
import { shadeOf } from "../views/theme.ts";

/** No art has the first 16 colours, so the first stands for a clear pixel. */
export const CLEAR = 0;

export interface Bitmap extends Size {
  /** Unique among all bitmaps. */
  id: number;
  /** Colours, in reading order. */
  pixels: Uint8Array;
}

/** A draw list's shape, or a menu's thumbnail. */
export type Art = Shape | (Rect & { picture: Picture });

/** Selections and thumbnails come in endless kinds, so the cache is emptied after this many. */
const MOST_BITMAPS = 1000;

/** The bitmaps of each sprite, colour or thumbnail. */
const cache = new Map<Sprite | string, { facing?: Direction; faded: boolean; bitmap: Bitmap }[]>();
/** The last id given to a bitmap. Id 1 is taken by the query that is sent to the terminal. */
let lastId = 1;

function sourceOf(art: Art): Sprite | string {
  if ("sprite" in art) return art.sprite;
  return "picture" in art ? art.picture.join(";") : `${art.colour} ${art.faint}`;
}

/** Gives the colour at each pixel of the art, once it is stretched to a size. */
function colourFinder(art: Art, { width, height }: Size): (x: number, y: number) => number | null {
  // Sixel can't blend, so a faint box is one pixel in four.
  if ("colour" in art) return (x, y) => art.faint && (x % 2 || y % 2) ? null : art.colour;
  const rows = "picture" in art
    ? art.picture
    : pictureOf(rotateSprite(art.sprite, art.facing ?? "up"));
  const nearest = (at: number, from: number, to: number) => Math.floor((at + 0.5) * to / from);
  return (x, y) => rows[nearest(y, height, rows.length)][nearest(x, width, rows[0].length)];
}

function makeBitmap(art: Art, size: Size, faded: boolean): Bitmap {
  const { width, height } = size;
  const colourAt = colourFinder(art, size);
  const pixels = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const colour = colourAt(x, y);
      if (colour !== null) pixels[y * width + x] = faded ? shadeOf(colour) : colour;
    }
  }
  return { id: ++lastId, width, height, pixels };
}

/** Its size is rounded up, so that shapes that touch in the art leave no seam. */
export function bitmapOf(art: Art, scale: number, faded: boolean): Bitmap {
  const width = Math.ceil(art.width * scale);
  const height = Math.ceil(art.height * scale);
  const facing = "sprite" in art ? art.facing : undefined;
  const source = sourceOf(art);
  const known = cache.get(source) ?? [];
  for (const it of known) {
    const hasSize = it.bitmap.width === width && it.bitmap.height === height;
    if (hasSize && it.facing === facing && it.faded === faded) return it.bitmap;
  }
  const bitmap = makeBitmap(art, { width, height }, faded);
  cache.set(source, [...known, { facing, faded, bitmap }]);
  if (bitmap.id % MOST_BITMAPS === 0) cache.clear();
  return bitmap;
}
