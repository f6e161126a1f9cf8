/** Compares a real terminal's window with what the same output draws by the specifications. */
import { BACKGROUND, rgbOf } from "../assets/palette.ts";
import type { Size } from "../src/core/grid.ts";
import type { Rect } from "../tui/output/canvas.ts";
import type { Emulator } from "./emulator.ts";
import { BARE, packRgb } from "./picture_terminal.ts";
import type { Screenshot } from "./real_terminal.ts";

/** Sixel gives a level only in hundredths, and terminals round them in different ways. */
const TOLERANCE = 3;
/** The edge of a letter may be any colour, but not for this many pixels in a row. */
const LEAST_RUN = 8;

const COLOURS = Array.from({ length: 256 }, (_, it) => packRgb(rgbOf(Math.max(16, it))));

function isNear(a: number, b: number): boolean {
  return a === b ||
    [0, 8, 16].every((shift) => Math.abs((a >> shift & 255) - (b >> shift & 255)) <= TOLERANCE);
}

/** Where the grid of cells is: the box round all of Tricade's background. */
export function findGrid({ width, pixels }: Screenshot): Rect {
  let [left, right, top, bottom] = [Infinity, 0, Infinity, 0];
  for (let i = 0, run = 0; i < pixels.length; i++) {
    const [x, y] = [i % width, Math.floor(i / width)];
    run = pixels[i] === COLOURS[BACKGROUND] ? run + 1 : 0;
    if (run < LEAST_RUN) continue;
    [left, right] = [Math.min(left, x + 1 - run), Math.max(right, x + 1)];
    [top, bottom] = [Math.min(top, y), y + 1];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The pixels of part of a screenshot, in reading order. */
export function crop({ width, pixels }: Screenshot, area: Rect): Uint32Array {
  const part = new Uint32Array(area.width * area.height);
  for (let y = 0; y < area.height; y++) {
    const start = (area.y + y) * width + area.x;
    part.set(pixels.subarray(start, start + area.width), y * area.width);
  }
  return part;
}

/**
 * The cells, as `COLUMN,ROW`, that don't show what they should. Every pixel of a picture must have
 * its colour. Fonts differ, so a blank need only be mostly paper, and a letter have some ink.
 */
export function wrongCells(seen: Uint32Array, pictures: Int32Array, text: Emulator, cell: Size) {
  const stride = text.cols * cell.width;

  function isRight(column: number, row: number): boolean {
    const written = text.buffer.active.getLine(row)!.getCell(column)!;
    const paper = COLOURS[written.getBgColor()];
    let [bare, inked] = [0, 0];
    for (let y = row * cell.height; y < (row + 1) * cell.height; y++) {
      for (let x = column * cell.width; x < (column + 1) * cell.width; x++) {
        const i = y * stride + x;
        if (pictures[i] !== BARE && !isNear(seen[i], pictures[i])) return false;
        if (pictures[i] !== BARE) continue;
        bare++;
        if (!isNear(seen[i], paper)) inked++;
      }
    }
    if (written.getChars().trim() === "") return inked <= bare / 5;
    return inked > 0 || !/\w/.test(written.getChars());
  }

  const wrong: string[] = [];
  for (let row = 0; row < text.rows; row++) {
    for (let column = 0; column < text.cols; column++) {
      if (!isRight(column, row)) wrong.push(`${column},${row}`);
    }
  }
  return wrong;
}
