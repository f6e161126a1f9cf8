/** Turns the mouse on the screen into choices of items, of a board's cells and of moments. */
import type { Tap, TapEvent } from "../../src/app/events.ts";
import { clamp, isInside, type Point, type Size } from "../../src/core/grid.ts";
import type { Target } from "../output/canvas.ts";
import type { MouseEvent } from "./decode.ts";

/** The two clicks of a double click may be a column apart, but the next row is another place. */
const SLOP = { x: 1, y: 0.5 };

/** `pixels` is a text cell's size, where the mouse is reported in pixels. */
type Mouse = (event: MouseEvent, targets: Target[], pixels?: Size) => TapEvent | undefined;

/** In cells and parts of cells, since the squares of a picture needn't line up with the text. */
function placeOf({ x, y }: MouseEvent, pixels: Size = { width: 1, height: 1 }): Point {
  return { x: (x + 0.5) / pixels.width, y: (y + 0.5) / pixels.height };
}

export function createMouse(): Mouse {
  /** What the button went down on. A drag stays with it, even outside it. */
  let pressed: Target | undefined;
  let tap: Tap | undefined;
  return (event, targets, pixels) => {
    const { phase } = event;
    const { x, y } = placeOf(event, pixels);
    if (phase === "down") {
      pressed = targets.findLast((it) => isInside(it, x - it.x, y - it.y));
      tap = { x, y, time: performance.now(), slop: SLOP };
    }
    if (!pressed) return undefined;
    if ("id" in pressed) {
      return phase === "down" ? { type: "choose", id: pressed.id, by: pressed.by, tap } : undefined;
    }
    if ("isTimeBar" in pressed) {
      const fraction = clamp((Math.floor(x) - pressed.x) / (pressed.width - 1), 0, 1);
      return phase === "up" ? undefined : { type: "seek", fraction, tap };
    }
    const { cell, first } = pressed;
    return {
      type: "cell",
      phase,
      x: first.x + Math.floor((x - pressed.x) / cell.width),
      y: first.y + Math.floor((y - pressed.y) / cell.height),
      tap,
    };
  };
}
