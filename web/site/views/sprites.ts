/** Sprites and pictures as images that a canvas can draw. */
import { rgbOf, type Sprite } from "../../../assets/palette.ts";
import { pictureOf, turnSprite } from "../../../src/app/picture.ts";
import type { Picture } from "../../../src/app/view.ts";
import type { Direction } from "../../../src/core/grid.ts";

/** The colour behind both action games' fields. */
export const FIELD_COLOUR = "#121212";

export function paintPicture(canvas: HTMLCanvasElement, picture: Picture): HTMLCanvasElement {
  const image = new ImageData(picture[0]?.length || 1, picture.length || 1);
  picture.flat().forEach((colour, i) =>
    colour === null || image.data.set([...rgbOf(colour), 255], 4 * i)
  );
  Object.assign(canvas, { width: image.width, height: image.height });
  canvas.getContext("2d")!.putImageData(image, 0, 0);
  return canvas;
}

const images = new Map<Sprite, Partial<Record<Direction, HTMLCanvasElement>>>();

export function imageOf(sprite: Sprite, facing: Direction = "up"): HTMLCanvasElement {
  if (!images.has(sprite)) images.set(sprite, {});
  return images.get(sprite)![facing] ??= paintPicture(
    document.createElement("canvas"),
    pictureOf(turnSprite(sprite, facing)),
  );
}
