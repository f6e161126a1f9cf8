/** Geometry that both protocols use. */
import type { Size } from "../../src/core/grid.ts";
import type { Rect } from "../output/canvas.ts";

/** What two overlapping rectangles share. */
export function intersection(a: Rect, b: Rect): Rect {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return { x, y, width, height };
}

export function inPixels({ x, y, width, height }: Rect, cell: Size): Rect {
  return {
    x: x * cell.width,
    y: y * cell.height,
    width: width * cell.width,
    height: height * cell.height,
  };
}

/**
 * Covers the cells of `area` that have some value in a grid, with rectangles no larger than `most`.
 * Each is a run of a row, joined to any like it in the rows below.
 */
export function rectanglesOf(
  grid: { width: number; values: ArrayLike<number> },
  value: number,
  area: Rect,
  most: Size = area,
): Rect[] {
  const found: Rect[] = [];
  /** For each column, the latest rectangle that starts there. */
  const latest: Rect[] = [];
  const right = area.x + area.width;
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < right; x++) {
      const start = y * grid.width + x;
      let width = 0;
      while (grid.values[start + width] === value && x + width < right && width < most.width) {
        width++;
      }
      if (width === 0) continue;
      const above = latest[x];
      const joins = above?.width === width && above.y + above.height === y;
      if (joins && above.height < most.height) above.height++;
      else found.push(latest[x] = { x, y, width, height: 1 });
      x += width - 1;
    }
  }
  return found;
}
