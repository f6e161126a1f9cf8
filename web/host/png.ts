/** The site's icons and link preview, drawn from the same sprites as the games. */
import { Buffer } from "node:buffer";
import { crc32, deflateSync } from "node:zlib";
import { EMBLEMS, ICON } from "../../assets/icon.ts";
import { LOGO } from "../../assets/logo.ts";
import { PALETTE, rgbOf, type Sprite } from "../../assets/palette.ts";
import type { Size } from "../../src/core/grid.ts";

const BACKGROUND = 233;
const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Uint8Array): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

/** Sprites at places and scales given in pixels, as an 8-bit RGB PNG. */
function png(
  { width, height }: Size,
  sprites: [Sprite, x: number, y: number, scale: number][],
): Uint8Array {
  const colourAt = (x: number, y: number) =>
    sprites.map(([sprite, left, top, scale]) =>
      PALETTE[sprite[Math.floor((y - top) / scale)]?.[Math.floor((x - left) / scale)]]
    )
      .find(Boolean) ?? BACKGROUND;
  // Each row starts with the number of its filter, which is none.
  const stride = 3 * width + 1;
  const rows = new Uint8Array(stride * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) rows.set(rgbOf(colourAt(x, y)), y * stride + 1 + 3 * x);
  }
  const header = Buffer.concat([uint32(width), uint32(height), Buffer.of(8, 2, 0, 0, 0)]);
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", header),
    chunk("IDAT", deflateSync(rows)),
    chunk("IEND", Buffer.of()),
  ]);
}

export function iconPng(side: number): Uint8Array {
  return png({ width: side, height: side }, [[ICON, 0, 0, side / ICON.length]]);
}

export function previewPng(): Uint8Array {
  const emblems = Object.values(EMBLEMS);
  return png({ width: 1200, height: 630 }, [
    [LOGO, 140, 100, 20],
    ...emblems.map((
      emblem,
      index,
    ): [Sprite, number, number, number] => [emblem, 184 + 304 * index, 310, 14]),
  ]);
}
