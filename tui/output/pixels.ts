/** Pictures in half blocks: two square pixels to a cell. */
import type { Sprite } from "../../assets/palette.ts";
import { pictureOf } from "../../src/app/picture.ts";
import type { Picture } from "../../src/app/view.ts";
import type { Size } from "../../src/core/grid.ts";
import { BACKGROUND, type Canvas, put, style } from "./canvas.ts";

export interface Pixels extends Size {
  colours: Uint8Array;
}

export function createPixels({ width, height }: Size, colour = BACKGROUND): Pixels {
  const even = height + height % 2;
  return { width, height: even, colours: new Uint8Array(width * even).fill(colour) };
}

export function paste(pixels: Pixels, picture: Picture, x: number, y: number): void {
  for (let row = 0; row < picture.length; row++) {
    for (let column = 0; column < picture[row].length; column++) {
      const colour = picture[row][column];
      const inside = x + column >= 0 && x + column < pixels.width;
      if (colour !== null && inside) pixels.colours[(y + row) * pixels.width + x + column] = colour;
    }
  }
}

const pictures = new WeakMap<Sprite, Picture>();

export function pasteSprite(pixels: Pixels, sprite: Sprite, x: number, y: number): void {
  if (!pictures.has(sprite)) pictures.set(sprite, pictureOf(sprite));
  paste(pixels, pictures.get(sprite)!, x, y);
}

export function drawPixels(
  canvas: Canvas,
  { width, height, colours }: Pixels,
  x: number,
  y: number,
): void {
  for (let row = 0; row < height; row += 2) {
    for (let column = 0; column < width; column++) {
      const upper = colours[row * width + column];
      const lower = colours[(row + 1) * width + column];
      const glyph = upper === lower ? " " : upper === BACKGROUND ? "▄" : "▀";
      put(
        canvas,
        x + column,
        y + row / 2,
        glyph,
        glyph === "▄" ? style(lower) : style(upper, lower),
      );
    }
  }
}
