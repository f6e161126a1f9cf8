/** What stands beside a field: figures, keys, tools, tips and moves, for as far as there is room. */
import type { ItemView, PlayView, Scene } from "../../src/app/view.ts";
import type { Canvas, Rect } from "../output/canvas.ts";
import { widthOf, wrap, write } from "../output/text.ts";
import { scrollTo } from "./scroll.ts";
import { drawPair, drawStats, type Rest, takeRow } from "./stats.ts";
import { drawScene, viewOf } from "./scenes.ts";
import { DIM, KEY, SELECTED, TEXT, TITLE } from "./theme.ts";

/** The narrowest that an item of a tray can be. */
const TRAY_COLUMN = 13;
/** With only this many rows left, none is spent on a gap above the keys. */
const CROWDED_ROWS = 7;
const MOVES_PER_ROW = 2;

function drawGrid(
  canvas: Canvas,
  rest: Rest,
  items: ItemView[],
  columns: number,
  draw: (canvas: Canvas, item: ItemView, at: Rect) => void,
): void {
  const width = Math.floor(rest.width / columns);
  let y = 0;
  items.forEach((item, index) => {
    if (index % columns === 0) y = takeRow(rest);
    const at = { x: rest.x + index % columns * width, y, width, height: 1 };
    draw(canvas, item, at);
    canvas.targets.push({ ...at, id: item.id });
  });
}

function drawTool(canvas: Canvas, { hint = "", label, scene, on }: ItemView, { x, y }: Rect): void {
  x += write(canvas, x, y, `${on ? "▸" : " "}${hint} `, KEY);
  if (scene) {
    const size = viewOf(scene).measure(scene, false);
    drawScene(canvas, scene, { x, y, ...size }, false);
    x += size.width + 1;
  }
  write(canvas, x, y, label, on ? SELECTED : TEXT);
}

function drawMove(canvas: Canvas, { label, on }: ItemView, { x, y, width }: Rect): void {
  write(canvas, x, y, `${on ? "▸" : " "}${label}`, on ? TITLE : DIM, width);
}

function drawMoves(canvas: Canvas, rest: Rest, moves: ItemView[]): void {
  const widest = Math.max(0, ...moves.map((move) => widthOf(move.label) + 1));
  const columns = widest * MOVES_PER_ROW <= rest.width ? MOVES_PER_ROW : 1;
  const current = Math.floor(Math.max(0, moves.findIndex((move) => move.on)) / columns);
  const first = columns * scrollTo(current, rest.height, Math.ceil(moves.length / columns));
  drawGrid(canvas, rest, moves.slice(first, first + columns * rest.height), columns, drawMove);
}

/** A time bar's picture, which can be clicked and dragged as the bar can. */
function drawGraph(canvas: Canvas, rest: Rest, graph: Scene, label: string): void {
  const { height } = viewOf(graph).measure(graph, false);
  const area = { ...rest, y: rest.y + 1, height };
  viewOf(graph).draw(canvas, graph, area, false);
  canvas.targets.push({ ...area, isTimeBar: true });
  rest.y += height + 1;
  rest.height -= height + 1;
  write(canvas, rest.x, takeRow(rest), label, TEXT, rest.width);
}

export function drawSidebar(canvas: Canvas, play: PlayView, area: Rect, rich: boolean): void {
  const rest = { ...area };
  const { x, width } = area;
  write(canvas, x, takeRow(rest), play.title.toUpperCase(), TITLE, width);
  drawStats(canvas, rest, play.stats, rich);
  if (play.timeBar?.graph) drawGraph(canvas, rest, play.timeBar.graph, play.timeBar.label);
  if (play.keys && rest.height > CROWDED_ROWS) takeRow(rest);
  for (const [keys, action] of play.keys ?? []) drawPair(canvas, rest, [action, keys], KEY);
  for (const { items } of play.trays ?? []) {
    takeRow(rest);
    drawGrid(canvas, rest, items, Math.max(1, Math.floor(width / TRAY_COLUMN)), drawTool);
  }
  for (const { title, text } of play.notes ?? []) {
    if (rest.height > wrap(`${title}: ${text}`, width).length) takeRow(rest);
    for (const line of wrap(`${title}: ${text}`, width, rest.height)) {
      write(canvas, x, takeRow(rest), line, TEXT, width);
    }
  }
  if (!play.moves) return;
  takeRow(rest);
  drawMoves(canvas, rest, play.moves);
}
