/** Pixel art in a terminal. The views put pictures on a layer, and a painter then shows them. */
import type { Picture, Scene } from "../../src/app/view.ts";
import { overlap, type Point, type Size } from "../../src/core/grid.ts";
import {
  type Canvas,
  fill,
  type PictureLayer,
  pictureStyle,
  type Rect,
  type Target,
} from "../output/canvas.ts";
import type { Art } from "./bitmaps.ts";
import type { PictureMode } from "./mode.ts";
import { cellsFor, originFor, scaleFor } from "./fit.ts";
import { createKittyPainter } from "./kitty.ts";
import { type Layer, layerOf, type PicturePainter, type Placing } from "./patches.ts";
import { inPixels, intersection, rectanglesOf } from "./rectangles.ts";
import { type Drawing, drawingOf, loadComposers } from "./scenes.ts";
import { createSixelPainter } from "./sixel.ts";
import { testCardAt } from "./test_card.ts";

/** Any smaller, and the art loses so many pixels that characters are clearer. */
const LEAST_SCALE = 0.7;
/** The depth at which moving shapes start. It is above every shape of a `back`. */
const FRONT_DEPTH = 9;
const GLIDE_FRAME_MS = 25;
const PIXEL_MOUSE = { on: "\x1b[?1016h", off: "\x1b[?1016l\x1b[?1006h" };

/** A picture in this frame. */
export interface Placed {
  drawing: Omit<Drawing, "back"> & { back: Art[] };
  /** In cells. */
  area: Rect;
  origin: Point;
  scale: number;
  faded: boolean;
}

interface PaintOptions {
  /** Whether to repaint everything, without relying on what is already on the screen. */
  whole: boolean;
  /** Whether to show screen shake. Each jolt means sending the whole picture again. */
  shakes: boolean;
}

export interface Pictures {
  mode: PictureMode;
  /**
   * Starts loading the code that these scenes need, and returns its promises. The list is empty if
   * all can be drawn now.
   */
  load(scenes: (Scene | undefined)[]): Promise<void>[];
  /** Starts a frame. */
  layerFor(canvas: Canvas, now: number): PictureLayer;
  /** What is on the layer. */
  placed(): Placed[];
  /** When it next needs drawing, even if the view is the same. */
  nextFrame(now: number): number | undefined;
  /** The output that shows it, to follow the frame's text. */
  paint(canvas: Canvas, options: PaintOptions): string;
  /** The output that undoes all that was painted. The next frame may have another size. */
  erase(): string;
}

/** A board as the mouse sees it, in cells and parts of cells. */
function targetOf({ drawing, origin, scale }: Placed, cell: Size): Target {
  const { x, y, width, height, square } = drawing.board!;
  return {
    x: (origin.x + Math.floor(x * scale)) / cell.width,
    y: (origin.y + Math.floor(y * scale)) / cell.height,
    width: width * scale / cell.width,
    height: height * scale / cell.height,
    cell: { width: square * scale / cell.width, height: square * scale / cell.height },
    first: { x: 0, y: 0 },
  };
}

function thumbnailOf(picture: Picture): Placed["drawing"] {
  const size = { width: picture[0].length, height: picture.length };
  return { ...size, back: [{ x: 0, y: 0, ...size, picture }], front: [] };
}

export function createPictures(mode: PictureMode): Pictures {
  const { protocol, cell, pixelMouse } = mode;
  let painter: PicturePainter | undefined;
  let placed: Placed[] = [];
  /** Each `back` as it was last placed. */
  const backs = new WeakMap<Art[], { key: string; layer: Layer }>();

  function layerFor(canvas: Canvas, now: number): PictureLayer {
    placed = [];
    // A sixel image in the last row would scroll the screen.
    const usable = { x: 0, y: 0, width: canvas.width, height: canvas.height - 1 };
    const drawings = new Map<Scene, Drawing | undefined>();

    function drawingFor(scene: Scene) {
      if (!drawings.has(scene)) drawings.set(scene, drawingOf(scene, now));
      return drawings.get(scene);
    }

    function place(drawing: Placed["drawing"], area: Rect, scale: number) {
      if (!overlap(area, usable)) return;
      const origin = originFor(drawing, scale, area, mode);
      placed.push({ drawing, area: intersection(area, usable), origin, scale, faded: false });
      fill(canvas, placed.at(-1)!.area, pictureStyle(placed.length));
      if (drawing.board) canvas.targets.push(targetOf(placed.at(-1)!, cell));
    }

    return {
      measure(scene, room) {
        const drawing = drawingFor(scene);
        const scale = drawing ? scaleFor(drawing, room, mode) : 0;
        return scale < LEAST_SCALE ? undefined : cellsFor(drawing!, scale, mode);
      },
      drawScene(scene, area) {
        const drawing = drawingFor(scene);
        const scale = drawing ? scaleFor(drawing, area, mode) : 0;
        if (scale >= LEAST_SCALE) place(drawing!, area, scale);
        return scale >= LEAST_SCALE;
      },
      drawPicture(picture, area) {
        if (!picture[0]?.length) return;
        const drawing = thumbnailOf(picture);
        const scale = scaleFor(drawing, area, mode);
        place(drawing, area, Math.floor(scale) || scale);
      },
      drawTestCard(area) {
        const drawing = testCardAt(now);
        place(drawing, area, scaleFor(drawing, area, mode));
      },
      fade: () => placed.forEach((it) => it.faded = true),
    };
  }

  function backLayerOf(back: Art[], placing: Placing): Layer {
    const key = JSON.stringify(placing);
    if (backs.get(back)?.key !== key) backs.set(back, { key, layer: layerOf(back, placing) });
    return backs.get(back)!.layer;
  }

  function layersOf(
    { width, styles }: Canvas,
    picture: Placed,
    number: number,
    shakes: boolean,
  ): Layer[] {
    const { drawing, area, origin, scale, faded } = picture;
    const bounds = { ...origin, width: drawing.width * scale, height: drawing.height * scale };
    const visible = rectanglesOf({ width, values: styles }, pictureStyle(number), area)
      .map((cells) => inPixels(cells, cell))
      .filter((it) => overlap(it, bounds))
      .map((it) => intersection(it, roundedUp(bounds)));
    const shake = shakes ? drawing.shake ?? 0 : 0;
    const jolted = { x: origin.x + Math.round(shake * scale), y: origin.y };
    const placing = { origin: jolted, scale, faded, visible, depth: 0 };
    return [
      backLayerOf(drawing.back, placing),
      layerOf(drawing.front, { ...placing, depth: FRONT_DEPTH }),
    ];
  }

  return {
    mode,
    load: loadComposers,
    layerFor,
    placed: () => placed,
    nextFrame: (now) => placed.some((it) => it.drawing.isMoving) ? now + GLIDE_FRAME_MS : undefined,
    paint(canvas, { whole, shakes }) {
      const start = !painter && pixelMouse ? PIXEL_MOUSE.on : "";
      painter ??= protocol === "kitty"
        ? createKittyPainter(cell)
        : createSixelPainter(cell, canvas);
      const layers = placed.flatMap((picture, i) => layersOf(canvas, picture, i + 1, shakes));
      return start + painter.paint(layers, canvas, whole);
    },
    erase() {
      const out = painter ? painter.erase() + (pixelMouse ? PIXEL_MOUSE.off : "") : "";
      painter = undefined;
      return out;
    },
  };
}

function roundedUp(rect: Rect): Rect {
  return { ...rect, width: Math.ceil(rect.width), height: Math.ceil(rect.height) };
}
