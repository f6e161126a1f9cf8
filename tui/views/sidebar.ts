/** What stands beside a field: figures, keys, tools, moves and tips, for as far as there is room. */
import type { ItemView, PlayView } from "../../src/app/view.ts";
import { type Canvas, type Rect, widthOf, wrap, write } from "../output/canvas.ts";
import { scrollTo } from "./scroll.ts";
import { viewOf } from "./table.ts";
import { DIM, KEY, SELECTED, TEXT, TITLE } from "./theme.ts";

/** The narrowest that an item of a tray can be. */
const TRAY_COLUMN = 13;

export function drawSidebar(
  canvas: Canvas,
  play: PlayView,
  { x, y: top, width, height }: Rect,
): void {
  const bottom = top + height;
  let y = top;

  /** A label on the left and a value on the right, or under it if they don't fit side by side. */
  function pair(label: string, value: string, valueStyle: number) {
    const room = width - write(canvas, x, y, label, DIM, width) - 1;
    if (widthOf(value) > room && height > 2 * play.stats.length + 10) y++;
    else {return write(
        canvas,
        x + width - Math.min(room, widthOf(value)),
        y++,
        value,
        valueStyle,
        room,
      );}
    write(canvas, x + Math.max(0, width - widthOf(value)), y++, value, valueStyle, width);
  }

  function grid(items: ItemView[], columns: number, draw: (item: ItemView, x: number) => void) {
    const cell = Math.floor(width / columns);
    items.forEach((item, index) => {
      const left = x + index % columns * cell;
      draw(item, left);
      canvas.targets.push({ x: left, y, width: cell, height: 1, id: item.id });
      if (index % columns === columns - 1 || index === items.length - 1) y++;
    });
  }

  function tool({ hint = "", label, scene, on }: ItemView, left: number) {
    write(canvas, left, y, `${on ? "▸" : " "}${hint}`, KEY);
    if (scene) viewOf(scene).draw(canvas, scene, { x: left + 3, y, width: 2, height: 1 }, false);
    write(canvas, left + (scene ? 6 : 3), y, label, on ? SELECTED : TEXT);
  }

  write(canvas, x, y++, play.title.toUpperCase(), TITLE, width);
  for (const [label, value] of play.stats) pair(label, value, TEXT);
  if (play.keys) y++;
  for (const [keys, action] of play.keys ?? []) pair(action, keys, KEY);
  for (const { items } of play.trays ?? []) {
    y++;
    grid(items, Math.max(1, Math.floor(width / TRAY_COLUMN)), tool);
  }
  for (const { title, text } of play.notes ?? []) {
    y++;
    for (const line of wrap(`${title}: ${text}`, width)) {
      if (y < bottom) write(canvas, x, y++, line, TEXT);
    }
  }
  if (play.moves) {
    const rows = bottom - ++y;
    const current = Math.max(0, play.moves.findIndex((move) => move.on)) >> 1;
    const first = 2 * scrollTo(current, rows, Math.ceil(play.moves.length / 2));
    const move = ({ label, on }: ItemView, left: number) =>
      write(canvas, left, y, `${on ? "▸" : " "}${label}`, on ? TITLE : DIM);
    grid(play.moves.slice(first, first + 2 * rows), 2, move);
  }
}
