/** What both front ends do to sprites before they draw them. */
import { PALETTE, type Sprite } from "../../assets/palette.ts";
import { clamp, type Direction, DIRECTIONS } from "../core/grid.ts";
import type { Picture } from "./view.ts";

const pictures = new WeakMap<Sprite, Picture>();

/** A sprite always gives the same array, so that a front end can tell that nothing has changed. */
export function pictureOf(sprite: Sprite): Picture {
  if (!pictures.has(sprite)) {
    pictures.set(sprite, sprite.map((row) => [...row].map((letter) => PALETTE[letter] ?? null)));
  }
  return pictures.get(sprite)!;
}

/** A sprite that faces up, rotated to face another way. */
export function rotateSprite(sprite: Sprite, facing: Direction): Sprite {
  let rotated = sprite;
  for (let quarters = DIRECTIONS.indexOf(facing); quarters > 0; quarters--) {
    const rows = rotated.toReversed();
    rotated = [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(""));
  }
  return rotated;
}

/** The frame of an animation at an age from 0 to 1. */
export function frameAt<T>(frames: readonly T[], age: number): T {
  return frames[clamp(Math.floor(age * frames.length), 0, frames.length - 1)];
}
