/** The colours of menus and sidebars. */
import { style } from "../output/canvas.ts";

/** The paper of a dialog. */
export const PANEL = 235;

export const INK = { text: 253, dim: 246, faint: 240, title: 220, key: 117, alert: 215 };

export const TEXT = style(INK.text);
export const DIM = style(INK.dim);
export const FAINT = style(INK.faint);
export const TITLE = style(INK.title, undefined, true);
export const KEY = style(INK.key, undefined, true);
export const ALERT = style(INK.alert, undefined, true);
export const SELECTED = style(16, 220);
export const NOTICE = style(231, 24);
