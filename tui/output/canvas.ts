/** A frame: a grid of cells in the 256 colours, and the places where a click means something. */
import type { Size } from "../../src/core/grid.ts";
import { cellWidth } from "../kit.ts";

export interface Rect extends Size {
  x: number;
  y: number;
}

/** An item, or a board whose cells are `cell` in size and whose top left one is `first`. */
export type Target =
  & Rect
  & ({ id: string; by?: number } | { cell: Size; first: { x: number; y: number } });

export interface Canvas extends Size {
  /** The second half of a wide character is the empty text. */
  glyphs: string[];
  styles: Int32Array;
  /** Later ones are on top. */
  targets: Target[];
}

export const BACKGROUND = 233;
const BOLD = 1 << 16;

/** Two colours and boldness, packed in one number so that cells compare quickly. */
export function style(ink: number, paper = BACKGROUND, bold = false): number {
  return ink | paper << 8 | (bold ? BOLD : 0);
}

export const inkOf = (packed: number) => packed & 0xff;
export const paperOf = (packed: number) => packed >> 8 & 0xff;
export const isBold = (packed: number) => (packed & BOLD) !== 0;

export function createCanvas({ width, height }: Size): Canvas {
  const cells = width * height;
  return clear({ width, height, glyphs: Array(cells), styles: new Int32Array(cells), targets: [] });
}

export function clear(canvas: Canvas): Canvas {
  canvas.glyphs.fill(" ");
  canvas.styles.fill(style(0));
  canvas.targets = [];
  return canvas;
}

/** A blank keeps only its paper, so that two blanks that look the same are the same. */
export function put(canvas: Canvas, x: number, y: number, glyph: string, packed: number): void {
  if (x < 0 || y < 0 || x >= canvas.width || y >= canvas.height) return;
  const { glyphs, styles } = canvas;
  const index = y * canvas.width + x;
  // Covering half of a wide character blanks its other half.
  if (glyph !== "" && glyphs[index] === "") glyphs[index - 1] = " ";
  if (glyphs[index + 1] === "") glyphs[index + 1] = " ";
  glyphs[index] = glyph;
  styles[index] = glyph === " " ? packed & 0xff00 : packed;
}

export function fill(canvas: Canvas, { x, y, width, height }: Rect, packed: number): void {
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) put(canvas, column, row, " ", packed);
  }
}

/** Latin text and the symbols that the views use, all a cell wide. It is nearly all that is drawn. */
const NARROW =
  /^[ -~\u00b7\u00d7\u2018-\u2026\u2190-\u2199\u2248\u2500-\u25fc\u2605\u2606\u265a-\u2666]*$/;
let segmenter: Intl.Segmenter | undefined;

/** A text as the glyphs of its cells. Whatever would steer the terminal is left out. */
export function cellsOf(text: string): ArrayLike<string> {
  if (NARROW.test(text)) return text;
  segmenter ??= new Intl.Segmenter();
  return [...segmenter.segment(text)].flatMap(({ segment }) => {
    if (/^[\p{Cc}\p{Cf}\p{M}]/u.test(segment)) return [];
    const first = String.fromCodePoint(segment.codePointAt(0)!);
    // Terminals disagree on the width of joined emoji, so only the first of them is drawn.
    const glyph = /\p{Extended_Pictographic}|\p{RI}/u.test(first) ? first : segment;
    return cellWidth(first) > 1 || /\p{Emoji_Presentation}/u.test(first) ? [glyph, ""] : [glyph];
  });
}

export function widthOf(text: string): number {
  return cellsOf(text).length;
}

/** Writes a line, cut with an ellipsis if it is longer than `room`, and gives its width. */
export function write(
  canvas: Canvas,
  x: number,
  y: number,
  text: string,
  packed: number,
  room = canvas.width - x,
): number {
  const cells = cellsOf(text);
  const width = Math.min(cells.length, room);
  for (let i = 0; i < width; i++) put(canvas, x + i, y, cells[i], packed);
  if (cells.length > room && room > 0) put(canvas, x + room - 1, y, "…", packed);
  return width;
}

export function writeCentred(
  canvas: Canvas,
  { x, width }: Omit<Rect, "y" | "height">,
  y: number,
  text: string,
  packed: number,
): void {
  write(canvas, x + Math.max(0, width - widthOf(text) >> 1), y, text, packed, width);
}

/** Breaks a paragraph into lines: at spaces where it can, and anywhere in a long path. */
export function wrap(text: string, room: number): string[] {
  if (widthOf(text) <= room) return [text];
  const cells = Array.from(cellsOf(text));
  const lines: string[] = [];
  for (let start = 0; start < cells.length;) {
    const space = cells.lastIndexOf(" ", start + room);
    const hard = start + room - (cells[start + room] === "" && room > 1 ? 1 : 0);
    const end = start + room < cells.length && space > start ? space : hard;
    lines.push(cells.slice(start, end).join(""));
    start = end + (cells[end] === " " ? 1 : 0);
  }
  return lines;
}

/** Draws the edge of a rectangle. `glyphs` are its four corners, then its side and its top. */
export function outline(
  canvas: Canvas,
  { x, y, width, height }: Rect,
  packed: number,
  glyphs = "╭╮╰╯│─",
): void {
  const [right, bottom] = [x + width - 1, y + height - 1];
  for (let column = x + 1; column < right; column++) {
    put(canvas, column, y, glyphs[5], packed);
    put(canvas, column, bottom, glyphs[5], packed);
  }
  for (let row = y; row <= bottom; row++) {
    const corner = row === y ? 0 : row === bottom ? 2 : undefined;
    put(canvas, x, row, glyphs[corner ?? 4], packed);
    put(canvas, right, row, glyphs[corner === undefined ? 4 : corner + 1], packed);
  }
}

/** A rectangle of some size in the middle of another. */
export function centred(outer: Rect, { width, height }: Size): Rect {
  const [x, y] = [outer.width - width, outer.height - height].map((spare) =>
    Math.max(0, spare >> 1)
  );
  return { x: outer.x + x, y: outer.y + y, width, height };
}
