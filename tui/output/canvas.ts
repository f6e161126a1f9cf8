/** A frame: a grid of cells in the 256 colours, and the places where a click means something. */
import { BACKGROUND } from "../../assets/palette.ts";
import type { Picture, Scene } from "../../src/app/view.ts";
import type { Size } from "../../src/core/grid.ts";

export interface Rect extends Size {
  x: number;
  y: number;
}

/**
 * Something to click: an item, a time bar or a board. A board's squares are each `cell` in size,
 * and `first` is the square that shows at its top left.
 */
export type Target =
  & Rect
  & ({ id: string; by?: number } | { isTimeBar: true } | {
    cell: Size;
    first: { x: number; y: number };
  });

/** Takes a frame's pixel art. Whatever is later written in a picture's cells covers the picture. */
export interface PictureLayer {
  /** The cells that a scene takes when it fills some room. Undefined if it can't be drawn there. */
  measure(scene: Scene, room: Size): Size | undefined;
  /** Draws a scene as large as it fits, and says whether it could. */
  drawScene(scene: Scene, area: Rect): boolean;
  drawPicture(picture: Picture, area: Rect): void;
  drawTestCard(area: Rect): void;
  /** Turns all that it has so far to greys. */
  fade(): void;
}

export interface Canvas extends Size {
  /** The second half of a wide character is the empty text. */
  glyphs: string[];
  styles: Int32Array;
  /** Later ones are on top. */
  targets: Target[];
  /** Set in a terminal that shows pictures. */
  pictureLayer?: PictureLayer;
}

const BOLD = 1 << 16;
const STANDS_OUT = 1 << 17;
const PICTURE_SHIFT = 18;
/** The parts of a style that show on a blank cell: its paper, reverse video, and its picture. */
const BLANK_MASK = 0xff00 | STANDS_OUT | 0xff << PICTURE_SHIFT;

/**
 * A cell's style, packed in one number so that cells compare quickly. `ink` is the character's
 * colour, and `paper` the background's.
 */
export function style(ink: number, paper = BACKGROUND, bold = false): number {
  return ink | paper << 8 | (bold ? BOLD : 0);
}

/** The same style, marked to be shown in reverse video on a terminal that has no colour. */
export function standingOut(packed: number): number {
  return packed | STANDS_OUT;
}

/** The style of the cells in which one of a frame's pictures shows. They count from 1. */
export function pictureStyle(number: number): number {
  return style(0) | number << PICTURE_SHIFT;
}

/** 0 for a cell of text. */
export const pictureNumberOf = (packed: number) => packed >> PICTURE_SHIFT;
export const inkOf = (packed: number) => packed & 0xff;
export const paperOf = (packed: number) => packed >> 8 & 0xff;
export const isBold = (packed: number) => (packed & BOLD) !== 0;
export const standsOut = (packed: number) => (packed & STANDS_OUT) !== 0;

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

/** Sets one cell. A blank's ink is dropped, so that blanks that look alike also compare equal. */
export function put(canvas: Canvas, x: number, y: number, glyph: string, packed: number): void {
  if (x < 0 || y < 0 || x >= canvas.width || y >= canvas.height) return;
  const { glyphs, styles } = canvas;
  const index = y * canvas.width + x;
  // Covering half of a wide character blanks its other half.
  if (glyph !== "" && glyphs[index] === "") glyphs[index - 1] = " ";
  if (glyphs[index + 1] === "") glyphs[index + 1] = " ";
  glyphs[index] = glyph;
  styles[index] = glyph === " " ? packed & BLANK_MASK : packed;
}

export function fill(canvas: Canvas, { x, y, width, height }: Rect, packed: number): void {
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) put(canvas, column, row, " ", packed);
  }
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

export function wholeOf({ width, height }: Size): Rect {
  return { x: 0, y: 0, width, height };
}

/** A rectangle with each side moved out by `by`. */
export function grown({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** A rectangle of some size in the middle of another. */
export function centred(outer: Rect, { width, height }: Size): Rect {
  const x = outer.x + Math.max(0, outer.width - width >> 1);
  const y = outer.y + Math.max(0, outer.height - height >> 1);
  return { x, y, width, height };
}
