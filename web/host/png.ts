/** The site's icons and link preview, drawn from the same sprites as the games. */
import { encode } from "fast-png";
import { EMBLEMS, ICON } from "../../assets/icon.ts";
import { LOGO } from "../../assets/logo.ts";
import { BACKGROUND, PALETTE, rgbOf, type Sprite } from "../../assets/palette.ts";
import type { Point, Size } from "../../src/core/grid.ts";

/** A sprite placed in a picture. Its corner and its scale are in the picture's pixels. */
interface Placed extends Point {
  sprite: Sprite;
  scale: number;
}

/** Later sprites cover earlier ones. */
function png({ width, height }: Size, sprites: Placed[]): Uint8Array {
  const letters = [...sprites.flatMap((it) => it.sprite).join("")].filter((it) => it in PALETTE);
  const colours = [...new Set([BACKGROUND, ...letters.map((letter) => PALETTE[letter])])];
  const data = new Uint8Array(width * height);
  for (const { sprite, x, y, scale } of sprites) {
    for (let row = 0; row < sprite.length * scale; row++) {
      [...sprite[Math.floor(row / scale)]].forEach((letter, column) => {
        const start = (y + row) * width + x + column * scale;
        if (letter in PALETTE) data.fill(colours.indexOf(PALETTE[letter]), start, start + scale);
      });
    }
  }
  return encode({ width, height, data, channels: 1, palette: colours.map(rgbOf) });
}

export function iconPng(side: number): Uint8Array {
  const icon = { sprite: ICON, x: 0, y: 0, scale: side / ICON.length };
  return png({ width: side, height: side }, [icon]);
}

/** The tab's icon while a room calls for the player: the usual one, with a dot in its corner. */
export function callingIconPng(side: number): Uint8Array {
  const dot = [".WWW.", "WRRRW", "WRRRW", "WRRRW", ".WWW."];
  const scale = side / 8;
  return png({ width: side, height: side }, [
    { sprite: ICON, x: 0, y: 0, scale: side / ICON.length },
    { sprite: dot, x: side - dot.length * scale, y: 0, scale },
  ]);
}

/** The logo over a row of the games' emblems, at the size that link previews expect. */
export function previewPng(): Uint8Array {
  const logo = { sprite: LOGO, x: 140, y: 100, scale: 20 };
  const emblems = Object.values(EMBLEMS)
    .map((sprite, index) => ({ sprite, x: 184 + 304 * index, y: 310, scale: 14 }));
  return png({ width: 1200, height: 630 }, [logo, ...emblems]);
}
