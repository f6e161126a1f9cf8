/** The colours of all the pixel art. They are a terminal's own, so both front ends match. */

/** Rows of pixels from the top, each a letter of the palette, or `.` where it is clear. */
export type Sprite = readonly string[];

/** Each letter's colour among the 256 of a terminal. The first 16 vary by theme, and are unused. */
export const PALETTE: Record<string, number> = {
  K: 16, // black
  k: 236, // charcoal
  d: 240, // dark grey
  m: 245, // grey
  l: 251, // silver
  W: 231, // white
  Y: 229, // pale yellow
  y: 220, // gold
  o: 172, // amber
  u: 94, // bronze
  O: 208, // orange
  A: 173, // pale brick
  B: 130, // brick
  P: 217, // pink
  R: 203, // red
  r: 160, // deep red
  q: 52, // maroon
  H: 157, // pale green
  G: 77, // green
  g: 28, // leaf green
  f: 22, // dark green
  C: 159, // ice
  c: 45, // cyan
  t: 31, // teal
  N: 33, // blue
  n: 25, // deep blue
  e: 17, // navy
  V: 219, // lilac
  v: 171, // violet
  p: 91, // purple
  z: 53, // dark purple
  M: 199, // magenta
  L: 174, // dusty rose
  S: 105, // periwinkle
  s: 66, // slate
  j: 109, // frost
  a: 71, // grass
  b: 107, // pale grass
  x: 248, // stone
  w: 253, // chalk
  D: 180, // sand
  E: 137, // sandstone
  F: 100, // olive
  I: 58, // dark olive
  J: 131, // faded red
  T: 153, // pale steel
  U: 67, // steel
  X: 60, // dark steel
  Z: 36, // pine
  i: 29, // deep pine
  h: 23, // dark pine
};

/** A sprite with some of its letters swapped for others. */
export function recoloured(sprite: Sprite, colours: Record<string, string>): Sprite {
  return sprite.map((row) => row.replace(/\w/g, (letter) => colours[letter] ?? letter));
}

/** What every field, menu and picture is drawn on. */
export const BACKGROUND = 233;

/** Colours 16 to 231 are a cube of six levels each of red, green and blue; the rest are greys. */
const CUBE_START = 16;
const GREYS_START = 232;
const LEVELS = [0, 95, 135, 175, 215, 255];

/** The red, green and blue, each from 0 to 255, of a colour from 16 to 255. */
export function rgbOf(colour: number): [number, number, number] {
  if (colour >= GREYS_START) {
    const grey = 8 + 10 * (colour - GREYS_START);
    return [grey, grey, grey];
  }
  const level = (place: number) => LEVELS[Math.floor((colour - CUBE_START) / place) % 6];
  return [level(36), level(6), level(1)];
}
