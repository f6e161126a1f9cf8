/** Invaders' three looks: squeezed for a short window, in letters, and in blocks. */
import { ALIENS, SAUCER, SHIP } from "../../../assets/invaders_small.ts";
import type { Sprite } from "../../../assets/palette.ts";

/** Rows of characters for each thing: aliens by shape and pose. */
export interface Art {
  /** How many rows of the field one row of text shows. */
  squeeze: 1 | 1.5 | 2;
  aliens: string[][][];
  ship: string[];
  saucer: string[];
  blast: string[][];
}

const BLAST = [["\\|/", "/|\\"], ["* *", "* *"], [". .", " . "]];

export const SQUEEZED: Art = {
  squeeze: 2,
  aliens: [[["(o)"], ["(O)"]], [["\\v/"], ["/v\\"]], [["]W["], ["}W{"]]],
  ship: ["▟█▙"],
  saucer: ["<=O=>"],
  blast: [["\\*/"], ["* *"], [". ."]],
};

/** For rows of aliens that are three field rows apart. A squeeze of 2 would space them unevenly. */
export const LESS_SQUEEZED: Art = { ...SQUEEZED, squeeze: 1.5 };

export const LETTERED: Art = {
  squeeze: 1,
  aliens: [
    [["(o)", "/ \\"], ["(o)", "\\ /"]],
    [["\\o/", " v "], ["_o_", "/v\\"]],
    [["[W]", "] ["], ["[W]", "[ ]"]],
  ],
  ship: [" ^ ", "/#\\"],
  saucer: [" _O_ ", "<===>"],
  blast: BLAST,
};

/** Four pixels to a character, in the order top left, top right, bottom left, bottom right. */
const QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

function inBlocks(sprite: Sprite): string[] {
  const bit = (x: number, y: number) => Number(sprite[y][x] === "#");
  const block = (x: number, y: number) =>
    QUADRANTS[bit(x, y) | bit(x + 1, y) << 1 | bit(x, y + 1) << 2 | bit(x + 1, y + 1) << 3];
  return [0, 2].map((y) =>
    Array.from({ length: sprite[0].length / 2 }, (_, x) => block(2 * x, y)).join("")
  );
}

export const BLOCKS: Art = {
  squeeze: 1,
  aliens: ALIENS.map((poses) => poses.map(inBlocks)),
  ship: inBlocks(SHIP),
  saucer: inBlocks(SAUCER),
  blast: BLAST,
};
