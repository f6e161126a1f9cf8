/** Any menu or dialog, as a box. */
import type { ItemView, MenuView } from "../../../src/app/view.ts";
import { clamp, type Size } from "../../../src/core/grid.ts";
import { type Canvas, centred, fill, outline, type Rect } from "../../output/canvas.ts";
import { widthOf, wrap, writeCentred } from "../../output/text.ts";
import { ON_PANEL } from "../theme.ts";
import {
  type Block,
  captionIndent,
  figureBlocks,
  illustrationBlock,
  tableBlock,
  textBlock,
  textInputBlock,
  textInputLabel,
} from "./block.ts";
import { CALENDAR_WIDTH, calendarBlock } from "./calendar.ts";
import { columnWidths, inColumns, tableWidth } from "./columns.ts";
import { itemWidth, listBlock } from "./list.ts";
import { TILED_WIDTH, tilesBlock } from "./tiles.ts";

export { drawItem } from "./list.ts";

const WIDTH = { narrowest: 26, prose: 64, widest: 74 };
/** From the box's edge to its text. */
const PADDING = 3;
/** In a window this large the games are in sprites, so their legends are too. */
const SPRITES_FROM = { width: 120, height: 40 };
const BORDER_ROWS = 2;
/** A long paragraph is cut short so as to leave this many rows for the rest of the box. */
const KEPT_ROWS = 6;
/** The most rows for an item's detail. A 24-row window has no more under two rows of thumbnails. */
const DETAIL_ROWS = 2;

const heightOf = (blocks: Block[]) => blocks.reduce((sum, block) => sum + block.height, 0);

/** The lines of the list. Rows of a table are lined up, with its head over the first of them. */
function listOf({ head, items }: MenuView): ItemView[] {
  const widths = columnWidths([head ?? [], ...items.map((item) => item.cells ?? [])]);
  const list = items.map((it) => it.cells ? { ...it, label: inColumns(it.cells, widths) } : it);
  const first = items.findIndex((item) => item.cells);
  if (!head || first < 0) return list;
  return list.toSpliced(first, 0, { id: "", label: inColumns(head, widths), disabled: true });
}

/** A result's scores are the last row of its table, each under its player's column. */
function tableOf({ table = [], scores }: MenuView): string[][] {
  return scores ? [...table, ["Score", ...scores.map(([, value]) => value)]] : table;
}

/** Wide enough for every item's detail, so that the box keeps its size as the choice moves. */
function widthFor(menu: MenuView, sprites: boolean): number {
  const { title, lines = [], figures = [], textInput } = menu;
  const items = listOf(menu);
  const indent = captionIndent(figures, sprites);
  const prose = Math.max(
    ...[...lines, ...items.map((item) => item.detail ?? "")].map(widthOf),
    ...figures.map(({ caption }) => indent + widthOf(caption)),
  );
  const wanted = Math.max(
    widthOf(title),
    Math.min(WIDTH.prose, prose),
    tableWidth(tableOf(menu)),
    menu.layout === "calendar" ? CALENDAR_WIDTH : 0,
    textInput ? widthOf(textInputLabel(textInput)) + textInput.length + 2 : 0,
    ...items.map(itemWidth),
  );
  return clamp(wanted, WIDTH.narrowest, WIDTH.widest);
}

/** As high as the longest detail, so that the box keeps its size as the choice moves. */
function detailBlock(items: ItemView[], selected: number, width: number): Block {
  const details = items.map(({ detail }) => detail ? wrap(detail, width, DETAIL_ROWS) : []);
  const height = Math.max(0, ...details.map((rows) => rows.length));
  return { ...textBlock(details[selected] ?? [], width, ON_PANEL.dim), height };
}

/** How a menu is drawn. */
interface Plan extends Size {
  /** How many of the first items are thumbnails. */
  tiles: number;
  /** Whether its figures are in sprites. */
  sprites: boolean;
  /** Whether the terminal shows pixel art, which an illustration needs. */
  pictured: boolean;
}

function planFor(menu: MenuView, rich: boolean, area: Size, pictured: boolean): Plan {
  const tiles = menu.layout === "tiles" && rich ? menu.items.filter((it) => it.picture).length : 0;
  const sprites = rich && area.width >= SPRITES_FROM.width && area.height >= SPRITES_FROM.height;
  const room = Math.max(WIDTH.narrowest, area.width - 2 * PADDING);
  const width = Math.min(tiles > 0 ? TILED_WIDTH : widthFor(menu, sprites), room);
  return { tiles, sprites, pictured, width, height: area.height - BORDER_ROWS };
}

/** The list takes the rows that the rest leave, and scrolls if they are too few. */
function blocksOf(menu: MenuView, { tiles, sprites, pictured, width, height }: Plan): Block[] {
  const { lines = [], figures = [], textInput, items } = menu;
  const days = items.filter((item) => item.weekday !== undefined);
  const above = [
    ...lines.map((line) => textBlock(wrap(line, width, height - KEPT_ROWS), width)),
    ...menu.illustration && pictured ? [illustrationBlock(menu.illustration, width)] : [],
    ...figureBlocks(figures, width, sprites),
    tableBlock(tableOf(menu), width),
    ...textInput ? [textInputBlock(textInput, width)] : [],
    tilesBlock(items.slice(0, tiles), menu.selected),
    calendarBlock(days, menu.head ?? [], items[menu.selected]),
  ];
  const detail = detailBlock(items, menu.selected, width);
  const room = Math.max(1, height - heightOf([...above, detail]));
  const list = listOf(menu).slice(tiles + days.length);
  const selected = list.findIndex((item) => item.id === items[menu.selected]?.id);
  const rows = Math.min(list.length, room);
  return [...above, listBlock(list, selected, width, rows), detail].filter((it) => it.height > 0);
}

/** Draws the menu in the middle of `area`, and returns the box that it took. */
export function drawMenu(canvas: Canvas, menu: MenuView, rich: boolean, area: Rect): Rect {
  const plan = planFor(menu, rich, area, Boolean(canvas.pictureLayer));
  const blocks = blocksOf(menu, plan);

  // Spare rows go first between the blocks, and then above and below them.
  const spare = plan.height - heightOf(blocks);
  const gaps = blocks.length - 1;
  const between = spare >= gaps ? 1 : 0;
  const around = spare >= gaps + 2 ? 1 : 0;
  const box = centred(area, {
    width: plan.width + 2 * PADDING,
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
