/** What a terminal can show, and the stand-ins for the colours and symbols that it can't. */
import { rgbOf } from "../../assets/palette.ts";

export interface Abilities {
  colours: 0 | 16 | 256;
  ascii: boolean;
}

/** Terminals that really have only the basic colours. Any other has had 256 for many years. */
const BASIC = /^(linux|vt\d+|ansi|cons\d+|xterm|screen|rxvt|tmux|.*-(8|16)?color)$/;

export type Environment = { get(name: string): string | undefined };

/** With no locale at all, as in a container or on Windows, the width probe decides alone. */
function localeLacksUtf8(env: Environment): boolean {
  const locale = env.get("LC_ALL") || env.get("LC_CTYPE") || env.get("LANG");
  // A locale that names no encoding, such as en_IN, may well be in UTF-8.
  return /^(C|POSIX)$|\.(?!utf-?8)/i.test(locale ?? "");
}

/** `ascii` is whether the player asked for it. */
export function abilitiesOf(env: Environment, ascii: boolean): Abilities {
  const basic = BASIC.test(env.get("TERM") ?? "") && !env.get("COLORTERM");
  return {
    colours: env.get("NO_COLOR") ? 0 : basic ? 16 : 256,
    ascii: ascii || localeLacksUtf8(env),
  };
}

/** Whether sprites can be drawn. */
export function isRich({ colours, ascii }: Abilities): boolean {
  return colours === 256 && !ascii;
}

/** Each symbol that the views and the app use, followed by its stand-in. */
const ASCII = new Map(
  `╭+ ╮+ ╰+ ╯+ ─- │| ▸> ◂< ▲^ ►> ▼v ◄< ↑^ →> ↓v ←< ↔- ↕| …~ ·. ×x •* █# ▒% ░: ▀" ▄_ ≈~ ♣& ╤# ╧#
   ┬# ┴# ★@ ☆Q ■# □- ▟/ ▙\\`.split(/\s+/).map(([symbol, plain]) => [symbol, plain]),
);

/** Without colour, a filled shape looks white on a dark background, so Castle's pieces are letters. */
const PIECES = new Map([["●", "B"], ["○", "W"], ["♚", "T"], ["♔", "t"]]);

/** What to write for a glyph. `wide` is whether it takes two cells. */
export function glyphFor({ colours, ascii }: Abilities, glyph: string, wide: boolean): string {
  if (colours > 0 && !ascii) return glyph;
  return PIECES.get(glyph) ?? (ascii ? asciiGlyph(glyph, wide) : glyph);
}

function asciiGlyph(glyph: string, wide: boolean): string {
  if (glyph <= "~" && glyph.length <= 1) return glyph;
  const unaccented = glyph.normalize("NFD")[0];
  return ASCII.get(glyph) ?? (unaccented <= "~" ? unaccented : wide ? "??" : "?");
}

const GREYS = [
  { below: 75, colour: 0 },
  { below: 135, colour: 8 },
  { below: 225, colour: 7 },
  { below: 256, colour: 15 },
];
const BRIGHT_LEVEL = 200;
/** By its hue brick or sandstone would be yellow, which is the player's colour. */
const BRICK = { full: [130, 137], basic: 1 };

/** The nearest of the 16 basic colours, going by hue first, since theirs vary from theme to theme. */
export function basicColour(colour: number): number {
  if (colour < 16) return colour;
  if (BRICK.full.includes(colour)) return BRICK.basic;
  const channels = rgbOf(colour);
  const [most, least] = [Math.max(...channels), Math.min(...channels)];
  if (most === least) return GREYS.find(({ below }) => most < below)!.colour;
  // A basic colour's number has a bit each for red, green and blue, and one for brightness.
  const hue = channels.reduce((bits, it, i) => bits | Number(it >= (most + least) / 2) << i, 0);
  return hue + (most > BRIGHT_LEVEL ? 8 : 0);
}
