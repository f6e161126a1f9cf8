/** The sizes of the field and of what moves in it, in cells. */
import { clamp, type Point, type Size } from "../../core/grid.ts";
import type { Heading } from "./state.ts";

/** The smallest and the largest field of a classic game. */
export const FIELD_LIMITS: { min: Size; max: Size } = {
  min: { width: 60, height: 30 },
  max: { width: 132, height: 44 },
};

/**
 * The field of every arcade game. A terminal draws two rows in each line of text, so it fits in
 * 80×24.
 */
export const ARCADE_FIELD: Size = { width: 76, height: 40 };

/** The size of an alien and of the ship. */
export const SPRITE: Size = { width: 3, height: 2 };

/** The size of the saucer. */
export const SAUCER: Size = { width: 5, height: 2 };

/** The column of the gun, counted from the left edge of an alien or of the ship. */
export const GUN = 1;

export const HEADINGS: readonly Heading[] = ["left", "right"];

/**
 * The field for a classic game in a window of this size. It takes two thirds of the width and of
 * the height, within `FIELD_LIMITS`.
 */
export function fieldFor(area: Size): Size {
  const side = (name: keyof Size) =>
    clamp(Math.floor(area[name] * 2 / 3), FIELD_LIMITS.min[name], FIELD_LIMITS.max[name]);
  return { width: side("width"), height: side("height") };
}

/** Whether a thing of this size, with its top left at `corner`, takes up `cell`. */
export function covers(corner: Point, size: Size, cell: Point): boolean {
  return cell.x >= corner.x && cell.x < corner.x + size.width &&
    cell.y >= corner.y && cell.y < corner.y + size.height;
}
