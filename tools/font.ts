/** Writes the site's font of titles and scores, from the capitals in `assets/font.ts`. */
// @ts-types="@types/svg2ttf"
import svg2ttf from "svg2ttf";
import { GLYPHS } from "../assets/font.ts";
import type { Sprite } from "../assets/palette.ts";

export const FONT_FILE = new URL("../web/site/styles/arcade.ttf", import.meta.url);

/** A pixel's side in the font's units. An em is eight pixels: seven of ink, and one below. */
const PIXEL = 128;

/** A rectangle for each run of ink in a row. A font's y axis points up from the baseline. */
function outlineOf(glyph: Sprite): string {
  return glyph.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(({ 0: run, index }) => {
      const [left, top, width] = [index, glyph.length - y, run.length].map((it) => it * PIXEL);
      return `M${left} ${top}h${width}v${-PIXEL}h${-width}z`;
    })
  ).join("");
}

/** A small letter is drawn as its capital. */
export function makeFont(): Uint8Array {
  const glyphs = Object.entries(GLYPHS).flatMap(([capital, glyph]) =>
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
