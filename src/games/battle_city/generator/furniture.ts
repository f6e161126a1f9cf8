/** What many layouts have in common: the base, the starts, spawns, nests and scenery. */
import { pick } from "../../../core/random.ts";
import { shuffled } from "./chance.ts";
import { box } from "./shapes.ts";
import {
  BLANK,
  HEIGHT,
  MIDDLE,
  paint,
  type Picture,
  ROAD,
  rowsOf,
  type Sketch,
  stamp,
  stampIfBlank,
  START,
  WIDTH,
} from "./sketch.ts";

/** The left halves of the base's walls. Stone stops a stray shot from above or along the edge. */
const HOMES = [
  "..=## ..=== #.==B",
  "..### ..=== #.==B",
  ".==## .==== #===B",
  "...## ..=== #===B",
  "..#=# .==== #===B",
  "*.=## *.=== #.==B",
  "..=## ~.=== #.==B",
];

/** Puts the players on different rows, so that neither begins in the other's line of fire. */
export function drawStarts({ rows }: Sketch, y: number, apart = 4): void {
  rows[y][MIDDLE - apart] = START;
  rows[y + 1][MIDDLE + apart] = START;
}

/** The base in its walls at the bottom, with a clear yard and the players' starts. */
export function drawHome(sketch: Sketch): void {
  sketch.symmetry = "mirror";
  paint(sketch, box(7, 12, 6, 5), ROAD);
  stamp(sketch, 8, 14, pick(sketch, HOMES));
  drawStarts(sketch, 12);
}

/** Spawns along the top and down the sides, as far as there is room for `count` places. */
export function drawSpawns(sketch: Sketch, count = 2): void {
  const top = shuffled(sketch, [[1, 1], [MIDDLE, 1], [6, 1]]);
  let left = count;
  for (const [x, y] of [...top, [MIDDLE, 0], [2, 0], [8, 0], [1, 4], [1, 7]]) {
    const picture = y === 0 ? ".S. ..." : "... .S. ...";
    if (left > 0 && stampIfBlank(sketch, x - 1, Math.max(0, y - 1), picture)) left--;
  }
}

/**
 * A nest is a spawn that is walled in, so that bullets get in and out only by a mirror. It has room
 * for only one tank, because a player's shots could never get past the fire of several.
 */
const NESTS: [left: number, top: number, picture: Picture][] = [
  [0, 0, "/~~S# .#### ..,,, .,,,,"],
  [0, 0, "###,, #S#,, #~#,, #%... ,,..,"],
  [0, 0, "#S~~%, ####.. ,,,,.. ,,,,.,"],
  [8, 0, "/~~S# .#### ..,,, .,,,,"],
  [0, 4, "/... ~#,, S#,, ##,,"],
];

/** A nest for the middle of the field, with a mirror at each end. */
export const HUB: Picture = ",./., ,#~#, ,#S#, ,#~#, ,./.,";

/** Adds a nest and its reflection, if there is room for any. */
export function drawNest(sketch: Sketch): void {
  shuffled(sketch, NESTS).some((nest) => stampIfBlank(sketch, ...nest));
}

/** Fills the corners that are still blank with a wedge of forest, water or the like. */
export function drawCorners(sketch: Sketch, ink: string): void {
  const wedge = pick(sketch, ["xxx xx, x,,", "xxxx xx,, x,,,", "xxxxx xxx,, x,,,,", "xxx x,,"]);
  const rows = rowsOf(wedge.replaceAll("x", ink));
  stampIfBlank(sketch, 0, 0, rows.join(" "));
  stampIfBlank(sketch, 0, HEIGHT - rows.length, rows.toReversed().join(" "));
}

/** Small things to stand in open ground. */
export const SCENERY = {
  walls: ["== ==", "=== ===", "==== ====", "=== =,, =,,", "#==#", ",=, === ,=,", "== == =="],
  rocks: ["## ##", "##", "# #", "## #,", "=#=", "= # =", ",=, =#= ,=,"],
  trees: ["** **", ",**, **** ,**,", ",*, *** ,*,", "*** ***", "**, *** ,**", ",*, *#* ,*,"],
  ponds: ["~~ ~~", ",~~, ~~~~ ,~~,", "~~~ ~~~", "~~, ~~~ ,~~", "*~~ ~~*"],
  ruins: ["#-- -,, -,,", "-- --", "#--#", "-,- -#-", "=-- ,,="],
  mirrors: ["/", "%", "/% %/", "/#", "#%"],
} satisfies Record<string, Picture[]>;

function isBlank({ rows }: Sketch, left: number, top: number, right: number, bottom: number) {
  if (left < -1 || top < -1 || right > WIDTH || bottom > HEIGHT) return false;
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) if ((rows[y]?.[x] ?? BLANK) !== BLANK) return false;
  }
  return true;
}

/** The places for a picture that leave `margin` blank cells round it, and round its reflection. */
function placesFor(sketch: Sketch, picture: Picture, margin: number): [number, number][] {
  const rows = rowsOf(picture);
  const [width, height] = [rows[0].length, rows.length];
  const mayBeCentred = sketch.symmetry === "mirror" &&
    rows.every((row) => row === [...row].reverse().join("") && !/[/%]/.test(row));
  const places: [number, number][] = [];
  for (let y = 1; y + height < HEIGHT; y++) {
    for (let x = 1; x + width < WIDTH; x++) {
      const isCentred = 2 * x + width === WIDTH && mayBeCentred;
      if (!isCentred && x + width >= MIDDLE) continue;
      const [right, bottom] = [x + width - 1 + margin, y + height - 1 + margin];
      if (isBlank(sketch, x - margin, y - margin, right, bottom)) places.push([x, y]);
    }
  }
  return places;
}

/**
 * Puts up to `count` things in the widest open spaces. It takes one picture from each set and
 * repeats those, as a person would.
 */
export function drawScenery(sketch: Sketch, count: number, ...sets: Picture[][]): void {
  const pictures = sets.map((set) => pick(sketch, set));
  for (let index = 0; index < count; index++) {
    const picture = pictures[index % pictures.length];
    // The first few may squeeze in. The rest are left out unless there is room to drive round them.
    for (const margin of index < 2 ? [3, 2, 1] : [3, 2]) {
      const places = placesFor(sketch, picture, margin);
      if (places.length === 0) continue;
      stamp(sketch, ...pick(sketch, places), picture);
      break;
    }
  }
}
