/** Turns each frame into the fewest bytes that change the last one into it. */
import { ESCAPES, moveTo } from "../kit.ts";
import { type Abilities, asciiGlyph } from "./abilities.ts";
import { type Canvas, createCanvas } from "./canvas.ts";
import { type Pen, penFor } from "./pens.ts";
import { isNarrow } from "./text.ts";

const SYNC_ON = "\x1b[?2026h";
const SYNC_OFF = "\x1b[?2026l";
const INSERT_CELL = "\x1b[@";
const DELETE_CELL = "\x1b[P";

/** A style that no cell has, for what the terminal holds that isn't known. */
const UNKNOWN = -1;
/** Sliding a row costs about as many bytes as repainting this many cells. */
const SLIDE_COST = 7;

/** Gives the text to write for a frame: nothing, if it looks like the last. */
export type Painter = (canvas: Canvas) => string;

export function createPainter({ colours, ascii }: Abilities): Painter {
  let shown = createCanvas({ width: 0, height: 0 });
  const pen = { x: UNKNOWN, y: UNKNOWN, ink: "", paper: "", weight: "" };
  const pens = new Map<number, Pen>();
  let out = "";

  function penOf(packed: number): Pen {
    if (!pens.has(packed)) pens.set(packed, penFor(packed, colours));
    return pens.get(packed)!;
  }

  function goTo(x: number, y: number) {
    const skip = y === pen.y ? x - pen.x : UNKNOWN;
    if (skip !== 0) out += skip < 0 ? moveTo(x + 1, y + 1) : `\x1b[${skip > 1 ? skip : ""}C`;
    [pen.x, pen.y] = [x, y];
  }

  function paintCell({ glyphs, styles }: Canvas, index: number) {
    const [glyph, packed] = [glyphs[index], styles[index]];
    const { ink, paper, weight } = penOf(packed);
    if (paper !== pen.paper) out += pen.paper = paper;
    if (glyph !== " ") {
      if (ink !== pen.ink) out += pen.ink = ink;
      if (weight !== pen.weight) out += pen.weight = weight;
    }
    const wide = glyphs[index + 1] === "";
    out += ascii ? asciiGlyph(glyph, wide) : glyph;
    // A terminal may differ from us on the width of an unusual character.
    if (glyph !== " " && !isNarrow(glyph)) pen.y = UNKNOWN;
    pen.x++;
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

  /** A row of marching aliens is the last one moved a cell, which the terminal can do itself. */
  function slide(canvas: Canvas, y: number, first: number, last: number) {
    const start = y * canvas.width;
    const budget = differences(canvas, first, last, 0) - SLIDE_COST;
    const by = budget > 0 && [1, -1].find((it) => differences(canvas, first, last, it) < budget);
    if (!by || shown.glyphs.slice(start, start + canvas.width).includes("")) return;
    const [gone, made] = by > 0 ? [last, first] : [first, last];
    goTo(gone - start, y);
    out += DELETE_CELL;
    goTo(made - start, y);
    out += INSERT_CELL;
    for (const cells of [shown.glyphs, shown.styles]) {
      if (by > 0) cells.copyWithin(first + 1, first, last);
      else cells.copyWithin(first, first + 1, last + 1);
    }
    shown.styles[made] = UNKNOWN;
  }

  function paintRow(canvas: Canvas, y: number) {
    const { width, glyphs, styles } = canvas;
    const same = (i: number) => styles[i] === shown.styles[i] && glyphs[i] === shown.glyphs[i];
    let [first, last] = [y * width, (y + 1) * width - 1];
    while (first <= last && same(first)) first++;
    if (first > last) return;
    while (same(last)) last--;
    if (last % width < width - 1) slide(canvas, y, first, last);

    for (let i = first; i <= last; i++) {
      if (same(i)) continue;
      [shown.glyphs[i], shown.styles[i]] = [glyphs[i], styles[i]];
      if (glyphs[i] === "") continue;
      const x = i - y * width;
      // Writing one blank again is shorter than stepping over it.
      const blank = pen.y === y && pen.x === x - 1 && glyphs[i - 1] === " ";
      if (blank && penOf(styles[i - 1]).paper === pen.paper) paintCell(canvas, i - 1);
      goTo(x, y);
      paintCell(canvas, i);
    }
  }

  return (canvas) => {
    out = "";
    if (canvas.width !== shown.width || canvas.height !== shown.height) {
      shown = createCanvas(canvas);
      shown.styles.fill(UNKNOWN);
      Object.assign(pen, { y: UNKNOWN, ink: "", paper: "", weight: "" });
      out = ESCAPES.styleReset.on;
    }
    for (let y = 0; y < canvas.height; y++) paintRow(canvas, y);
    return out && SYNC_ON + out + SYNC_OFF;
  };
}
