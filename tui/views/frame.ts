/** Draws all that the app shows. */
import type { MenuView, Picture, Scene, View } from "../../src/app/view.ts";
import type { Size } from "../../src/core/grid.ts";
import { type Abilities, isRich } from "../output/abilities.ts";
import {
  type Canvas,
  centred,
  clear,
  inkOf,
  paperOf,
  pictureNumberOf,
  style,
  wholeOf,
} from "../output/canvas.ts";
import { wrap, writeCentred } from "../output/text.ts";
import { drawGameMenu } from "./game_menu.ts";
import { drawHome, drawLogo, LOGO_ROWS } from "./home.ts";
import { drawInvitation } from "./invitation.ts";
import { drawMenu } from "./menu/mod.ts";
import { drawThumbnail, TILE } from "./menu/tiles.ts";
import { drawNotices } from "./notices.ts";
import { drawPlay } from "./play.ts";
import { drawTestCard } from "./test_card.ts";
import { ALERT, shadeOf } from "./theme.ts";

const SMALLEST: Size = { width: 80, height: 24 };
/** A menu has the logo over it only if this many rows are left after its items. */
const CROWDED_ROWS = 10;

export function isTooSmall({ width, height }: Size): boolean {
  return width < SMALLEST.width || height < SMALLEST.height;
}

/** Every scene in a view, so that their games' views can be loaded before it is drawn. */
export function scenesOf({ play, preview, menu }: View): (Scene | undefined)[] {
  return [
    play?.scene,
    preview,
    ...[...menu?.figures ?? [], ...menu?.items ?? []].map((it) => it.scene),
  ];
}

/** The message begins with the size needed, since a tiny window shows only its start. */
function drawTooSmall(canvas: Canvas): void {
  const { width, height } = canvas;
  const needed = `${SMALLEST.width}x${SMALLEST.height} needed.`;
  const lines = wrap(`${needed} This window is ${width}x${height}, so play is paused.`, width);
  const top = Math.max(0, height - lines.length >> 1);
  lines.forEach((line, i) => writeCentred(canvas, wholeOf(canvas), top + i, line, ALERT));
}

function fade({ styles, pictureLayer }: Canvas): void {
  pictureLayer?.fade();
  let [packed, faded] = [-1, -1];
  for (let i = 0; i < styles.length; i++) {
    if (pictureNumberOf(styles[i])) continue;
    if (styles[i] !== packed) {
      packed = styles[i];
      // A blank's ink must stay 0, or it would differ from other blanks and be painted again.
      faded = style(inkOf(packed) && shadeOf(inkOf(packed)), shadeOf(paperOf(packed)));
    }
    styles[i] = faded;
  }
}

/** A menu with no game behind it. A short list has the logo over it. */
function drawPage(canvas: Canvas, menu: MenuView, rich: boolean): void {
  const screen = wholeOf(canvas);
  const isList = !(menu.layout ?? menu.table ?? menu.figures ?? menu.head);
  const hasRoom = menu.items.length + CROWDED_ROWS <= screen.height;
  const above = isList && hasRoom ? LOGO_ROWS : 0;
  const box = drawMenu(canvas, menu, rich, { ...screen, y: above, height: screen.height - above });
  if (above) drawLogo(canvas, { ...screen, y: box.y - above }, rich);
}

/** A menu about one map, with that map's thumbnail over it. */
function drawMapPage(canvas: Canvas, menu: MenuView, picture: Picture): void {
  const screen = wholeOf(canvas);
  const box = drawMenu(canvas, menu, true, {
    ...screen,
    y: TILE.height,
    height: screen.height - TILE.height,
  });
  drawThumbnail(canvas, picture, { ...centred(screen, TILE), y: box.y - TILE.height });
}

export function drawFrame(canvas: Canvas, view: View, abilities: Abilities): void {
  const rich = isRich(abilities);
  const { play, menu, preview, notices } = view;
  clear(canvas);
  if (isTooSmall(canvas)) return drawTooSmall(canvas);
  if (menu?.testCard) return drawTestCard(canvas, menu, rich);

  if (play && !menu?.invitation) drawPlay(canvas, play, rich);
  if (menu) canvas.targets = [];
  if (menu?.invitation) drawInvitation(canvas, menu, menu.invitation, abilities);
  else if (menu && play) {
    if (rich) fade(canvas);
    drawMenu(canvas, menu, rich, wholeOf(canvas));
  } else if (menu?.layout === "home") drawHome(canvas, menu, preview, rich);
  else if (menu?.layout === "game") drawGameMenu(canvas, menu, rich);
  else if (menu?.picture && preview && rich) drawMapPage(canvas, menu, menu.picture);
  else if (menu) drawPage(canvas, menu, rich);
  drawNotices(canvas, notices, !menu || menu.layout === "home");
}
