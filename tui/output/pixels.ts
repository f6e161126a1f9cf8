/** Pictures in half blocks: two square pixels to a cell. */
import { BACKGROUND, type Sprite } from "../../assets/palette.ts";
import { pictureOf } from "../../src/app/picture.ts";
import type { Picture } from "../../src/app/view.ts";
import { type Canvas, inkOf, paperOf, put, style } from "./canvas.ts";

/** The colour of the upper or lower half of a cell. `half` is the block character for that half. */
function colourAt(canvas: Canvas, index: number, half: "▀" | "▄"): number {
  const packed = canvas.styles[index];
  return canvas.glyphs[index] === half ? inkOf(packed) : paperOf(packed);
}

/** Whatever is already on the canvas shows through the picture's clear pixels. */
export function drawPicture(canvas: Canvas, picture: Picture, left: number, top: number): void {
  for (let row = 0; row < picture.length; row += 2) {
    for (let column = 0; column < picture[row].length; column++) {
      const x = left + column;
      const y = top + row / 2;
      const index = y * canvas.width + x;
      const upper = picture[row][column] ?? colourAt(canvas, index, "▀");
      const lower = picture[row + 1]?.[column] ?? colourAt(canvas, index, "▄");
      // Choose the half block that leaves the paper as the background, since changing it costs bytes.
      if (upper === lower) put(canvas, x, y, " ", style(0, upper));
      else if (upper === BACKGROUND) put(canvas, x, y, "▄", style(lower));
      else put(canvas, x, y, "▀", style(upper, lower));
    }
  }
}

export function drawSprite(canvas: Canvas, sprite: Sprite, x: number, y: number): void {
  drawPicture(canvas, pictureOf(sprite), x, y);
}
