/** Paints pictures and draw lists on a canvas. */
import { rgbOf, type Sprite } from "../../../assets/palette.ts";
import type { Box, Shape } from "../../../src/app/draw_list.ts";
import { pictureOf, rotateSprite } from "../../../src/app/picture.ts";
import type { Picture } from "../../../src/app/view.ts";
import { type Direction, overlap } from "../../../src/core/grid.ts";

const OPAQUE = 255;
const FAINT_ALPHA = 0.25;

export function paintPicture(canvas: HTMLCanvasElement | OffscreenCanvas, picture: Picture): void {
  const image = new ImageData(picture[0]?.length || 1, picture.length || 1);
  picture.flat().forEach((colour, index) => {
    if (colour !== null) image.data.set([...rgbOf(colour), OPAQUE], 4 * index);
  });
  Object.assign(canvas, { width: image.width, height: image.height });
  (canvas as OffscreenCanvas).getContext("2d")!.putImageData(image, 0, 0);
}

/** A bitmap is quicker to draw than a canvas, which might have changed. */
function bitmapOf(sprite: Sprite): ImageBitmap {
  const canvas = new OffscreenCanvas(1, 1);
  paintPicture(canvas, pictureOf(sprite));
  return canvas.transferToImageBitmap();
}

const images = new Map<Sprite, Partial<Record<Direction, ImageBitmap>>>();

function imageOf(sprite: Sprite, facing: Direction = "up"): ImageBitmap {
  if (!images.has(sprite)) images.set(sprite, {});
  return images.get(sprite)![facing] ??= bitmapOf(rotateSprite(sprite, facing));
}

const solids: string[] = [];

function fillStyleOf({ colour, faint }: Box): string {
  if (faint) return `rgb(${rgbOf(colour)},${FAINT_ALPHA})`;
  return solids[colour] ??= `rgb(${rgbOf(colour)})`;
}

/** Paints one layer of a draw list, in place of all that was on the canvas. */
export function paintShapes(context: CanvasRenderingContext2D, shapes: Shape[]): void {
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  context.imageSmoothingEnabled = false;
  for (const shape of shapes) {
    const { x, y, width, height } = shape;
    if ("sprite" in shape) {
      context.drawImage(imageOf(shape.sprite, shape.facing), x, y, width, height);
    } else {
      context.fillStyle = fillStyleOf(shape);
      context.fillRect(x, y, width, height);
    }
  }
}

/** With more changes than this, painting the whole layer is quicker than clipping to each. */
const MOST_CHANGES = 150;

/** The shapes that `others` has no copy of. */
function missingFrom(others: Shape[], shapes: Shape[]): Shape[] {
  const placeOf = ({ x, y, width, height }: Shape) => `${x} ${y} ${width} ${height}`;
  const lookOf = (shape?: Shape) =>
    shape && ("sprite" in shape ? imageOf(shape.sprite, shape.facing) : fillStyleOf(shape));
  const byPlace = new Map(others.map((shape) => [placeOf(shape), shape]));
  return shapes.filter((shape) => lookOf(byPlace.get(placeOf(shape))) !== lookOf(shape));
}

/** Paints only where a layer differs from the one on the canvas. A whole map makes a frame late. */
export function paintChanges(
  context: CanvasRenderingContext2D,
  before: Shape[],
  shapes: Shape[],
): void {
  const changes = [...missingFrom(before, shapes), ...missingFrom(shapes, before)];
  if (before.length === 0 || changes.length > MOST_CHANGES) return paintShapes(context, shapes);
  context.save();
  context.beginPath();
  for (const { x, y, width, height } of changes) context.rect(x, y, width, height);
  context.clip();
  paintShapes(context, shapes.filter((shape) => changes.some((it) => overlap(it, shape))));
  context.restore();
}
