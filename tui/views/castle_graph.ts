/** A study's graph: columns that are dark as far up as Black's chance, over a row of marks. */
import type { GraphScene } from "../../src/app/castle/scene.ts";
import { clamp, type Size } from "../../src/core/grid.ts";
import { type Canvas, put, type Rect, style } from "../output/canvas.ts";
import { ALERT, FAINT, KEY } from "./theme.ts";

/** It stretches to any width. */
export const GRAPH_SIZE: Size = { width: 17, height: 6 };

const INK = { black: 238, white: 252 };
const BLUNDER = style(203, undefined, true);

/** The glyph is White's share, so that the shape still shows where there is no colour. */
function drawColumn(canvas: Canvas, { x, y, height }: Rect, chance: number): void {
  const whiteHalves = Math.round((1 - chance) * 2 * height);
  for (let row = 0; row < height; row++) {
    const glyph = " ▀█"[clamp(whiteHalves - 2 * row, 0, 2)];
    put(canvas, x, y + row, glyph, style(INK.white, INK.black));
  }
}

export function drawGraph(canvas: Canvas, scene: GraphScene, area: Rect): void {
  const { length, chances, mistakes, shown } = scene;
  const { x, y, width } = area;
  const height = area.height - 2;
  const columnOf = (count: number) => x + Math.round((width - 1) * count / (length || 1));
  for (let column = 0; column < width; column++) {
    const chance = chances[Math.round(length * column / (width - 1))];
    if (chance === undefined) put(canvas, x + column, y + (height >> 1), "·", FAINT);
    else drawColumn(canvas, { x: x + column, y, width: 1, height }, chance);
  }
  // Where two share a column, the graver one shows.
  for (const { count, isBlunder } of mistakes.toSorted((a, b) => +a.isBlunder - +b.isBlunder)) {
    put(canvas, columnOf(count), y + height, isBlunder ? "×" : "?", isBlunder ? BLUNDER : ALERT);
  }
  put(canvas, columnOf(shown), y + height + 1, "▲", KEY);
}
