/** Turns each frame into output that paints only the cells that differ from the last frame. */
import { escapes, moveTo } from "../kit.ts";
import { type Abilities, glyphFor } from "./abilities.ts";
import { type Canvas, createCanvas, pictureNumberOf } from "./canvas.ts";
import { type StyleCodes, styleCodesOf } from "./style_codes.ts";
import { isNarrow } from "./text.ts";

/** A terminal that knows these marks shows all that is between them at once. */
const SYNC_ON = "\x1b[?2026h";
const SYNC_OFF = "\x1b[?2026l";
const INSERT_CELL = escapes.insert(1);
const DELETE_CELL = escapes.delete(1);

/** Stands for a style or a position that we don't know. It equals no real one. */
const UNKNOWN = -1;
/** Sliding a row costs about as many bytes as repainting this many cells. */
const SLIDE_COST = 7;

interface Options {
  /** Whether to repaint every cell, without relying on what is already on the screen. */
  whole?: boolean;
  /**
   * Even with `whole`, skips the cells that still show the same picture, since writing a blank
   * there would wipe it.
   */
  keepPictures?: boolean;
  /** The output that paints the pictures, which follows the text. */
  pictures?: string;
}

/** Gives the text to write for a frame: nothing, if it looks like the last. */
export type Painter = (canvas: Canvas, options?: Options) => string;

/** The first cell from `from` to `to` at which two canvases differ, or `to + 1` if none does. */
function firstDifference(a: Canvas, b: Canvas, from: number, to: number): number {
  let i = from;
  while (i <= to && a.styles[i] === b.styles[i] && a.glyphs[i] === b.glyphs[i]) i++;
  return i;
}

export function createPainter(abilities: Abilities): Painter {
  /** What the terminal shows. */
  let shown = createCanvas({ width: 0, height: 0 });
  const cursor = { x: UNKNOWN, y: UNKNOWN };
  /** The style in which the terminal will draw the next character. */
  let inForce: StyleCodes = { ink: "", paper: "", weight: "" };
  const codesByStyle = new Map<number, StyleCodes>();
  const stepsRight: string[] = [];
  let out = "";

  function codesOf(packed: number): StyleCodes {
    let codes = codesByStyle.get(packed);
    if (!codes) codesByStyle.set(packed, codes = styleCodesOf(packed, abilities.colours));
    return codes;
  }

  function goTo(x: number, y: number) {
    const skip = y === cursor.y ? x - cursor.x : UNKNOWN;
    if (skip < 0) out += moveTo(x + 1, y + 1);
    if (skip > 0) out += stepsRight[skip] ??= escapes.right(skip);
    cursor.x = x;
    cursor.y = y;
  }

  function paintCell({ glyphs, styles }: Canvas, index: number) {
    const glyph = glyphs[index];
    const { ink, paper, weight } = codesOf(styles[index]);
    if (paper !== inForce.paper) out += inForce.paper = paper;
    if (glyph !== " ") {
      if (ink !== inForce.ink) out += inForce.ink = ink;
      if (weight !== inForce.weight) out += inForce.weight = weight;
    }
    out += glyphFor(abilities, glyph, glyphs[index + 1] === "");
    // A terminal may differ from us on the width of an unusual character.
    if (glyph !== " " && !isNarrow(glyph)) cursor.y = UNKNOWN;
    cursor.x++;
  }

  /** How many cells from `first` to `last` would differ if what is shown there moved `by`. */
  function differences(canvas: Canvas, first: number, last: number, by: number): number {
    let count = 0;
    for (let i = first; i <= last; i++) {
      if (canvas.glyphs[i] !== shown.glyphs[i - by] || canvas.styles[i] !== shown.styles[i - by]) {
        count++;
      }
    }
    return count;
  }

  /**
   * If a row is the last frame's moved by one cell, as marching aliens are, has the terminal move
   * it, by deleting a cell at one end and inserting one at the other.
   */
  function slide(canvas: Canvas, y: number, first: number, last: number) {
    const start = y * canvas.width;
    const budget = differences(canvas, first, last, 0) - SLIDE_COST;
    const by = budget > 0 && [1, -1].find((it) => differences(canvas, first, last, it) < budget);
    if (!by || shown.glyphs.slice(start, start + canvas.width).includes("")) return;
    const [deleted, inserted] = by > 0 ? [last, first] : [first, last];
    goTo(deleted - start, y);
    out += DELETE_CELL;
    goTo(inserted - start, y);
    out += INSERT_CELL;
    for (const cells of [shown.glyphs, shown.styles]) {
      if (by > 0) cells.copyWithin(first + 1, first, last);
      else cells.copyWithin(first, first + 1, last + 1);
    }
    shown.styles[inserted] = UNKNOWN;
  }

  function paintRow(canvas: Canvas, y: number) {
    const { width, glyphs, styles } = canvas;
    const same = (i: number) => styles[i] === shown.styles[i] && glyphs[i] === shown.glyphs[i];
    let last = (y + 1) * width - 1;
    const first = firstDifference(canvas, shown, y * width, last);
    if (first > last) return;
    while (same(last)) last--;
    // Terminals differ on whether a picture moves with its row.
    if (last % width < width - 1 && !canvas.pictureLayer) slide(canvas, y, first, last);

    for (let i = first; i <= last; i++) {
      if (same(i)) continue;
      shown.glyphs[i] = glyphs[i];
      shown.styles[i] = styles[i];
      if (glyphs[i] === "") continue;
      const x = i - y * width;
      // Writing one unchanged blank takes fewer bytes than moving the cursor past it.
      const blank = cursor.y === y && cursor.x === x - 1 && glyphs[i - 1] === " " &&
        !pictureNumberOf(styles[i - 1]);
      if (blank && codesOf(styles[i - 1]).paper === inForce.paper) paintCell(canvas, i - 1);
      goTo(x, y);
      paintCell(canvas, i);
    }
  }

  return (canvas, { whole, keepPictures, pictures = "" } = {}) => {
    out = "";
    const isResized = canvas.width !== shown.width || canvas.height !== shown.height;
    if (isResized) shown = createCanvas(canvas);
    if (whole || isResized) {
      shown.styles = shown.styles.map((it) =>
        keepPictures && pictureNumberOf(it) > 0 ? it : UNKNOWN
      );
      inForce = { ink: "", paper: "", weight: "" };
      out = escapes.styleReset();
    }
    cursor.y = UNKNOWN;
    for (let y = 0; y < canvas.height; y++) paintRow(canvas, y);
    out += pictures;
    if (!out) return "";
    // Deno's own progress output erases from the cursor's row down, so the cursor is parked on the
    // last row.
    return SYNC_ON + out + moveTo(1, canvas.height) + SYNC_OFF;
  };
}
