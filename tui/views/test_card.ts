/**
 * The test of whether a terminal shows pixel art properly: a picture with the word SIGN written
 * over it, and below that a menu that asks what the player sees.
 */
import type { MenuView } from "../../src/app/view.ts";
import { type Canvas, centred, fill, wholeOf } from "../output/canvas.ts";
import { writeCentred } from "../output/text.ts";
import { drawMenu } from "./menu/mod.ts";
import { ON_PANEL } from "./theme.ts";

const MENU_ROWS = 11;
const LARGEST_PAGE = { width: 100, height: 30 };
const SIGN = { width: 10, height: 1 };

export function drawTestCard(canvas: Canvas, menu: MenuView, rich: boolean): void {
  const page = centred(wholeOf(canvas), {
    width: Math.min(canvas.width, LARGEST_PAGE.width),
    height: Math.min(canvas.height, LARGEST_PAGE.height),
  });
  const picture = { ...page, height: page.height - MENU_ROWS };
  canvas.pictureLayer?.drawTestCard(picture);
  const sign = centred(picture, SIGN);
  fill(canvas, sign, ON_PANEL.text);
  writeCentred(canvas, sign, sign.y, "SIGN", ON_PANEL.title);
  drawMenu(canvas, menu, rich, { ...page, y: page.y + picture.height, height: MENU_ROWS });
}
