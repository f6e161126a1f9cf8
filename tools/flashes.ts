/**
 * Measures flashing in recorded frames, as WCAG 2.3.1 defines it. A flash is a rise and a fall of a
 * tenth in relative luminance, or a swing to saturated red and back.
 */
import { BACKGROUND, rgbOf } from "../assets/palette.ts";
import type { DrawList, Shape } from "../src/app/draw_list.ts";
import { pictureOf, rotateSprite } from "../src/app/picture.ts";
import { TICKS_PER_SECOND } from "../src/core/clock.ts";

/** WCAG allows fast flashing in a quarter of any ninth of the screen. The field may fill the screen. */
export const SAFE_SHARE = 1 / 36;
const MOST_FLASHES = 3;
/** In art pixels. Light is sampled this far apart, and averaged over blocks of half a cell. */
const SAMPLE = 2;
const BLOCK = 8;

const linear = (level: number) => ((level / 255 + 0.055) / 1.055) ** 2.4;
const LIGHTS = Array.from({ length: 256 }, (_, it) => rgbOf(Math.max(16, it)).map(linear));

/**
 * The two kinds of light that can flash, luminance and saturated red, for each of the 256 colours.
 * They are scaled so that a change of 1 is the least that WCAG counts.
 */
const MEASURES = [
  LIGHTS.map(([red, green, blue]) => (0.2126 * red + 0.7152 * green + 0.0722 * blue) / 0.1),
  LIGHTS.map(([red, green, blue]) => Math.max(0, red - green - blue) * 320 / 20),
];

/** A faint box counts as solid, which can only overstate a flash. */
function paint(samples: Uint8Array, columns: number, shape: Shape): void {
  const { x, y, width, height } = shape;
  const picture = "sprite" in shape
    ? pictureOf(shape.facing ? rotateSprite(shape.sprite, shape.facing) : shape.sprite)
    : [[shape.colour]];
  const first = (start: number) => Math.max(0, Math.ceil(start / SAMPLE));
  for (let row = first(y); row * SAMPLE < y + height; row++) {
    const colours = picture[Math.floor((row * SAMPLE - y) * picture.length / height)];
    for (let column = first(x); column * SAMPLE < x + width && column < columns; column++) {
      const colour = colours[Math.floor((column * SAMPLE - x) * colours.length / width)];
      if (colour !== null) samples[row * columns + column] = colour;
    }
  }
}

/**
 * The ticks at which a block's light has reversed, between rising and falling, by at least 1. Two
 * such turns make a flash.
 */
function turnsIn(levels: number[]): number[] {
  const turns: number[] = [];
  let [low, high, way] = [levels[0], levels[0], 0];
  levels.forEach((level, tick) => {
    [low, high] = [Math.min(low, level), Math.max(high, level)];
    const turn = way <= 0 && level - low >= 1 ? 1 : way >= 0 && high - level >= 1 ? -1 : 0;
    if (turn === 0) return;
    [low, high, way] = [level, level, turn];
    turns.push(tick);
  });
  return turns;
}

/** The largest share of the field that flashes more than three times in any second. One frame a tick. */
export function flashingShare(frames: DrawList[]): number {
  const [{ width, height }] = frames;
  const [columns, rows] = [width, height].map((it) => Math.floor(it / SAMPLE));
  const across = Math.ceil(width / BLOCK);
  const blocks = across * Math.ceil(height / BLOCK);
  const weight = (SAMPLE / BLOCK) ** 2;
  const back = { shapes: [] as Shape[], samples: new Uint8Array(columns * rows).fill(BACKGROUND) };

  const levels = frames.map(({ back: shapes, front, shake = 0 }) => {
    if (shapes !== back.shapes) {
      back.samples.fill(BACKGROUND);
      for (const shape of back.shapes = shapes) paint(back.samples, columns, shape);
    }
    const samples = back.samples.slice();
    for (const shape of front) paint(samples, columns, shape);
    return MEASURES.map((measure) => {
      const means = new Float32Array(blocks);
      for (let row = 0; row < rows; row++) {
        const start = Math.floor(row * SAMPLE / BLOCK) * across;
        for (let column = 0; column < columns; column++) {
          const from = Math.min(columns - 1, Math.max(0, column - Math.round(shake / SAMPLE)));
          means[start + Math.floor(column * SAMPLE / BLOCK)] += weight *
            measure[samples[row * columns + from]];
        }
      }
      return means;
    });
  });

  /** By tick, the blocks that have just flashed too often. */
  const flashing = frames.map(() => new Set<number>());
  for (let block = 0; block < blocks; block++) {
    MEASURES.forEach((_, measure) => {
      const turns = turnsIn(levels.map((frame) => frame[measure][block]));
      turns.forEach((tick, index) => {
        const end = turns[index - 2 * MOST_FLASHES] + TICKS_PER_SECOND;
        for (let each = tick; each < end; each++) flashing[each]?.add(block);
      });
    });
  }
  return Math.max(...flashing.map((it) => it.size)) / blocks;
}
