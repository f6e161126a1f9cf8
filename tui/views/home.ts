/** The first screen: the logo, the menu, and a game playing itself. */
import { BACKGROUND } from "../../assets/palette.ts";
import { LOGO } from "../../assets/logo.ts";
import { pictureOf } from "../../src/app/picture.ts";
import type { MenuView, Scene } from "../../src/app/view.ts";
import type { Size } from "../../src/core/grid.ts";
import { type Canvas, centred, grown, outline, type Rect, wholeOf } from "../output/canvas.ts";
import { drawSprite } from "../output/pixels.ts";
import { write, writeCentred } from "../output/text.ts";
import { drawItem } from "./menu/mod.ts";
import { drawScene, viewOf } from "./scenes.ts";
import { DIM, FAINT, TITLE } from "./theme.ts";

/** The logo's height, with half a row clear above it and below. */
export const LOGO_ROWS = LOGO.length / 2 + 1;
const LOWERED_LOGO = [".".repeat(LOGO[0].length), ...LOGO];
const LOGO_PICTURE = pictureOf(LOGO);
const MENU_WIDTH = 17;
/** The page's largest size, with a compact preview and with one in sprites. */
const PAGES = { compact: { width: 86, height: 27 }, rich: { width: 124, height: 46 } };

const fits = (inner: Size, outer: Size) =>
  inner.width <= outer.width && inner.height <= outer.height;

const within = (size: Size, most: Size) => ({
  width: Math.min(size.width, most.width),
  height: Math.min(size.height, most.height),
});

export function drawLogo(canvas: Canvas, area: Rect, rich: boolean): void {
  if (!rich) return writeCentred(canvas, area, area.y + 1, "T R I C A D E", TITLE);
  const width = LOGO[0].length;
  const x = area.x + (area.width - width >> 1);
  const place = { x, y: area.y, width, height: LOGO_ROWS };
  if (canvas.pictureLayer) canvas.pictureLayer.drawPicture(LOGO_PICTURE, place);
  else drawSprite(canvas, LOWERED_LOGO, x, area.y);
}

function drawPreview(canvas: Canvas, scene: Scene, area: Rect, rich: boolean): void {
  const view = viewOf(scene);
  const room = view.framed ? grown(area, -1) : area;
  const size = canvas.pictureLayer?.measure(scene, room) ?? within(view.measure(scene, rich), room);
  const field = centred(room, size);
  if (view.framed) outline(canvas, grown(field, 1), FAINT);
  drawScene(canvas, scene, field, rich);
}

/** Today's items stand close under their heading. The rest have a clear row each, if there is room. */
function drawList(canvas: Canvas, { today = "", items, selected }: MenuView, column: Rect): void {
  const todayCount = items.filter((item) => item.isToday).length;
  const others = items.length - todayCount;
  const pitch = 1 + todayCount + 2 * others <= column.height ? 2 : 1;
  const rowOf = (i: number) => i < todayCount ? 1 + i : 2 + todayCount + pitch * (i - todayCount);
  const list = centred(column, { width: column.width, height: rowOf(items.length - 1) + 1 });
  write(canvas, list.x, list.y, today, TITLE);
  items.forEach((item, i) =>
    drawItem(canvas, item, i === selected, { ...list, y: list.y + rowOf(i) }, BACKGROUND)
  );
}

export function drawHome(
  canvas: Canvas,
  menu: MenuView,
  preview: Scene | undefined,
  rich: boolean,
): void {
  const large = rich && fits(PAGES.rich, canvas);
  const most = large || canvas.pictureLayer ? PAGES.rich : PAGES.compact;
  const page = centred(wholeOf(canvas), within(most, canvas));
  const body = { ...page, y: page.y + LOGO_ROWS, height: page.height - LOGO_ROWS - 1 };
  drawLogo(canvas, page, rich);

  drawList(canvas, menu, { ...body, width: MENU_WIDTH });
  const detail = menu.items[menu.selected].detail ?? "↑ ↓ choose, Enter opens";
  writeCentred(canvas, page, body.y + body.height, detail, DIM);

  const beside = { ...body, x: body.x + MENU_WIDTH + 1, width: body.width - MENU_WIDTH - 1 };
  if (preview) drawPreview(canvas, preview, beside, large);
}
