/** The first screen: the logo, the menu, and a game playing itself. */
import { LOGO } from "../../assets/logo.ts";
import type { MenuView, Scene } from "../../src/app/view.ts";
import {
  BACKGROUND,
  type Canvas,
  centred,
  outline,
  type Rect,
  writeCentred,
} from "../output/canvas.ts";
import { createPixels, drawPixels, pasteSprite } from "../output/pixels.ts";
import { drawItem } from "./menu.ts";
import { viewOf } from "./table.ts";
import { DIM, FAINT, TITLE } from "./theme.ts";

export const LOGO_ROWS = LOGO.length / 2;
const MENU_WIDTH = 17;
const PAGE = { width: 80, height: 24 };

export function drawLogo(canvas: Canvas, area: Rect, rich: boolean): void {
  if (!rich) return writeCentred(canvas, area, area.y + 1, "T R I C A D E", TITLE);
  const pixels = createPixels({ width: LOGO[0].length, height: LOGO.length });
  pasteSprite(pixels, LOGO, 0, 0);
  drawPixels(canvas, pixels, centred(area, pixels).x, area.y);
}

export function drawHome(
  canvas: Canvas,
  menu: MenuView,
  preview: Scene | undefined,
  rich: boolean,
): void {
  const page = centred({ ...canvas, x: 0, y: 0 }, PAGE);
  const airy = canvas.height > PAGE.height + 2 ? 1 : 0;
  drawLogo(canvas, { ...page, y: page.y - airy }, rich);
  const body = { ...page, y: page.y + LOGO_ROWS, height: page.height - LOGO_ROWS - 1 };

  const list = centred({ ...body, width: MENU_WIDTH }, {
    width: MENU_WIDTH,
    height: 2 * menu.items.length - 1,
  });
  menu.items.forEach((item, index) => {
    const at = { ...list, y: list.y + 2 * index, height: 1 };
    drawItem(canvas, item, index === menu.selected, at, BACKGROUND);
  });
  const detail = menu.items[menu.selected].detail ?? "↑ ↓ choose, Enter opens";
  writeCentred(canvas, page, page.y + page.height - 1 + airy, detail, DIM);
  if (!preview) return;

  const view = viewOf(preview);
  const stage = { ...body, x: body.x + MENU_WIDTH + 1, width: body.width - MENU_WIDTH - 1 };
  const edge = view.framed ? 2 : 0;
  const whole = view.measure(preview, false);
  const size = {
    width: Math.min(whole.width, stage.width - edge),
    height: Math.min(whole.height, stage.height - edge),
  };
  const field = centred(stage, size);
  if (edge) {
    outline(canvas, {
      x: field.x - 1,
      y: field.y - 1,
      width: size.width + 2,
      height: size.height + 2,
    }, FAINT);
  }
  view.draw(canvas, preview, field, false);
}
