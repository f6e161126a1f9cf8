/** The name, in the letters of the title screen. */
import type { Sprite } from "./palette.ts";

export const LOGO: Sprite = [
  "YYYYYY.YYYYY..YYYY..YYYYY..YYYY..YYYYY..YYYYYY",
  "..yy...yy..yy..yy..yy.....yy..yy.yy..yy.yy....",
  "..yy...yy..yy..yy..yy.....yy..yy.yy..yy.yyyyy.",
  "..OO...OOOOO...OO..OO.....OOOOOO.OO..OO.OO....",
  "..OO...OO..OO..OO..OO.....OO..OO.OO..OO.OO....",
  "..RR...RR..RR.RRRR..RRRRR.RR..RR.RRRRR..RRRRRR",
];
