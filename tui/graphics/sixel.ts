/**
 * Paints by sixel, which can only put pixels on the screen. So it keeps the screen's pixels, paints
 * again the text cells that a change touches, and sends those that then differ as small images.
 */
import { BACKGROUND } from "../../assets/palette.ts";
import { overlap, type Size } from "../../src/core/grid.ts";
import { moveTo } from "../kit.ts";
import { type Canvas, pictureNumberOf, type Rect, wholeOf } from "../output/canvas.ts";
import { CLEAR } from "./bitmaps.ts";
import { changesBetween, type Layer, type Patch, type PicturePainter } from "./patches.ts";
import { inPixels, intersection, rectanglesOf } from "./rectangles.ts";
import { MOST_PIXELS, sixelImage } from "./sixel_image.ts";

/** What a frame has done to a text cell. */
const UNTOUCHED = 0;
const TOUCHED = 1;
const CHANGED = 2;
/**
 * Changed cells with a gap of up to this many between them are sent as one image. Each image costs
 * a palette, and makes xterm pause.
 */
const WIDEST_GAP = 3;

/** A painter for a window of one size, in cells. */
export function createSixelPainter(cell: Size, window: Size): PicturePainter {
  const stride = window.width * cell.width;
  const pixels = new Uint8Array(stride * window.height * cell.height);
  /** The pixels as the terminal has them. */
  const sent = new Uint8Array(pixels.length);
  /** The picture that each cell showed in the last frame, or 0 for text. */
  const owners = new Uint8Array(window.width * window.height);
  const marks = { width: window.width, values: new Uint8Array(owners.length) };
  const largest = {
    width: Math.floor(MOST_PIXELS / cell.width),
    height: Math.floor(MOST_PIXELS / cell.height),
  };
  let shown: Layer[] = [];

  function touch({ x, y, width, height }: Patch) {
    const left = Math.floor(x / cell.width);
    const right = Math.ceil((x + width) / cell.width);
    for (let row = Math.floor(y / cell.height); row * cell.height < y + height; row++) {
      marks.values.fill(TOUCHED, row * window.width + left, row * window.width + right);
    }
  }

  /**
   * Records which picture each cell shows. The text painter blanks a cell when it becomes part of a
   * picture, so such a cell is marked to be sent whole.
   */
  function takeOwners({ styles }: Canvas, whole: boolean) {
    for (let i = 0; i < owners.length; i++) {
      const owner = pictureNumberOf(styles[i]);
      if (owner === 0) marks.values[i] = UNTOUCHED;
      else if (whole || owner !== owners[i]) marks.values[i] = CHANGED;
      owners[i] = owner;
    }
  }

  function copyPatch(patch: Patch, { x, y, width, height }: Rect) {
    const { bitmap, from } = patch;
    for (let row = y; row < y + height; row++) {
      const source = (from.y + row - patch.y) * bitmap.width + from.x + x - patch.x;
      const target = row * stride + x;
      for (let i = 0; i < width; i++) {
        const colour = bitmap.pixels[source + i];
        if (colour !== CLEAR) pixels[target + i] = colour;
      }
    }
  }

  function repaint(area: Rect) {
    for (let y = area.y; y < area.y + area.height; y++) {
      pixels.fill(BACKGROUND, y * stride + area.x, y * stride + area.x + area.width);
    }
    for (const layer of shown) {
      for (const patch of layer) {
        if (overlap(patch, area)) copyPatch(patch, intersection(patch, area));
      }
    }
  }

  function differs(column: number, row: number): boolean {
    for (let y = row * cell.height; y < (row + 1) * cell.height; y++) {
      const start = y * stride + column * cell.width;
      for (let i = start; i < start + cell.width; i++) if (pixels[i] !== sent[i]) return true;
    }
    return false;
  }

  function markChanges({ x, y, width, height }: Rect) {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) {
        if (differs(column, row)) marks.values[row * window.width + column] = CHANGED;
      }
    }
  }

  function closeGaps() {
    let last = -Infinity;
    for (let i = 0; i < owners.length; i++) {
      if (owners[i] === 0) last = -Infinity;
      if (marks.values[i] !== CHANGED) continue;
      if (i - last - 1 <= WIDEST_GAP) marks.values.fill(CHANGED, last, i);
      last = i;
    }
  }

  function send(cells: Rect): string {
    const area = inPixels(cells, cell);
    for (let y = area.y; y < area.y + area.height; y++) {
      const start = y * stride + area.x;
      sent.set(pixels.subarray(start, start + area.width), start);
    }
    return moveTo(cells.x + 1, cells.y + 1) + sixelImage(pixels, stride, area);
  }

  const marked = (mark: number) => rectanglesOf(marks, mark, wholeOf(window), largest);

  return {
    paint(layers, canvas, whole) {
      const { gone, come } = changesBetween(shown, layers);
      shown = layers;
      marks.values.fill(UNTOUCHED);
      gone.forEach(touch);
      come.forEach(touch);
      takeOwners(canvas, whole);
      const touched = marked(TOUCHED);
      for (const cells of [...touched, ...marked(CHANGED)]) repaint(inPixels(cells, cell));
      touched.forEach(markChanges);
      closeGaps();
      return marked(CHANGED).map(send).join("");
    },
    erase: () => "",
  };
}
