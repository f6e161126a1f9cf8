/**
 * A scene as sprites and boxes, placed in art pixels. The code that paints a draw list needs to
 * know nothing about any game.
 */
import { lettering } from "../../assets/digits.ts";
import type { Sprite } from "../../assets/palette.ts";
import type { Direction, Point, Size } from "../core/grid.ts";

/** A sprite, turned to face some way, and then stretched to this size. */
export interface Stamp extends Point, Size {
  sprite: Sprite;
  facing?: Direction;
}

export interface Box extends Point, Size {
  /** One of the 256 standard terminal colours. */
  colour: number;
  /** Whether it only tints what is under it. */
  faint?: boolean;
}

/** A shape's `x` and `y` are its top left corner. */
export type Shape = Stamp | Box;

/** Later shapes cover earlier ones. */
export interface DrawList extends Size {
  /**
   * The background, which seldom changes. It stays the same array until it changes, so a painter
   * can skip it.
   */
  back: Shape[];
  front: Shape[];
  /** A colour that a painter may blend into the background, if it can blend. */
  tint?: number;
  /** How far the whole picture is jolted to the right. */
  shake?: number;
}

/** A rectangle of whole pixels about a point. */
export function around({ x, y }: Point, width: number, height = width): Point & Size {
  return { x: Math.round(x - width / 2), y: Math.round(y - height / 2), width, height };
}

export function stampAround(
  middle: Point,
  sprite: Sprite,
  width = sprite[0].length,
  height = sprite.length,
): Stamp {
  const { x, y } = around(middle, width, height);
  return { sprite, x, y, width, height };
}

const ghosts = new WeakMap<Sprite, Sprite>();

/** A sprite all in lilac, with every other pixel left out so that the field shows through. */
export function ghostOf(sprite: Sprite): Sprite {
  const ghost = ghosts.get(sprite) ??
    sprite.map((row, y) => row.replace(/[^.]/g, (_, x) => (x + y) % 2 ? "." : "V"));
  ghosts.set(sprite, ghost);
  return ghost;
}

/**
 * A cache of the sprites of words. Painters tell sprites apart by identity, so each word is made
 * only once.
 */
const words: Record<string, Sprite> = {};

/** Text in `lettering`, enlarged `scale` times. */
export function wordAround(middle: Point, text: string, colours = "WWWWW", scale = 1): Stamp {
  const sprite = words[text + colours] ??= lettering(text, colours);
  return stampAround(middle, sprite, sprite[0].length * scale, sprite.length * scale);
}

let lastBack = { key: "", shapes: [] as Shape[] };

/**
 * Caches a draw list's `back`. `make` is called only when `key` changes, so the key must cover
 * everything that the background depends on.
 */
export function backFor(key: string, make: () => Shape[]): Shape[] {
  if (key !== lastBack.key) lastBack = { key, shapes: make() };
  return lastBack.shapes;
}
