/** Draws all that the app shows. */
import type { Scene, View } from "../../src/app/view.ts";
import type { Size } from "../../src/core/grid.ts";
import { type Canvas, clear, fill, wrap, writeCentred } from "../output/canvas.ts";
import { drawHome, drawLogo, LOGO_ROWS } from "./home.ts";
import { drawMenu } from "./menu.ts";
import { drawPlay } from "./play.ts";
import { ALERT, NOTICE } from "./theme.ts";

const SMALLEST: Size = { width: 80, height: 24 };
const NOTICE_ROWS = 4;
/** The rows that a menu needs, besides its items, to have the logo over it. */
const CROWDED_ROWS = 10;

export function isTooSmall({ width, height }: Size): boolean {
  return width < SMALLEST.width || height < SMALLEST.height;
}

/** Every scene in a view, so that their games' views can be loaded before it is drawn. */
export function scenesOf({ play, preview, menu }: View): (Scene | undefined)[] {
  return [play?.scene, preview, ...menu?.figures?.map((figure) => figure.scene) ?? []];
}

export function drawFrame(
  canvas: Canvas,
  { play, menu, preview, notices }: View,
  rich: boolean,
): void {
  const { width, height } = clear(canvas);
  const screen = { x: 0, y: 0, width, height };
  if (isTooSmall(canvas)) {
    const needed = `${SMALLEST.width}x${SMALLEST.height}`;
    const lines = wrap(
      `${needed} needed. This window is ${width}x${height}, so play is paused.`,
      width,
    );
    const top = Math.max(0, height - lines.length >> 1);
    return lines.forEach((line, index) => writeCentred(canvas, screen, top + index, line, ALERT));
  }

  if (play) drawPlay(canvas, play, rich);
  if (menu) {
    canvas.targets = [];
    if (menu.layout === "home") drawHome(canvas, menu, preview, rich);
    else {
      const isList = !(menu.layout ?? menu.table ?? menu.figures ?? menu.head);
      const above = !play && isList && menu.items.length + CROWDED_ROWS <= height
        ? LOGO_ROWS + 1
        : 0;
      const box = drawMenu(canvas, menu, rich, { ...screen, y: above, height: height - above });
      if (above) drawLogo(canvas, { ...screen, y: box.y - above }, rich);
    }
  }

  const lines = notices.flatMap((notice) => wrap(notice, width - 2)).slice(-NOTICE_ROWS);
  fill(canvas, { ...screen, y: height - lines.length, height: lines.length }, NOTICE);
  lines.forEach((line, index) =>
    writeCentred(canvas, screen, height - lines.length + index, line, NOTICE)
  );
}
