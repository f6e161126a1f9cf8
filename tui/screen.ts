/** The terminal's screen: it turns each view into the output that shows it. */
import type { View } from "../src/app/view.ts";
import type { Size } from "../src/core/grid.ts";
import type { Pictures } from "./graphics/mod.ts";
import { escapes, moveTo } from "./kit.ts";
import type { Abilities } from "./output/abilities.ts";
import { type Canvas, createCanvas } from "./output/canvas.ts";
import { createPainter } from "./output/painter.ts";
import { drawFrame, isTooSmall } from "./views/frame.ts";

/**
 * Deno writes to the terminal too, without telling us: warnings, and the erasing of its progress
 * bar. So every change is followed, this much later, by a frame that paints every cell again. In
 * play that comes seldom, to save bytes. Pictures are far larger, so they are sent again only at rest, on a quick link.
 */
const REPAINT_AFTER_MS = { still: 2000, moving: 10_000 };

interface Pace {
  /** Whether more frames will follow. */
  isMoving: boolean;
  /** Whether the terminal is slow to take a whole picture. */
  isSlow: boolean;
}

export interface TerminalScreen {
  /** The output that changes the screen to this view. */
  show(view: View, now: number, pace: Pace): string;
  /** When a frame must next be shown, even if nothing has changed. */
  repaintTime(): number | undefined;
  /** Has every cell painted again by this time. */
  repaintBy(time: number): void;
  /** Starts afresh, at the window's present size. */
  reset(changes?: Partial<Abilities>): void;
  /** Draws with these from now on, or in characters. `reset` must follow. */
  usePictures(pictures: Pictures | undefined): void;
  pictures(): Pictures | undefined;
  /** The latest frame. */
  canvas(): Canvas;
  /** The output that removes every picture. `reset` must come before the next frame. */
  erase(): string;
  isTooSmall(): boolean;
}

export function createScreen(abilities: Abilities, terminalSize: () => Size): TerminalScreen {
  let canvas = createCanvas(terminalSize());
  let paint = createPainter(abilities);
  let pictures: Pictures | undefined;
  /** Output that removes old pictures, and goes ahead of the next frame. */
  let erasing = "";
  let repaintTime: number | undefined;

  /**
   * The terminal's abilities. A terminal that shows pictures has 256 colours, whatever its name
   * suggests.
   */
  function inEffect(): Abilities {
    return pictures && abilities.colours === 16 ? { ...abilities, colours: 256 } : abilities;
  }

  function repaintBy(time: number) {
    repaintTime = Math.min(time, repaintTime ?? Infinity);
  }

  return {
    show(view, now, { isMoving, isSlow }) {
      const isRepaint = repaintTime !== undefined && now >= repaintTime;
      canvas.pictureLayer = pictures?.layerFor(canvas, now);
      drawFrame(canvas, view, inEffect());
      const output = erasing + paint(canvas, {
        whole: isRepaint,
        keepPictures: pictures?.mode.protocol === "sixel",
        pictures: pictures?.paint(canvas, {
          whole: isRepaint && !isMoving && !isSlow,
          shakes: !isSlow,
        }),
      });
      erasing = "";
      if (isRepaint) repaintTime = undefined;
      else if (output) repaintBy(now + REPAINT_AFTER_MS[isMoving ? "moving" : "still"]);
      return output;
    },
    repaintTime: () => repaintTime,
    repaintBy,
    reset(changes) {
      abilities = { ...abilities, ...changes };
      canvas = createCanvas(terminalSize());
      paint = createPainter(inEffect());
      erasing += pictures?.erase() ?? "";
    },
    usePictures(next) {
      // A terminal that has only part of a protocol may have left anything on the screen.
      if (pictures) erasing += pictures.erase() + moveTo(1, 1) + escapes.eraseDisplay();
      pictures = next;
    },
    pictures: () => pictures,
    canvas: () => canvas,
    erase() {
      const output = erasing + (pictures?.erase() ?? "");
      erasing = "";
      return output;
    },
    isTooSmall: () => isTooSmall(canvas),
  };
}
