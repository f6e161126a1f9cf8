/** The three lands of Battle City's campaign. Only the picture changes, and never the rules. */
import type { Sprite } from "./palette.ts";

export interface Ground {
  /** A palette letter, which the site blends into the field's background. */
  tint: string;
  /** Small, dim things that lie about on open ground. */
  litter: Sprite[];
  /** The palette letters to swap in brick, stone and forest. */
  colours: Record<string, string>;
}

export const GROUNDS: Ground[] = [
  // Meadows, with tufts of grass.
  {
    tint: "f",
    litter: [["f.f..", ".f..f", ".f.f."], ["..f", "f.f", ".f."], ["f...f", ".f.f."]],
    colours: {},
  },
  // A desert, with sandstone, scrub and ripples of sand.
  {
    tint: "u",
    litter: [["..III...", "II...III"], [".II.", "IIII"], ["III....", "...III."]],
    colours: { A: "D", B: "E", q: "I", G: "b", g: "F", f: "I" },
  },
  // The enemy's citadel by night, with steel, pines and a riveted floor.
  {
    tint: "n",
    litter: [["k....k", "......", "......", "......", "......", "k....k"], [
      "kkkkkk",
      "......",
      "kkkkkk",
      "......",
      "kkkkkk",
    ]],
    colours: { A: "L", B: "J", q: "z", l: "T", m: "U", d: "X", G: "Z", g: "i", f: "h" },
  },
];
