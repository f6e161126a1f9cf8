/** Geometry of a grid whose origin is top left, with `y` growing downward. */

/** A way to face or move. */
export type Direction = "up" | "right" | "down" | "left";

/** A cell, counted from 0 at the top left. */
export interface Point {
  /** The column. */
  x: number;
  /** The row. */
  y: number;
}

/** A size in cells. */
export interface Size {
  /** The number of columns. */
  width: number;
  /** The number of rows. */
  height: number;
}

/** Clockwise from up. */
export const DIRECTIONS: readonly Direction[] = ["up", "right", "down", "left"];

export const DX: Record<Direction, number> = { up: 0, right: 1, down: 0, left: -1 };
export const DY: Record<Direction, number> = { up: -1, right: 0, down: 1, left: 0 };

export const OPPOSITE: Record<Direction, Direction> = {
  up: "down",
  right: "left",
  down: "up",
  left: "right",
};

export function isDirection(name: string | undefined): name is Direction {
  return name === "up" || name === "right" || name === "down" || name === "left";
}

export function isInside({ width, height }: Size, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function isSameCell(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** The choice `by` places after `current`, going round at either end. */
export function cycle<T>(choices: readonly T[], current: T, by = 1): T {
  return choices.at((choices.indexOf(current) + by) % choices.length)!;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** Whether two rectangles share any area. Each is placed by its top left corner. */
export function overlap(a: Point & Size, b: Point & Size): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
