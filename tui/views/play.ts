/** A game's screen: its field, with a sidebar beside it and its messages and commands beneath. */
import type { PlayView } from "../../src/app/view.ts";
import { clamp } from "../../src/core/grid.ts";
import { type Canvas, centred, grown, outline, type Rect, wholeOf } from "../output/canvas.ts";
import { wrap, write, writeCentred } from "../output/text.ts";
import { buttonsOf, drawButtons, flowEvenly } from "./buttons.ts";
import { drawMenu } from "./menu/mod.ts";
import { drawSidebar } from "./sidebar.ts";
import { drawScene, viewOf } from "./scenes.ts";
import { ALERT, DIM, FAINT } from "./theme.ts";
import { drawTimeBar } from "./time_bar.ts";

const SIDEBAR = { narrowest: 17, usual: 26, widest: 30, rows: 19 };
const GAP = 1;
/** The least width kept for the field, so that a result shown over it never covers the sidebar. */
const CARD_WIDTH = 38;
const MESSAGE_ROWS = 2;
/** The message and two rows of commands. It is fixed, so that the field never jumps. */
const FOOTER_ROWS = MESSAGE_ROWS + 2;
const NARROWEST_FOOTER = 78;
const LOG_ROWS = 12;

interface Layout {
  rich: boolean;
  field: Rect;
  sidebar: Rect;
  /** The field and the sidebar together. */
  body: Rect;
}

/**
 * Places the field and the sidebar. Pixel art is scaled to the space. Otherwise the field is in
 * sprites if all of it fits, or else in compact characters, which scroll if need be.
 */
function layoutOf(canvas: Canvas, { scene, log, trays }: PlayView, canBeRich: boolean): Layout {
  const view = viewOf(scene);
  const frame = view.framed ? 2 : 0;
  const roomBeside = (sidebar: number) => canvas.width - sidebar - GAP - frame;
  const rows = canvas.height - FOOTER_ROWS - frame;
  const large = view.measure(scene, true);
  // Trays need two columns, or their last tools are lost below the screen.
  const leastSidebar = trays ? SIDEBAR.usual : SIDEBAR.narrowest;
  const rich = canBeRich && large.width <= roomBeside(leastSidebar) && large.height <= rows;
  const whole = view.measure(scene, rich);
  const wholeCells = 2 * Math.floor(roomBeside(SIDEBAR.usual) / 2);
  const room = {
    width: roomBeside(SIDEBAR.usual),
    height: log ? Math.max(rows - LOG_ROWS, SIDEBAR.rows - frame) : rows,
  };
  const { width, height } = canvas.pictureLayer?.measure(scene, room) ?? {
    width: rich ? whole.width : Math.min(whole.width, wholeCells),
    height: Math.min(whole.height, rows),
  };

  const outer = {
    width: Math.max(width + frame, CARD_WIDTH),
    height: Math.max(height + frame, SIDEBAR.rows),
  };
  const spare = canvas.width - outer.width - GAP;
  const gap = spare > SIDEBAR.widest ? GAP + 1 : GAP;
  const sidebar = clamp(spare - 1, leastSidebar, SIDEBAR.widest);
  const block = centred(wholeOf(canvas), {
    width: outer.width + gap + sidebar,
    height: outer.height + FOOTER_ROWS + (log ? LOG_ROWS : 0),
  });
  const body = { ...block, height: outer.height };
  return {
    rich,
    body,
    field: centred({ ...body, width: outer.width }, { width, height }),
    sidebar: { ...body, x: body.x + outer.width + gap, width: sidebar },
  };
}

/** A readout and a prompt follow the message, which makes way for them if there is too little room. */
function messageLines(
  { message, readout, prompt }: PlayView,
  width: number,
  rows: number,
): string[] {
  const asked = [readout?.text, prompt && `${prompt.label} ${prompt.text}_`].filter(Boolean);
  const whole = [message, ...asked].join(" ").trim();
  const fits = asked.length === 0 || wrap(whole, width, rows + 1).length <= rows;
  return wrap(fits ? whole : asked.join(" "), width, rows);
}

/** With a time bar or the debug log, the message has one row. The log fills the rows below. */
function drawFooter(canvas: Canvas, play: PlayView, body: Rect): void {
  const width = Math.max(body.width, NARROWEST_FOOTER);
  const x = canvas.width - width >> 1;
  let y = body.y + body.height;
  // A time bar with a graph needs more than one row, so the sidebar draws it instead.
  const timeBar = play.timeBar?.graph ? undefined : play.timeBar;
  if (timeBar) drawTimeBar(canvas, timeBar, { x, y: y++, width });
  const messageRows = play.log || timeBar ? 1 : MESSAGE_ROWS;
  messageLines(play, width, messageRows)
    .forEach((line, i) => writeCentred(canvas, { x, width }, y + i, line, ALERT));
  y += messageRows;
  const buttons = flowEvenly(buttonsOf(play), width);
  drawButtons(canvas, buttons, { x, y, width });
  y += buttons.length;
  if (!play.log || y >= canvas.height) return;
  play.log.slice(y - canvas.height).forEach((line, i) => write(canvas, x, y + i, line, DIM));
}

export function drawPlay(canvas: Canvas, play: PlayView, canBeRich: boolean): void {
  const view = viewOf(play.scene);
  if (view.layOut) return view.layOut(canvas, play, canBeRich);

  const { rich, field, sidebar, body } = layoutOf(canvas, play, canBeRich);
  if (view.framed) outline(canvas, grown(field, 1), FAINT);
  drawScene(canvas, play.scene, field, rich);
  drawSidebar(canvas, play, sidebar, canBeRich);
  if (play.card) {
    const overField = { ...body, width: sidebar.x - body.x - GAP };
    drawMenu(canvas, { ...play.card, items: [], selected: 0 }, rich, overField);
  }
  drawFooter(canvas, play, body);
}
