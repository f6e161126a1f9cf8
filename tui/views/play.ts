/** A game's screen: its field, with a sidebar beside it and its messages and commands beneath. */
import type { PlayView } from "../../src/app/view.ts";
import { clamp } from "../../src/core/grid.ts";
import { type Canvas, centred, outline, wrap, write, writeCentred } from "../output/canvas.ts";
import { buttonsOf, drawButtons, flow } from "./buttons.ts";
import { drawMenu } from "./menu.ts";
import { drawSidebar } from "./sidebar.ts";
import { viewOf } from "./table.ts";
import { ALERT, DIM, FAINT } from "./theme.ts";

const SIDEBAR = { narrowest: 17, usual: 26, widest: 30, rows: 19 };
const GAP = 1;
/** Two for the message and two for the commands. Fixed, so that the field never jumps. */
const FOOTER_ROWS = 4;
const NARROWEST_FOOTER = 78;
const LOG_ROWS = 12;

export function drawPlay(canvas: Canvas, play: PlayView, canBeRich: boolean): void {
  const { scene } = play;
  const view = viewOf(scene);
  if (view.layOut) return view.layOut(canvas, play, canBeRich);

  const edge = view.framed ? 1 : 0;
  const roomBeside = (sidebar: number) => canvas.width - sidebar - GAP - 2 * edge;
  const rows = canvas.height - FOOTER_ROWS - 2 * edge;
  const large = view.measure(scene, true);
  const rich = canBeRich && large.width <= roomBeside(SIDEBAR.narrowest) && large.height <= rows;
  const whole = view.measure(scene, rich);
  const width = Math.min(whole.width, roomBeside(rich ? SIDEBAR.narrowest : SIDEBAR.usual) & ~1);
  const height = Math.min(whole.height, rows);

  const outer = { width: width + 2 * edge, height: Math.max(height + 2 * edge, SIDEBAR.rows) };
  const spare = canvas.width - outer.width - GAP;
  const gap = spare > SIDEBAR.widest ? GAP + 1 : GAP;
  const sidebar = clamp(spare - 1, SIDEBAR.narrowest, SIDEBAR.widest);
  const block = centred({ ...canvas, x: 0, y: 0 }, {
    width: outer.width + gap + sidebar,
    height: outer.height + FOOTER_ROWS + (play.log ? LOG_ROWS : 0),
  });
  const field = centred({ ...block, ...outer }, { width, height });
  if (view.framed) {
    outline(
      canvas,
      { x: field.x - 1, y: field.y - 1, width: width + 2, height: height + 2 },
      FAINT,
    );
  }
  view.draw(canvas, scene, field, rich);
  drawSidebar(canvas, play, {
    x: block.x + outer.width + gap,
    y: block.y,
    width: sidebar,
    height: outer.height,
  });
  if (play.card) {
    drawMenu(canvas, { ...play.card, items: [], selected: 0 }, rich, { ...block, ...outer });
  }

  const footer = centred({ ...canvas, x: 0, y: 0 }, {
    width: Math.max(block.width, NARROWEST_FOOTER),
    height: 0,
  });
  const messageRows = play.log ? 1 : 2;
  let y = block.y + outer.height;
  wrap(play.message ?? "", footer.width).slice(0, messageRows)
    .forEach((line, index) => writeCentred(canvas, footer, y + index, line, ALERT));
  const buttons = flow(buttonsOf(play), footer.width);
  drawButtons(canvas, buttons, { ...footer, y: y += messageRows });
  y += buttons.length;
  if (y >= canvas.height) return;
  for (const line of play.log?.slice(y - canvas.height) ?? []) {
    write(canvas, footer.x, y++, line, DIM);
  }
}
