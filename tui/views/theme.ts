/** The colours of menus and sidebars. */
import { rgbOf } from "../../assets/palette.ts";
import { standingOut, style } from "../output/canvas.ts";

/** The paper of a dialog. */
export const PANEL = 235;
/** The paper of a button that stands out. */
export const RAISED = 238;

export const INK = { text: 253, dim: 247, faint: 241, title: 220, key: 117, alert: 215 };

/** By player: the sign and the colour of the tank, on the field and in the sidebar. */
export const PLAYERS: [sign: string, colour: number][] = [["★", 220], ["☆", 77]];

export const TEXT = style(INK.text);
export const DIM = style(INK.dim);
export const FAINT = style(INK.faint);
export const TITLE = style(INK.title, undefined, true);
export const KEY = style(INK.key, undefined, true);
export const ALERT = style(INK.alert, undefined, true);
export const SELECTED = standingOut(style(16, 220));
export const NOTICE = standingOut(style(231, 61));

export const ON_PANEL = {
  text: style(INK.text, PANEL),
  dim: style(INK.dim, PANEL),
  faint: style(INK.faint, PANEL),
  key: style(INK.key, PANEL),
  title: style(INK.title, PANEL, true),
};

const SHADES = { darkest: 232, count: 10 };

/** The grey that a colour of a game fades to behind a menu. */
export function shadeOf(colour: number): number {
  const [red, green, blue] = rgbOf(colour);
  return SHADES.darkest + Math.round((red + green + blue) / (3 * 255) * SHADES.count);
}
