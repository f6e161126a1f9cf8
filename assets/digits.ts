/** The 3×5 figures of points, the countdown and the score of a match. */
import type { Sprite } from "./palette.ts";

const CHARACTERS = "0123456789GO-REPLAYFIND";
const SHEET = [
  "WWW .W. WWW WWW W.W WWW WWW WWW WWW WWW .WW .W. ... WW. WWW WW. W.. .W. W.W WWW WWW WWW WW.",
  "W.W WW. ..W ..W W.W W.. W.. ..W W.W W.W W.. W.W ... W.W W.. W.W W.. W.W W.W W.. .W. W.W W.W",
  "W.W .W. WWW .WW WWW WWW WWW ..W WWW WWW W.W W.W WWW WW. WW. WW. W.. WWW .W. WW. .W. W.W W.W",
  "W.W .W. W.. ..W ..W ..W W.W .W. W.W ..W W.W W.W ... W.W W.. W.. W.. W.W .W. W.. .W. W.W W.W",
  "WWW WWW WWW WWW ..W WWW WWW .W. WWW WWW .WW .W. ... W.W WWW W.. WWW W.W .W. W.. WWW W.W WW.",
].map((row) => row.split(" "));

/** A number, a score, `GO`, `REPLAY` or `FRIEND`, with a palette letter for each of its five rows, over a black shadow. */
export function lettering(text: string, colours: string): Sprite {
  const rows = SHEET.map((glyphs) =>
    [...text].map((it) => glyphs[CHARACTERS.indexOf(it)]).join(".")
  );
  return [...rows, rows[0].replace(/./g, ".")].map((row, y) =>
    [...row].map((pixel, x) => pixel === "W" ? colours[y] : rows[y - 1]?.[x] === "W" ? "K" : ".")
      .join("")
  );
}
