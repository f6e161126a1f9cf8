/** A game's figures in the sidebar: a large score, rows of small tanks, and small print. */
import { lettering } from "../../assets/digits.ts";
import type { Icon, Stat } from "../../src/app/view.ts";
import { type Canvas, type Rect, style } from "../output/canvas.ts";
import { drawSprite } from "../output/pixels.ts";
import { widthOf, write } from "../output/text.ts";
import { DIM, FAINT, PLAYERS, TEXT, TITLE } from "./theme.ts";

/** The part of the sidebar that is still empty. Each drawing takes rows from its top. */
export type Rest = Rect;

/** A long value gets a row of its own if this many rows are left. Otherwise it is cut short. */
const SPARE_ROWS = 8;
/** With this many rows left, a large score may have its label on a row above it. */
const TALL_ROWS = 22;
const LARGE_DIGIT = { width: 4, height: 3, colours: "YyyOO" };

/** A piece of a row, and its style. */
type Span = [text: string, packed: number];

/** How to draw a row of icons: `lit` for each that is counted, and `unlit` for each empty place. */
function iconOf(icon: Icon, side: number): { lit: Span[]; unlit: string } {
  const [sign, colour] = PLAYERS[side];
  if (icon === "enemy") return { lit: [["▼", style(203)]], unlit: "·" };
  if (icon === "gun" || icon === "armour") return { lit: [["■", style(colour)]], unlit: "□" };
  return { lit: [[`${sign}▲`, style(16, colour)], [" ", TEXT]], unlit: "" };
}

export function takeRow(rest: Rest): number {
  rest.height--;
  return rest.y++;
}

/** A label on the left and a value on the right, or under it if they don't fit side by side. */
export function drawPair(
  canvas: Canvas,
  rest: Rest,
  [label, value]: Stat,
  packed: number,
  labelStyle = DIM,
): void {
  const { x, width } = rest;
  let y = takeRow(rest);
  let room = width - write(canvas, x, y, label, labelStyle, width) - 1;
  if (widthOf(value) > room && rest.height >= SPARE_ROWS) [y, room] = [takeRow(rest), width];
  write(canvas, x + width - Math.min(room, widthOf(value)), y, value, packed, room);
}

function iconSpans([, , look]: Stat): Span[] {
  const { icon, count, outOf = count } = look!.icons!;
  const { lit, unlit } = iconOf(icon, look!.side ?? 0);
  return [...Array(count).fill(lit).flat(), [unlit.repeat(Math.max(0, outOf - count)), FAINT]];
}

function spansOf(stat: Stat): Span[] {
  const [label, value, look] = stat;
  if (look?.kind === "title") return [[`${label} ${value}`, TITLE]];
  if (!look?.icons) return [[value, TEXT]];
  return [[`${label} `, DIM], ...iconSpans(stat), [look.icons.showsValue ? value : "", TEXT]];
}

const widthOfAll = (spans: Span[]) => widthOf(spans.map(([text]) => text).join(""));

function drawSpans(canvas: Canvas, spans: Span[], x: number, y: number, room: number): void {
  const end = x + room;
  for (const [text, packed] of spans) x += write(canvas, x, y, text, packed, end - x);
}

/** The enemies to come fill a row of their own, under their number. */
function drawEnemies(canvas: Canvas, rest: Rest, stat: Stat): void {
  drawPair(canvas, rest, stat, TEXT);
  const spans = iconSpans(stat).flatMap(([text, packed]) =>
    [...text].map((it): Span => [it, packed])
  );
  drawSpans(canvas, spans.slice(0, rest.width), rest.x, takeRow(rest), rest.width);
}

/** A lone player's score is in large digits, where they fit. */
function drawScore(canvas: Canvas, rest: Rest, stat: Stat, rich: boolean): void {
  const [label, value, look] = stat;
  const width = value.length * LARGE_DIGIT.width - 1;
  const isTight = widthOf(label) + width >= rest.width;
  const hasRoom = !isTight || width <= rest.width && rest.height >= TALL_ROWS;
  if (!rich || look?.side !== undefined || !hasRoom) {
    const [, colour] = PLAYERS[look?.side ?? 0];
    const packed = style(colour, undefined, true);
    return drawPair(canvas, rest, stat, packed, packed);
  }
  write(canvas, rest.x, isTight ? takeRow(rest) : rest.y + 1, label, DIM);
  drawSprite(canvas, lettering(value, LARGE_DIGIT.colours), rest.x + rest.width - width, rest.y);
  for (let row = 0; row < LARGE_DIGIT.height; row++) takeRow(rest);
}

/**
 * Draws the figures from the top down. A short figure shares the row before it if it fits, as a
 * stage's name does with its title, or the gun with the lives.
 */
export function drawStats(canvas: Canvas, rest: Rest, stats: Stat[], rich: boolean): void {
  const { x, width } = rest;
  /** The columns left at the right of the last row, for the next figure to share. */
  let spare = 0;
  for (const stat of stats) {
    const look = stat[2];
    const left = spare;
    spare = 0;
    if (!look) drawPair(canvas, rest, stat, TEXT);
    else if (look.kind === "score") drawScore(canvas, rest, stat, rich);
    else if (look.icons?.icon === "enemy") drawEnemies(canvas, rest, stat);
    else {
      const spans = spansOf(stat);
      const length = widthOfAll(spans);
      if (length <= left) drawSpans(canvas, spans, x + width - length, rest.y - 1, length);
      else {
        drawSpans(canvas, spans, x, takeRow(rest), width);
        spare = width - length - 1;
      }
    }
  }
}
