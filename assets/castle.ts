/** What both of Castle's boards show, 16×16. */
import { recoloured, type Sprite } from "./palette.ts";

const CROWN: Sprite = [
  "................",
  ".......YY.......",
  "......YWWY......",
  ".......yy.......",
  "Y......yy......Y",
  "Yy....YyyY....yY",
  ".y....yyyy....y.",
  ".yy..YyyyyY..yy.",
  ".Yyy.yyyyyy.yyY.",
  ".YyyyyyyyyyyyyY.",
  ".yyyyyyyyyyyyyy.",
  ".oooooooooooooo.",
  ".YycyyyRRyyycyY.",
  ".yytyyyrryyytyy.",
  ".oooooooooooooo.",
  "................",
];

/** The emblem on each throne, in the colour of its side's stones. */
export const CROWNS: Record<"black" | "white", Sprite> = {
  black: recoloured(CROWN, { y: "K", Y: "k", W: "m", o: "d", c: "y", t: "o", R: "y", r: "o" }),
  white: recoloured(CROWN, { y: "W", Y: "w", o: "l", c: "y", t: "o", R: "y", r: "o" }),
};
