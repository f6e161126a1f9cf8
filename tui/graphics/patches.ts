/** Pictures as the painters take them: pieces of bitmaps at places on the screen, in pixels. */
import { overlap, type Point } from "../../src/core/grid.ts";
import type { Canvas, Rect } from "../output/canvas.ts";
import { type Art, type Bitmap, bitmapOf } from "./bitmaps.ts";
import { intersection } from "./rectangles.ts";

/** The part of a shape that no text covers. */
export interface Patch extends Rect {
  bitmap: Bitmap;
  /** Where in the bitmap its top left corner is. */
  from: Point;
  /** A patch's depth is higher than that of every patch that it covers. */
  depth: number;
}

/** Later patches cover earlier ones. A layer that hasn't changed is the same array. */
export type Layer = Patch[];

/** Turns each frame's pictures into the output that shows what has changed. */
export interface PicturePainter {
  /** With `whole`, it repaints everything, without relying on what is already on the screen. */
  paint(layers: Layer[], canvas: Canvas, whole: boolean): string;
  /** The output that removes whatever writing text over the pictures would leave. */
  erase(): string;
}

/** How a layer of art lies on the screen. */
export interface Placing {
  origin: Point;
  /** Screen pixels to an art pixel. */
  scale: number;
  faded: boolean;
  /** The parts of the picture that no text covers. */
  visible: Rect[];
  /** The depth of the layer's lowest patches. */
  depth: number;
}

/**
 * Turns shapes into patches. Each patch gets the lowest depth possible, so that its depth seldom
 * changes when other shapes come and go.
 */
export function layerOf(shapes: Art[], placing: Placing): Layer {
  const { origin, scale, faded, visible } = placing;
  const layer: Layer = [];
  for (const shape of shapes) {
    const bitmap = bitmapOf(shape, scale, faded);
    const whole = {
      x: origin.x + Math.floor(shape.x * scale),
      y: origin.y + Math.floor(shape.y * scale),
      width: bitmap.width,
      height: bitmap.height,
    };
    if (bitmap.pixels.length === 0) continue;
    for (const part of visible) {
      if (!overlap(whole, part)) continue;
      const shown = intersection(whole, part);
      let depth = placing.depth;
      for (const it of layer) if (it.depth >= depth && overlap(it, shown)) depth = it.depth + 1;
      const { x, y, width, height } = shown;
      const from = { x: x - whole.x, y: y - whole.y };
      layer.push({ x, y, width, height, bitmap, from, depth });
    }
  }
  return layer;
}

/** Patches that have the same key look the same. */
export function keyOf({ bitmap, x, y, width, height, from, depth }: Patch): string {
  return `${bitmap.id} ${x} ${y} ${width} ${height} ${from.x} ${from.y} ${depth}`;
}

/** The same as comparing their keys, and several times quicker. */
function isSame(a: Patch, b: Patch | undefined): boolean {
  return a.bitmap === b?.bitmap && a.x === b.x && a.y === b.y && a.depth === b.depth &&
    a.width === b.width && a.height === b.height && a.from.x === b.from.x && a.from.y === b.from.y;
}

/**
 * The patches that differ from the patch at the same index in `others`. Most keep their index from
 * frame to frame, so this is a quick first filter.
 */
function unmatched(layers: Layer[], others: Layer[]): Patch[] {
  return layers.flatMap((layer, i) =>
    layer === others[i] ? [] : layer.filter((patch, j) => !isSame(patch, others[i]?.[j]))
  );
}

/** The patches that are only in the last frame, and those that are only in this one. */
export function changesBetween(last: Layer[], next: Layer[]): { gone: Patch[]; come: Patch[] } {
  const gone = new Map(unmatched(last, next).map((patch) => [keyOf(patch), patch]));
  const come = unmatched(next, last).filter((patch) => !gone.delete(keyOf(patch)));
  return { gone: [...gone.values()], come };
}
