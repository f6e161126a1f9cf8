/** Any menu or dialog, as a box. */
import type { ItemView, MenuView } from "../../../src/app/view.ts";
import { clamp } from "../../../src/core/grid.ts";
import { type Canvas, centred, fill, outline, type Rect } from "../../output/canvas.ts";
import { widthOf, wrap, writeCentred } from "../../output/text.ts";
import { ON_PANEL } from "../theme.ts";
import {
  type Block,
  captionIndent,
  fieldBlock,
  fieldLabel,
  figureBlocks,
  tableBlock,
  textBlock,
} from "./block.ts";
import { columnWidths, inColumns, tableWidth } from "./columns.ts";
import { itemWidth, listBlock } from "./list.ts";
import { TILED_WIDTH, tilesBlock } from "./tiles.ts";

export { drawItem } from "./list.ts";

const WIDTH = { narrowest: 26, prose: 64, widest: 74 };
/** From the box's edge to its text. */
const PADDING = 3;
const BORDER_ROWS = 2;
/** The rows that even the longest paragraph leaves for the rest of its box. */
const KEPT_ROWS = 6;

const heightOf = (blocks: Block[]) => blocks.reduce((sum, block) => sum + block.height, 0);

/** The items, with those that are rows of a table lined up under its head. */
function linedUp({ head, items }: MenuView): { head?: string; items: ItemView[] } {
  const widths = columnWidths([head ?? [], ...items.map((item) => item.cells ?? [])]);
  return {
    head: head && inColumns(head, widths),
    items: items.map((it) => it.cells ? { ...it, label: inColumns(it.cells, widths) } : it),
  };
}

/** Wide enough for every item's detail, so that the box keeps its size as the choice moves. */
function widthFor(menu: MenuView): number {
  const { title, lines = [], table = [], figures = [], field } = menu;
  const { head = "", items } = linedUp(menu);
  const indent = captionIndent(figures);
  const prose = Math.max(
    ...[...lines, ...items.map((item) => item.detail ?? "")].map(widthOf),
    ...figures.map(({ caption }) => indent + widthOf(caption)),
  );
  const wanted = Math.max(
    widthOf(title),
    widthOf(head),
    Math.min(WIDTH.prose, prose),
    tableWidth(table),
    field ? widthOf(fieldLabel(field)) + field.length + 2 : 0,
    ...items.map(itemWidth),
  );
  return clamp(wanted, WIDTH.narrowest, WIDTH.widest);
}

/** As high as the longest detail, for the same reason. */
function detailBlock(items: ItemView[], selected: number, width: number): Block {
  const details = items.map(({ detail }) => detail ? wrap(detail, width) : []);
  const height = Math.max(0, ...details.map((rows) => rows.length));
  return { ...textBlock(details[selected] ?? [], width, ON_PANEL.dim), height };
}

/** The first `tiles` items are drawn as thumbnails. The list scrolls if `rows` are too few. */
function blocksOf(menu: MenuView, tiles: number, width: number, rows: number): Block[] {
  const { lines = [], table = [], figures = [], field, selected } = menu;
  const { head, items } = linedUp(menu);
  const listed = items.slice(tiles);
  const above = [
    ...lines.map((line) => textBlock(wrap(line, width).slice(0, rows - KEPT_ROWS), width)),
    ...figureBlocks(figures, width),
    tableBlock(table, width),
    ...field ? [fieldBlock(field, width)] : [],
    tilesBlock(items.slice(0, tiles), selected),
  ];
  const heading = textBlock(head ? [head] : [], width, ON_PANEL.dim);
  const detail = detailBlock(listed, selected - tiles, width);
  const room = rows - heightOf([...above, heading, detail]);
  const list = listBlock(
    listed,
    selected - tiles,
    width,
    Math.min(Math.max(1, room), listed.length),
  );
  const headed: Block = {
    height: heading.height + list.height,
    draw(canvas, x, y) {
      heading.draw(canvas, x, y);
      list.draw(canvas, x, y + heading.height);
    },
  };
  return [...above, headed, detail].filter((block) => block.height > 0);
}

/** Draws it in the middle of `area`, and gives its box. */
export function drawMenu(canvas: Canvas, menu: MenuView, rich: boolean, area: Rect): Rect {
  const tiles = menu.layout === "tiles" && rich ? menu.items.filter((it) => it.picture).length : 0;
  const room = Math.max(WIDTH.narrowest, area.width - 2 * PADDING);
  const width = Math.min(tiles > 0 ? TILED_WIDTH : widthFor(menu), room);
  const rows = area.height - BORDER_ROWS;
  const blocks = blocksOf(menu, tiles, width, rows);

  // Spare rows go first between the blocks, and then above and below them.
  const spare = rows - heightOf(blocks);
  const gaps = blocks.length - 1;
  const between = spare >= gaps ? 1 : 0;
  const around = spare >= gaps + 2 ? 1 : 0;
  const box = centred(area, {
    width: width + 2 * PADDING,
    height: BORDER_ROWS + heightOf(blocks) + between * gaps + 2 * around,
  });

  fill(canvas, box, ON_PANEL.text);
  outline(canvas, box, ON_PANEL.faint);
  writeCentred(canvas, box, box.y, ` ${menu.title} `, ON_PANEL.title);
  let y = box.y + 1 + around;
  for (const block of blocks) {
    block.draw(canvas, box.x + PADDING, y);
    y += block.height + between;
  }
  return box;
}
