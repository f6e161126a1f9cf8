/** Any menu or dialog, as a box. */
import { type ItemView, type MenuView, TILE_COLUMNS } from "../../src/app/view.ts";
import { clamp } from "../../src/core/grid.ts";
import {
  type Canvas,
  centred,
  fill,
  outline,
  type Rect,
  style,
  widthOf,
  wrap,
  write,
  writeCentred,
} from "../output/canvas.ts";
import { createPixels, drawPixels, paste } from "../output/pixels.ts";
import { scrollTo } from "./scroll.ts";
import { viewOf } from "./table.ts";
import { INK, PANEL, SELECTED } from "./theme.ts";

const WIDTH = { narrowest: 26, prose: 64, widest: 74 };
const PADDING = 3;
const COLUMN_GAP = 2;
const TILE = { width: 25, rows: 8 };

const [TEXT, DIM, FAINT, KEY] = [INK.text, INK.dim, INK.faint, INK.key].map((it) =>
  style(it, PANEL)
);

/** Rows of a box. `draw` is given their top left corner. */
interface Block {
  height: number;
  draw(x: number, y: number): void;
}

function columnWidths(rows: string[][]): number[] {
  const count = Math.max(0, ...rows.map((row) => row.length));
  return Array.from(
    { length: count },
    (_, i) => Math.max(...rows.map((row) => widthOf(row[i] ?? ""))),
  );
}

function inColumns(cells: string[], widths: number[]): string {
  return cells.map((cell, i) => cell + " ".repeat(widths[i] - widthOf(cell))).join(
    " ".repeat(COLUMN_GAP),
  );
}

function trailer({ value, turns, hint }: ItemView): string {
  return value !== undefined ? turns ? `◂ ${value} ▸` : value : hint ?? "";
}

/** One line of a menu. The arrow marks it as selected even where there is no colour. */
export function drawItem(
  canvas: Canvas,
  item: ItemView,
  selected: boolean,
  at: Rect,
  paper: number,
): void {
  const { x, y, width } = at;
  const ink = (colour: number) =>
    selected ? SELECTED : style(item.disabled ? INK.dim : colour, paper);
  const end = trailer(item);
  const endAt = x + width - 1 - widthOf(end);
  fill(canvas, at, ink(INK.text));
  write(
    canvas,
    x,
    y,
    `${selected ? "▸" : " "} ${item.label}`,
    ink(INK.text),
    endAt - x - (end ? 1 : 0),
  );
  write(canvas, endAt, y, end, ink(INK.key));
  canvas.targets.push({ ...at, id: item.id });
  if (item.turns) canvas.targets.push({ ...at, x: endAt - 1, width: 3, id: item.id, by: -1 });
}

