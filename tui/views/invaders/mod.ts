/** Invaders' screen: a status line, the field, and one row of commands. */
import type { InvadersScene } from "../../../src/app/invaders/presenter.ts";
import type { PlayView } from "../../../src/app/view.ts";
import type { Size } from "../../../src/core/grid.ts";
import { type Canvas, centred, grown, type Rect, wholeOf } from "../../output/canvas.ts";
import { widthOf, write, writeCentred } from "../../output/text.ts";
import { buttonsOf, drawButtons, flow } from "../buttons.ts";
import type { SceneView } from "../scene_view.ts";
import { TEXT } from "../theme.ts";
import { drawTimeBar } from "../time_bar.ts";
import { type Art, BLOCKS, LESS_SQUEEZED, LETTERED, SQUEEZED } from "./art.ts";
import { bold, COLOURS, drawBanner, drawField } from "./field.ts";

/** The status line and the commands. */
const TEXT_ROWS = 2;
/** The status line needs this many columns, even over a narrower picture. */
const NARROWEST = 62;
/** How far down the field a message is: under the aliens' first rows, and over the bunkers. */
const MESSAGE_DEPTH = 0.6;
/** The rows at the bottom that the debug overlay leaves to the ship. */
const SHIP_ROWS = 3;

function sizeOf({ field }: InvadersScene, { squeeze }: Art): Size {
  return { width: field.width + 2, height: Math.ceil(field.height / squeeze) + 2 };
}

/** The first figure goes on the left, the second in the middle, and any others on the right. */
function drawStatus(canvas: Canvas, { stats }: PlayView, { x, y, width }: Rect): void {
  const [first, ...others] = stats.map(([label, value]) => `${label}: ${value}`);
  const middle = others.length > 1 ? others.shift()! : "";
  const right = others.join("  ");
  write(canvas, x, y, first, bold(COLOURS.status));
  // The middle figure moves left if the figures on the right would overlap it.
  const indent = Math.min(width - widthOf(middle) >> 1, width - widthOf(`${middle}  ${right}`));
  write(canvas, x + indent, y, middle, bold(COLOURS.status));
  write(canvas, x + width - widthOf(right), y, right, bold(COLOURS.status));
}

function drawOverlays(
  canvas: Canvas,
  play: PlayView & { scene: InvadersScene },
  inner: Rect,
): void {
  const { message, log = [], scene } = play;
  // While a replay or a rewind runs, its message is on the top border, where it hides nothing.
  const isOnBorder = play.timeBar || play.rewind?.on;
  if (message && (isOnBorder || !scene.banner)) {
    const y = inner.y + (isOnBorder ? -1 : Math.floor(MESSAGE_DEPTH * inner.height));
    writeCentred(canvas, inner, y, ` ${message} `, bold(COLOURS.words));
  }
  const top = inner.y + inner.height - SHIP_ROWS - log.length;
  log.forEach((line, i) => write(canvas, inner.x + 1, top + i, line, TEXT, inner.width - 2));
}

export const view: SceneView<InvadersScene> = {
  measure: (scene, rich) => sizeOf(scene, rich ? BLOCKS : SQUEEZED),
  draw: (canvas, scene, area, rich) => drawField(canvas, scene, area, rich ? BLOCKS : SQUEEZED),
  layOut(canvas, play, rich) {
    const { scene } = play;
    const rows = canvas.height - TEXT_ROWS;
    const tall = rich ? BLOCKS : LETTERED;
    const fits = (it: Art) => sizeOf(scene, it).height <= rows && scene.rowPitch % it.squeeze === 0;
    const art = [tall, LESS_SQUEEZED].find(fits) ?? SQUEEZED;
    const whole = canvas.pictureLayer?.measure(scene, { width: canvas.width, height: rows }) ??
      sizeOf(scene, art);
    const block = centred(wholeOf(canvas), {
      width: Math.min(whole.width, canvas.width),
      height: Math.min(whole.height, rows) + TEXT_ROWS,
    });
    const field = { ...block, y: block.y + 1, height: block.height - TEXT_ROWS };
    const line = centred(wholeOf(canvas), { width: Math.max(block.width, NARROWEST), height: 1 });
    drawStatus(canvas, play, { ...line, y: block.y });
    if (canvas.pictureLayer?.drawScene(scene, field)) drawBanner(canvas, scene, grown(field, -1));
    else drawField(canvas, scene, field, art);
    drawOverlays(canvas, play, grown(field, -1));
    // At 80×24 no row is spare, so the time bar has the place of the field's bottom border.
    if (play.timeBar) {
      drawTimeBar(canvas, play.timeBar, { ...field, y: field.y + field.height - 1 });
    }

    const keys = scene.banner ? [] : (play.keys ?? []).map(([hint, label]) => ({ hint, label }));
    const buttons = flow([...keys, ...buttonsOf(play)], canvas.width).slice(0, 1);
    drawButtons(canvas, buttons, { x: 0, y: field.y + field.height, width: canvas.width });
  },
};
