/** A host's link and its QR code, with the menu beside them. */
import type { Invitation, MenuView, Picture } from "../../src/app/view.ts";
import type { Size } from "../../src/core/grid.ts";
import { type Abilities, isRich } from "../output/abilities.ts";
import { type Canvas, centred, wholeOf } from "../output/canvas.ts";
import { drawPicture } from "../output/pixels.ts";
import { widthOf, wrap, write } from "../output/text.ts";
import { drawMenu } from "./menu/mod.ts";
import { KEY } from "./theme.ts";

const GAP = 1;
const MENU_WIDTH = { narrowest: 34, widest: 50 };
/** The rows that the menu is given, where the window has them. */
const MENU_ROWS = 22;

function sizeOf(picture: Picture): Size {
  return { width: picture.length, height: Math.ceil(picture.length / 2) };
}

/**
 * The sizes at which the QR code can be drawn, the best first. At double size each module is two
 * blank cells, which scans in any font. Half blocks may not.
 */
function sizesOf(code: Picture, { colours, ascii }: Abilities): Picture[] {
  const twice = <T>(list: readonly T[]) => list.flatMap((it) => [it, it]);
  return colours === 0 ? [] : [twice(code.map(twice)), ...ascii ? [] : [code]];
}

/** Nothing is drawn beside the link, so that selecting it with the mouse copies nothing else. */
export function drawInvitation(
  canvas: Canvas,
  menu: MenuView,
  { link, code }: Invitation,
  abilities: Abilities,
): void {
  const rows = wrap(link, canvas.width);
  const above = rows.length + GAP;
  const needs = (picture: Picture) => ({
    width: sizeOf(picture).width + GAP + MENU_WIDTH.narrowest,
    height: sizeOf(picture).height + above,
  });
  const sizes = sizesOf(code, abilities);
  const shown = sizes.find((it) =>
    needs(it).width <= canvas.width && needs(it).height <= canvas.height
  );
  const size = shown ? sizeOf(shown) : { width: 0, height: 0 };
  const width = shown ? Math.min(canvas.width, size.width + GAP + MENU_WIDTH.widest) : canvas.width;
  const height = Math.min(canvas.height - above, Math.max(MENU_ROWS, size.height));
  const block = centred(wholeOf(canvas), { width, height: height + above });

  const line = centred(wholeOf(canvas), { width: widthOf(rows[0]), height: 1 });
  rows.forEach((row, i) => write(canvas, line.x, block.y + i, row, KEY));
  if (shown) drawPicture(canvas, shown, block.x, block.y + above + (height - size.height >> 1));

  const better = sizes[shown ? sizes.indexOf(shown) - 1 : sizes.length - 1];
  const window = better && `${needs(better).width}x${needs(better).height}`;
  const advice = shown
    ? `If it won't scan, make the window ${window}.`
    : `A window of ${window} shows a QR code.`;
  const left = shown ? size.width + GAP : 0;
  const area = { x: block.x + left, y: block.y + above, width: width - left, height };
  drawMenu(
    canvas,
    { ...menu, lines: [...menu.lines ?? [], ...better ? [advice] : []] },
    isRich(abilities),
    area,
  );
}
