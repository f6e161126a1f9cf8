/** What the painters need to know of the terminal. */
import type { Protocol } from "../../src/app/settings.ts";
import type { Size } from "../../src/core/grid.ts";
import type { Answers } from "./query.ts";

export interface PictureMode {
  protocol: Protocol;
  /** A text cell's size in pixels. */
  cell: Size;
  /** Whether the mouse can be reported in pixels. */
  pixelMouse: boolean;
}

/**
 * The cell size of a VT340. It is used if a terminal is forced to draw pictures and doesn't report
 * its own.
 */
const USUAL_CELL: Size = { width: 10, height: 20 };

export function modeOf(protocol: Protocol, { cell, pixelMouse }: Answers = {}): PictureMode {
  // A place in pixels means nothing without a cell's true size.
  return { protocol, cell: cell ?? USUAL_CELL, pixelMouse: Boolean(pixelMouse && cell) };
}
