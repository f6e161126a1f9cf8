// deno-lint-ignore-file no-control-regex
/** Asks the terminal its name and what pictures it can show, and reads its answers. */
import type { Size } from "../../src/core/grid.ts";
import { escapes, moveTo } from "../kit.ts";

export interface Answers {
  /** The terminal's own name, without its version. */
  name?: string;
  /** Its device attributes, such as `62;4;22`. */
  attributes?: string;
  kitty?: boolean;
  sixel?: boolean;
  /** How many colours a sixel image may have. */
  colours?: number;
  /** A text cell's size in pixels. */
  cell?: Size;
  pixelMouse?: boolean;
}

/** The size in pixels of the window and of a cell. Some terminals know only the first. */
const ASK_SIZES = "\x1b[14t\x1b[16t";
/** Every terminal answers this, so it is asked last, and its answer ends the rest. */
const ASK_ATTRIBUTES = "\x1b[c";
const ASK_NAME = "\x1b[>0q";
const ASK_KITTY = "\x1b_Gi=1,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
const ASK_COLOURS = "\x1b[?1;1;0S";
const ASK_PIXEL_MOUSE = "\x1b[?1016$p";

/** A terminal may print a question that it doesn't know, so the same write erases the screen. */
export function queryFor(term = ""): string {
  // tmux and screen would take kitty's question for a new title.
  const askKitty = /^(tmux|screen)/.test(term) ? "" : ASK_KITTY;
  return moveTo(1, 1) + askKitty + ASK_NAME + ASK_COLOURS + ASK_PIXEL_MOUSE + ASK_SIZES +
    ASK_ATTRIBUTES + moveTo(1, 1) + escapes.eraseDisplayBelow();
}

/** For when the window or its font has changed. */
export const SIZE_QUERY = ASK_SIZES + ASK_ATTRIBUTES;

const NAME_ANSWER = "\x1bP>|";
/** The words that come before the version, as in `kitty(0.26.5)` or `Konsole 22.12.3`. */
const NAME = /^[a-z][\w.-]{0,39}( (?!v\d)[a-z][\w.-]{0,39})?/i;

/** Any other size is a terminal's way of saying that it doesn't know. */
const CELL_SIDES = { least: 3, most: 200 };

function cellAnswer(width: number, height: number): Answers {
  const isReal = [width, height].every((it) => it >= CELL_SIDES.least && it <= CELL_SIDES.most);
  return isReal ? { cell: { width: Math.floor(width), height: Math.floor(height) } } : {};
}

export function windowAnswer(pixels: Size, cells: Size): Answers {
  return cellAnswer(pixels.width / cells.width, pixels.height / cells.height);
}

/** What a sequence tells, if it is an answer. Only the last answer has the key `attributes`. */
export function parseAnswer(sequence: string, windowInCells: () => Size): Answers | undefined {
  if (sequence.startsWith("\x1b_Gi=1;")) return { kitty: sequence.includes(";OK") };
  if (sequence.startsWith(NAME_ANSWER)) {
    return { name: sequence.slice(NAME_ANSWER.length).match(NAME)?.[0] };
  }
  const [, mark, list, final] = sequence.match(/^\x1b\[(\??)([\d;]+)(c|t|S|\$y)$/) ?? [];
  if (!final) return undefined;
  const [kind, ...values] = list.split(";").map(Number);
  switch (mark + final) {
    case "?c":
      return { attributes: list, sixel: values.includes(4) };
    case "?S":
      return kind === 1 && values[0] === 0 ? { colours: values[1] } : {};
    case "?$y":
      // 1 and 2 mean that the mode is on or off. The other values mean that it is unknown or can't
      // be changed.
      return kind === 1016 ? { pixelMouse: values[0] === 1 || values[0] === 2 } : {};
    case "t": {
      const [height, width] = values;
      if (kind === 6) return cellAnswer(width, height);
      return kind === 4 ? windowAnswer({ width, height }, windowInCells()) : {};
    }
  }
}