/** Draws it in the middle of `area`, and gives its box. A list too long for the room scrolls. */
export function drawMenu(canvas: Canvas, menu: MenuView, rich: boolean, area: Rect): Rect {
  const { lines = [], table = [], figures = [], head, field, selected } = menu;
  const tiles = menu.layout === "tiles" && rich ? menu.items.filter((it) => it.picture) : [];
  const cellWidths = columnWidths([head ?? [], ...menu.items.map((it) => it.cells ?? [])]);
  const items = menu.items.slice(tiles.length)
    .map((it) => it.cells ? { ...it, label: inColumns(it.cells, cellWidths) } : it);
  const tableWidths = columnWidths(table);
  const details = tiles.length > 0 ? [] : menu.items.map((it) => it.detail ?? "");
  const sizes = figures.map(({ scene }) => viewOf(scene).measure(scene, false));
  const indent = Math.max(0, ...sizes.map((it) => it.width)) + COLUMN_GAP;

  const prose = [...lines, ...details].map(widthOf).concat(
    figures.map((it) => indent + widthOf(it.caption)),
  );
  const wanted = Math.max(
    widthOf(menu.title),
    Math.min(WIDTH.prose, Math.max(0, ...prose)),
    tableWidths.reduce((sum, it) => sum + it + COLUMN_GAP, -COLUMN_GAP),
    field ? field.length + 2 : 0,
    ...items.map((it) => widthOf(it.label) + widthOf(trailer(it)) + 3),
  );
  const padding = tiles.length > 0 ? 1 : PADDING;
  const width = tiles.length > 0
    ? TILE_COLUMNS * (TILE.width + 1) - 1
    : clamp(wanted, WIDTH.narrowest, WIDTH.widest);

  const text = (rows: string[], packed: number): Block => ({
    height: rows.length,
    draw: (x, y) => rows.forEach((row, i) => write(canvas, x, y + i, row, packed, width)),
  });
  const paragraphs = lines.map((line) => text(wrap(line, width).slice(0, area.height - 6), TEXT));
  const drawings = figures.map(({ scene, caption }, index): Block => {
    const words = wrap(caption, width - indent);
    return {
      height: Math.max(words.length, sizes[index].height),
      draw(x, y) {
        viewOf(scene).draw(canvas, scene, { x, y, ...sizes[index] }, false);
        text(words, TEXT).draw(x + indent, y);
      },
    };
  });
  const keys: Block = {
    height: table.length,
    draw: (x, y) =>
      table.forEach((row, i) => {
        write(canvas, x, y + i, inColumns(row, tableWidths), TEXT, width);
        write(canvas, x, y + i, row[0], KEY, width);
      }),
  };
  const entry = text(field ? [`${field.text}_`.slice(-width).padEnd(width)] : [], style(231, 238));
  const grid = tileGrid(canvas, tiles, selected);
  const detail = text(details.some(Boolean) ? [details[selected]] : [], DIM);

  const above = [...paragraphs, ...drawings, keys, entry, grid].filter((block) => block.height > 0);
  const fixed = 2 + (head ? 1 : 0) + detail.height + above.reduce((sum, it) => sum + it.height, 0);
  const visible = clamp(area.height - fixed, Math.min(1, items.length), items.length);
  const first = scrollTo(selected - tiles.length, visible, items.length);
  const list: Block = {
    height: visible + (head ? 1 : 0),
    draw(x, y) {
      if (head) write(canvas, x, y++, inColumns(head, cellWidths), DIM, width);
      items.slice(first, first + visible).forEach((item, i) => {
        const at = { x: x - 2, y: y + i, width: width + 3, height: 1 };
        drawItem(
          canvas,
          item,
          first + i + tiles.length === selected,
          padding > 1 ? at : { ...at, x, width },
          PANEL,
        );
      });
      if (first > 0) write(canvas, x + width + 1, y, "↑", DIM);
      if (first + visible < items.length) write(canvas, x + width + 1, y + visible - 1, "↓", DIM);
    },
  };

  const blocks = [...above, list, detail].filter((block) => block.height > 0);
  const spare = area.height - fixed - visible;
  const [between, around] = [spare >= blocks.length - 1 ? 1 : 0, spare > blocks.length ? 1 : 0];
  const height = fixed + visible + between * (blocks.length - 1) + 2 * around;
  const box = centred(area, { width: width + 2 * padding, height });
  fill(canvas, box, TEXT);
  outline(canvas, box, FAINT);
  writeCentred(canvas, box, box.y, ` ${menu.title} `, style(INK.title, PANEL, true));
  let y = box.y + 1 + around;
  for (const block of blocks) {
    block.draw(box.x + padding, y);
    y += block.height + between;
  }
  return box;
}

function tileGrid(canvas: Canvas, tiles: ItemView[], selected: number): Block {
  const size = { width: TILE.width, height: 2 * TILE.rows };
  const drawTile = (tile: ItemView, x: number, y: number, isSelected: boolean) => {
    const source = tile.picture!;
    const shrink = Math.max(
      1,
      source.length / (size.height + 1),
      (source[0]?.length ?? 0) / size.width,
    );
    const sample = <T>(list: readonly T[], most: number) => {
      const length = Math.min(most, Math.floor(list.length / shrink));
      return Array.from({ length }, (_, i) => list[Math.floor((i + 0.5) * list.length / length)]);
    };
    const pixels = createPixels(size);
    paste(pixels, sample(source, size.height).map((row) => sample(row, size.width)), 0, 0);
    drawPixels(canvas, pixels, x, y);
    wrap(tile.detail ?? "", TILE.width).slice(0, TILE.rows).forEach((line, i) =>
      line && write(canvas, x, y + i, line, DIM)
    );
    drawItem(
      canvas,
      tile,
      isSelected,
      { x, y: y + TILE.rows, width: TILE.width, height: 1 },
      PANEL,
    );
    canvas.targets.push({ x, y, width: TILE.width, height: TILE.rows, id: tile.id });
  };
  return {
    height: Math.ceil(tiles.length / TILE_COLUMNS) * (TILE.rows + 1),
    draw: (x, y) =>
      tiles.forEach((tile, i) => {
        const [column, row] = [i % TILE_COLUMNS, Math.floor(i / TILE_COLUMNS)];
        drawTile(tile, x + column * (TILE.width + 1), y + row * (TILE.rows + 1), i === selected);
      }),
  };
}
