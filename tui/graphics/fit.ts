/** How large a picture is drawn, and where. */
import type { Point, Size } from "../../src/core/grid.ts";
import type { Rect } from "../output/canvas.ts";
import type { PictureMode } from "./mode.ts";
import { inPixels } from "./rectangles.ts";
import type { Drawing } from "./scenes.ts";

/** A scale is a whole number of these parts, so that every 16×16 tile has the same size. */
const SCALE_STEPS = 16;

type Art = Size & Pick<Drawing, "board">;

/** A mouse that is reported only by text cells needs squares that line up with them. */
function boardToAlign({ board }: Art, { pixelMouse }: PictureMode): Art["board"] {
  return pixelMouse ? undefined : board;
}

/**
 * The largest scale, in screen pixels to an art pixel, at which the art fits `room`. It may be 0.
 */
export function scaleFor(art: Art, room: Size, mode: PictureMode): number {
  const { cell } = mode;
  const board = boardToAlign(art, mode);
  // Lining a board up may move it by most of a column.
  const columns = board?.x ? room.width - 1 : room.width;
  const most = Math.min(columns * cell.width / art.width, room.height * cell.height / art.height);
  const step = board ? cell.height / board.square : 1 / SCALE_STEPS;
  return Math.max(0, Math.floor(most / step) * step);
}

/** The cells that it takes at a scale. */
export function cellsFor(art: Art, scale: number, mode: PictureMode): Size {
  const spare = boardToAlign(art, mode)?.x ? 1 : 0;
  return {
    width: Math.ceil(art.width * scale / mode.cell.width) + spare,
    height: Math.ceil(art.height * scale / mode.cell.height),
  };
}

/** Its top left corner on the screen, in pixels. It is in the middle of `area` if it can be. */
export function originFor(art: Art, scale: number, area: Rect, mode: PictureMode): Point {
  const { cell } = mode;
  const { x, y, width, height } = inPixels(area, cell);
  const board = boardToAlign(art, mode);
  if (!board) {
    return {
      x: x + Math.floor((width - art.width * scale) / 2),
      y: y + Math.floor((height - art.height * scale) / 2),
    };
  }
  // The frame above the board's top row is cut off, since it would cost a whole row of text.
  const left = Math.floor(board.x * scale);
  return {
    x: x + Math.ceil(left / cell.width) * cell.width - left,
    y: y - Math.floor(board.y * scale),
  };
}
