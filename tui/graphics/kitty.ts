/**
 * Paints by the kitty graphics protocol. Each bitmap is sent once, as an image, and each patch is a
 * placement of one. So a frame costs only a short command for each thing that has moved.
 */
import { Buffer } from "node:buffer";
import { deflateSync } from "node:zlib";
import { rgbOf } from "../../assets/palette.ts";
import type { Size } from "../../src/core/grid.ts";
import { moveTo } from "../kit.ts";
import { type Bitmap, CLEAR } from "./bitmaps.ts";
import { changesBetween, keyOf, type Layer, type Patch, type PicturePainter } from "./patches.ts";

/** The protocol's limit on the data in one command. */
const CHUNK = 4096;
/** When the terminal holds more images than this, those that aren't showing are freed. */
const MOST_IMAGES = 400;
const OPAQUE = 255;

/** `q=2` forbids any reply. */
function command(keys: string, data?: string): string {
  return `\x1b_G${keys},q=2${data ? `;${data}` : ""}\x1b\\`;
}

function transmit({ id, width, height, pixels }: Bitmap): string {
  const rgba = new Uint8Array(4 * pixels.length);
  const colours: number[][] = [];
  pixels.forEach((colour, i) => {
    if (colour !== CLEAR) rgba.set(colours[colour] ??= [...rgbOf(colour), OPAQUE], 4 * i);
  });
  const data = Buffer.from(deflateSync(rgba)).toString("base64");
  let out = "";
  for (let at = 0; at < data.length; at += CHUNK) {
    const head = at === 0 ? `a=t,i=${id},f=32,o=z,s=${width},v=${height},` : "";
    out += command(`${head}m=${Number(at + CHUNK < data.length)}`, data.slice(at, at + CHUNK));
  }
  return out;
}

function moveToCellOf({ x, y }: Patch, cell: Size): string {
  return moveTo(Math.floor(x / cell.width) + 1, Math.floor(y / cell.height) + 1);
}

/** A placement starts from the cursor's cell. `C=1` keeps it from moving the cursor or scrolling. */
function place(patch: Patch, placement: number, cell: Size): string {
  const { x, y, width, height, bitmap, from, depth } = patch;
  let keys = `a=p,i=${bitmap.id},p=${placement},C=1`;
  if (x % cell.width) keys += `,X=${x % cell.width}`;
  if (y % cell.height) keys += `,Y=${y % cell.height}`;
  if (depth) keys += `,z=${depth}`;
  if (width < bitmap.width || height < bitmap.height) {
    keys += `,x=${from.x},y=${from.y},w=${width},h=${height}`;
  }
  return command(keys);
}

const remove = (image: number, placement: number) => command(`a=d,d=i,i=${image},p=${placement}`);
const free = (image: number) => command(`a=d,d=I,i=${image}`);

export function createKittyPainter(cell: Size): PicturePainter {
  let shown: Layer[] = [];
  /** The images that the terminal holds, each with the ids of its placements. */
  const images = new Map<number, Set<number>>();
  /** Each patch's placement, by the patch's key. */
  const placements = new Map<string, number>();

  function newPlacement(image: number): number {
    const used = images.get(image)!;
    let id = 1;
    while (used.has(id)) id++;
    used.add(id);
    return id;
  }

  function takePlacement(patch: Patch): number {
    const key = keyOf(patch);
    const placement = placements.get(key)!;
    placements.delete(key);
    return placement;
  }

  function freeUnused(): string {
    const unused = [...images.keys()].filter((id) => images.get(id)!.size === 0);
    for (const id of unused) images.delete(id);
    return unused.map(free).join("");
  }

  return {
    paint(layers, _canvas, whole) {
      const { gone, come } = whole
        ? { gone: shown.flat(), come: layers.flat() }
        : changesBetween(shown, layers);
      shown = layers;
      let out = "";
      let lastMove = "";
      const placed: [key: string, placement: number][] = [];
      // Placing an image again with one of its existing placement ids moves that placement, which
      // saves deleting it.
      const spares = Map.groupBy(gone, (patch) => patch.bitmap.id);
      for (const patch of come) {
        const image = patch.bitmap.id;
        if (!images.has(image)) {
          images.set(image, new Set());
          out += transmit(patch.bitmap);
        }
        const spare = spares.get(image)?.pop();
        const placement = spare ? takePlacement(spare) : newPlacement(image);
        placed.push([keyOf(patch), placement]);
        const move = moveToCellOf(patch, cell);
        if (move !== lastMove) out += move;
        lastMove = move;
        out += place(patch, placement, cell);
      }
      for (const patch of [...spares.values()].flat()) {
        const placement = takePlacement(patch);
        images.get(patch.bitmap.id)!.delete(placement);
        out += remove(patch.bitmap.id, placement);
      }
      for (const [key, placement] of placed) placements.set(key, placement);
      return images.size > MOST_IMAGES ? out + freeUnused() : out;
    },
    erase() {
      const out = [...images.keys()].map(free).join("");
      shown = [];
      images.clear();
      placements.clear();
      return out;
    },
  };
}
