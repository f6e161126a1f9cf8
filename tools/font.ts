/** Writes the site's font of titles and scores, from the capitals in `assets/font.ts`. */
// @ts-types="@types/svg2ttf"
import svg2ttf from "svg2ttf";
import { glyphsOf, ICON_SHEETS, TEXT_SHEETS } from "../assets/font.ts";
import type { Sprite } from "../assets/palette.ts";

export const FONT_FILE = new URL("../web/site/styles/arcade.ttf", import.meta.url);

/** A pixel's side in the font's units. An em is eight pixels: seven of ink, and one below. */
const PIXEL = 128;

/** Each side of a pixel, clockwise: the way to the neighbour beyond it, and its two corners. */
const SIDES = [
  [[0, -1], [0, 0], [1, 0]],
  [[1, 0], [1, 0], [1, 1]],
  [[0, 1], [1, 1], [0, 1]],
  [[-1, 0], [0, 1], [0, 0]],
];

/**
 * The sides of a glyph's filled pixels that face an empty pixel, each as its two corners. A font's
 * y axis points up from the baseline.
 */
function edgesOf(glyph: Sprite): string[][] {
  const isInk = (x: number, y: number) => glyph[y]?.[x] === "#";
  return glyph.flatMap((row, y) =>
    [...row].flatMap((_, x) =>
      SIDES.filter(([[dx, dy]]) => isInk(x, y) && !isInk(x + dx, y + dy)).map(([, ...corners]) =>
        corners.map(([dx, dy]) => `${(x + dx) * PIXEL} ${(glyph.length - y - dy) * PIXEL}`)
      )
    )
  );
}

/** The edges, joined into loops. Separate squares would show seams between them. */
function outlineOf(glyph: Sprite): string {
  const edges = edgesOf(glyph);
  let path = "";
  let pen: string | undefined;
  while (edges.length > 0) {
    const next = edges.findIndex(([from]) => from === pen);
    const [[from, to]] = edges.splice(Math.max(0, next), 1);
    path += `${next < 0 ? `M${from}` : ""}L${to}`;
    pen = to;
  }
  return path;
}

/** A small letter is drawn as its capital. */
export function makeFont(): Uint8Array {
  const glyphs = Object.entries(glyphsOf({ ...TEXT_SHEETS, ...ICON_SHEETS })).flatMap((
    [capital, glyph],
  ) =>
    [...new Set([capital, capital.toLowerCase()])].map((character) =>
      `<glyph unicode="&#${character.charCodeAt(0)};" d="${outlineOf(glyph)}"
        horiz-adv-x="${(glyph[0].length + 1) * PIXEL}"/>`
    )
  );
  const svg = `<svg><font id="Arcade" horiz-adv-x="${8 * PIXEL}">
    <font-face units-per-em="${8 * PIXEL}" ascent="${7.5 * PIXEL}" descent="${-PIXEL / 2}"/>
    ${glyphs.join("")}</font></svg>`;
  // With no date in it, the file is the same each time.
  return new Uint8Array(
    svg2ttf(svg, { ts: 0, description: "Tricade's capitals", url: " " }).buffer,
  );
}

if (import.meta.main) Deno.writeFileSync(FONT_FILE, makeFont());
