/** Space Invaders' pictures for a terminal's quadrant blocks: one colour, and tall pixels. */
import type { Sprite } from "./palette.ts";

/** The watcher, the bat and the ogre, from the top row down: 6×4, in two poses. */
export const ALIENS: [Sprite, Sprite][] = [
  [
    [
      ".####.",
      "##..##",
      ".####.",
      "#.##.#",
    ],
    [
      ".####.",
      "##..##",
      ".####.",
      ".#..#.",
    ],
  ],
  [
    [
      "#....#",
      "#.##.#",
      ".####.",
      "..##..",
    ],
    [
      "......",
      ".####.",
      "#.##.#",
      "#....#",
    ],
  ],
  [
    [
      "######",
      "#.##.#",
      "######",
      "#....#",
    ],
    [
      "######",
      "#.##.#",
      "######",
      ".#..#.",
    ],
  ],
];

/** 6×4. */
export const SHIP: Sprite = [
  "..##..",
  ".####.",
  "######",
  "##..##",
];

/** 10×4. */
export const SAUCER: Sprite = [
  "...####...",
  ".########.",
  "##.#..#.##",
  ".########.",
];
