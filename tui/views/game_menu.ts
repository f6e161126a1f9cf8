/** A game's own menu: its name, a row of large choices with pictures, and smaller items below. */
import { headline } from "../../assets/font.ts";
import { type Band, bandOf, rowsOf } from "../../src/app/menus/rows.ts";
import type { ItemView, MenuView } from "../../src/app/view.ts";
import { type Canvas, centred, fill, type Rect, style, wholeOf } from "../output/canvas.ts";
import { drawPicture, drawSprite } from "../output/pixels.ts";
import { wrap, writeCentred } from "../output/text.ts";
import { drawItem } from "./menu/mod.ts";
import { DIM, INK, PANEL, RAISED, SELECTED, TEXT, TITLE } from "./theme.ts";

/** In cells: a large choice's picture, and the rows of its label. */
const PICTURE = { width: 16, height: 8 };
const LABEL_ROWS = 2;
/** The columns of one item, where the window has room for them. */
const WIDTHS: Record<Band, number> = { banner: 40, large: 22, setting: 40, quiet: 24 };
const QUIET_COLUMNS = 3;
/** The name takes this many rows in large letters, with a clear one below it. */
const HEADLINE_ROWS = 5;
/** The blurb, a clear row below it, and the detail with a clear row above it. */
const TEXT_ROWS = 4;

/** The arrow marks it as selected even where there is no colour. */
function drawLarge(canvas: Canvas, item: ItemView, selected: boolean, area: Rect): void {
  const lines = wrap(selected ? `▸ ${item.label}` : item.label, area.width, LABEL_ROWS);
  const label = { ...area, y: area.y + area.height - lines.length, height: lines.length };
  const ink = selected ? SELECTED : style(INK.text, RAISED, true);
  // Five pictures fill 80 columns. Each then loses its outer columns, or they would run together.
  const trim = area.width < PICTURE.width ? 1 : 0;
  const frame = { ...centred(area, { ...PICTURE, width: PICTURE.width - 2 * trim }), y: area.y };
  if (area.height > LABEL_ROWS && canvas.pictureLayer) {
    canvas.pictureLayer.drawPicture(item.picture!, frame);
  } else if (area.height > LABEL_ROWS) {
    const picture = item.picture!.map((row) => row.slice(trim, row.length - trim));
    drawPicture(canvas, picture, frame.x, frame.y);
  }
  fill(canvas, label, ink);
  lines.forEach((line, i) => writeCentred(canvas, label, label.y + i, line, ink));
  canvas.targets.push({ ...area, id: item.id });
}

function drawRow(canvas: Canvas, row: ItemView[], selected: ItemView, y: number, height: number) {
  const band = bandOf(row[0]);
  const columns = band === "quiet" ? QUIET_COLUMNS : row.length;
  const pitch = Math.min(WIDTHS[band], Math.floor(canvas.width / columns));
  const left = canvas.width - pitch * columns >> 1;
  row.forEach((item, column) => {
    const area = { x: left + column * pitch, y, width: pitch - 1, height };
    if (band === "large") drawLarge(canvas, item, item === selected, area);
    else drawItem(canvas, item, item === selected, area, band === "quiet" ? PANEL : RAISED);
  });
}

/** In a short window the large title is given up first, then the gaps, and last the pictures. */
export function drawGameMenu(canvas: Canvas, menu: MenuView, rich: boolean): void {
  const { title, lines = [], items } = menu;
  const screen = wholeOf(canvas);
  const rows = rowsOf(items, menu.layout);
  const bands = rows.map((row) => bandOf(row[0]));
  const largeRows = bands.filter((band) => band === "large").length;
  const name = headline(title);

  let spare = canvas.height - 1 - TEXT_ROWS - rows.length - largeRows * (LABEL_ROWS - 1);
  function spend(wanted: number): boolean {
    const canAfford = wanted <= spare;
    if (canAfford) spare -= wanted;
    return canAfford;
  }
  const hasPictures = rich && spend(largeRows * PICTURE.height);
  const gap = spend(new Set(bands).size - 1) ? 1 : 0;
  const hasHeadline = rich && name[0].length <= canvas.width && spend(HEADLINE_ROWS - 1);

  let y = spare >> 1;
  if (hasHeadline) drawSprite(canvas, name, canvas.width - name[0].length >> 1, y);
  else writeCentred(canvas, screen, y, title, TITLE);
  y += hasHeadline ? HEADLINE_ROWS : 1;
  writeCentred(canvas, screen, y++, lines.join(" "), TEXT);
  rows.forEach((row, index) => {
    if (bands[index] !== bands[index - 1]) y += index === 0 ? 1 : gap;
    const height = bands[index] === "large" ? LABEL_ROWS + (hasPictures ? PICTURE.height : 0) : 1;
    drawRow(canvas, row, items[menu.selected], y, height);
    y += height;
  });
  writeCentred(canvas, screen, y + 1, items[menu.selected].detail ?? "", DIM);
}
