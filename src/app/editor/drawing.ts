/** The drawing tools. Each gives a new map and leaves the old one alone. */
import { DIRECTIONS, DX, DY, type Point, type Size } from "../../core/grid.ts";
import { CELL } from "../../games/battle_city/mod.ts";

export type Tool = "brush" | "line" | "rectangle" | "fill";

/** `turn` is half a turn about the middle, which is how an arena's two sides usually match. */
export const SYMMETRIES = ["off", "↔", "↕", "↔↕", "turn"] as const;
export type Symmetry = typeof SYMMETRIES[number];

export function sizeOf(map: readonly (readonly number[])[]): Size {
  return { width: map[0].length, height: map.length };
}

function line(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps + 1 }, (_, i) => ({
    x: Math.round(from.x + (to.x - from.x) * i / (steps || 1)),
    y: Math.round(from.y + (to.y - from.y) * i / (steps || 1)),
  }));
}

function rectangle(a: Point, c: Point): Point[] {
  const [b, d] = [{ x: c.x, y: a.y }, { x: a.x, y: c.y }];
  return [...line(a, b), ...line(b, c), ...line(c, d), ...line(d, a)];
}

/** The cells of one kind that are joined to `from`. */
function region(map: number[][], from: Point): Point[] {
  const kind = map[from.y][from.x];
  const open = map.map((row) => row.map((cell) => cell === kind));
  const found = [from];
  open[from.y][from.x] = false;
  for (const at of found) {
    for (const way of DIRECTIONS) {
      const [x, y] = [at.x + DX[way], at.y + DY[way]];
      if (!open[y]?.[x]) continue;
      open[y][x] = false;
      found.push({ x, y });
    }
  }
  return found;
}

/** The cells that a tool covers when it is drawn from one cell to another. */
export function cover(map: number[][], tool: Tool, from: Point, to: Point): Point[] {
  if (tool === "fill") return region(map, to);
  return tool === "rectangle" ? rectangle(from, to) : line(from, to);
}

/** A mirror's reflection leans the other way. */
function reflected(cell: number): number {
  return cell === CELL.slash ? CELL.backslash : cell === CELL.backslash ? CELL.slash : cell;
}

export function paint(
  map: number[][],
  cells: Point[],
  cell: number,
  symmetry: Symmetry,
): number[][] {
  const { width, height } = sizeOf(map);
  const [across, down] = [symmetry.includes("↔"), symmetry.includes("↕")];
  const painted = map.map((row) => [...row]);
  for (const { x, y } of cells) {
    if (symmetry === "turn" || (across && down)) painted[height - 1 - y][width - 1 - x] = cell;
    if (across) painted[y][width - 1 - x] = reflected(cell);
    if (down) painted[height - 1 - y][x] = reflected(cell);
  }
  for (const { x, y } of cells) painted[y][x] = cell;
  return painted;
}

/** Grows or cuts at the right and the bottom. */
export function resize(map: number[][], { width, height }: Size): number[][] {
  return Array.from(
    { length: height },
    (_, y) => Array.from({ length: width }, (_, x) => map[y]?.[x] ?? CELL.empty),
  );
}
