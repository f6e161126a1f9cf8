/**
 * The graph of who stood better through a game of Castle. Each column is dark from the bottom up to
 * Black's chance of winning, and the mistakes are marked in a row below.
 */
import type { GraphScene } from "../../src/app/castle/scene.ts";
import { clamp, type Size } from "../../src/core/grid.ts";
import { type Canvas, put, type Rect, style } from "../output/canvas.ts";
import { ALERT, FAINT, KEY } from "./theme.ts";

/** It stretches to any width. */
export const GRAPH_SIZE: Size = { width: 17, height: 6 };

const INK = { black: 238, white: 252 };
const BLUNDER = style(203, undefined, true);

/**
 * White's share is drawn as blocks and Black's as blanks, so the graph shows without colour too.
 */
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
  // Blunders are drawn last, so that they cover lesser mistakes in the same column.
  for (const { count, isBlunder } of mistakes.toSorted((a, b) => +a.isBlunder - +b.isBlunder)) {
    put(canvas, columnOf(count), y + height, isBlunder ? "×" : "?", isBlunder ? BLUNDER : ALERT);
  }
  put(canvas, columnOf(shown), y + height + 1, "▲", KEY);
}
