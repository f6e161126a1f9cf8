/** The things on Space Invaders' field that fill one cell, for the browser: at most 6×8. */
import type { Sprite } from "./palette.ts";

/** A star, a cross and a plus, as in a terminal. */
export const BORDERS = {
  plain: [".....", "..y..", "yyyyy", ".yyy.", ".y.y."],
  hit: ["R...R", ".R.R.", "..R..", ".R.R.", "R...R"],
  won: ["..G..", "..G..", "GGGGG", "..G..", "..G.."],
} satisfies Record<string, Sprite>;

export const LASER: Sprite = ["WW", "WW", "CC", "CC", "CC", "cc", "cc", "tt"];

export const SHOTS = {
  plain: ["rr", "rr", "RR", "RR", "RR", "PP", "PP", "WW"],
  zigzag: ["OO..", ".OO.", "..OO", ".OO.", "yy..", ".yy.", "..YY", ".YY."],
  aimed: [".vv.", ".vv.", ".vv.", ".vv.", "VVVV", "VVVV", ".WW.", ".WW."],
} satisfies Record<string, Sprite>;

/** Worn, and whole. */
export const BUNKER: Sprite[] = [
  ["g.g..g", ".gG.g.", "g..gG.", ".Gg..g", "g.gg.g", "..g.G.", "gG.g.g", ".g.gg."],
  ["HHHHHg", "GGGGGg", "GGGGGg", "gggggg", "HHgHHH", "GGgGGG", "GGgGGG", "gggggg"],
];
