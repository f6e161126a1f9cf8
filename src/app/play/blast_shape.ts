/** The sparks, explosions and rising points of both action games. */
import { EXPLOSION, SPARK } from "../../../assets/blasts.ts";
import type { Point } from "../../core/grid.ts";
import { type Shape, stampAround, wordAround } from "../draw_list.ts";
import { frameAt } from "../picture.ts";
import type { Blast } from "./effects.ts";

/** In art pixels: where points start above a blast's middle, and how far they rise. */
const POINTS_ABOVE = 6;
const POINTS_RISE = 8;

/** A blast about a point given in art pixels. */
export function blastShape({ kind, age, text, scale = 1 }: Blast, { x, y }: Point): Shape {
  if (text) {
    return wordAround({ x, y: y - POINTS_ABOVE - POINTS_RISE * age }, text, undefined, scale);
  }
  const sprite = frameAt(kind === "spark" ? SPARK : EXPLOSION, age);
  return stampAround({ x, y }, sprite, scale * sprite.length, scale * sprite.length);
}
