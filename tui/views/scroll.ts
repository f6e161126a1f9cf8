/** Showing a part of something too large for its room. */
import { clamp } from "../../src/core/grid.ts";

/** The first of `total` cells to show, so that `focus` is near the middle of those `visible`. */
export function scrollTo(focus: number, visible: number, total: number): number {
  return clamp(focus - (visible >> 1), 0, Math.max(0, total - visible));
}
