/** Battle City's pictures for a terminal's half blocks, 4×4. */
import type { PickupLook, TankLook, TerrainLook } from "./battle_city.ts";
import type { Sprite } from "./palette.ts";

/** Facing up. Each has its own outline, and is white in front. */
export const TANKS: Record<TankLook, Sprite> = {
  player1: [
    ".WW.",
    "yYYy",
    "yyyy",
    "o..o",
  ],
  player2: [
    ".WW.",
    ".HH.",
    "GGGG",
    "GggG",
  ],
  regular: [
    ".WW.",
    ".ll.",
    "mllm",
    "m..m",
  ],
  armoured: [
    ".WW.",
    "NNNN",
    ".NN.",
    "NNNN",
  ],
  fast: [
    ".WW.",
    ".cc.",
    ".cc.",
    "c..c",
  ],
  heavy: [
    ".WW.",
    "RRRR",
    "RrrR",
    "RRRR",
  ],
  hunter: [
    ".WW.",
    "OOOO",
    "O..O",
    "O..O",
  ],
  marksman: [
    ".W..",
    ".V..",
    "vvvv",
    "v..v",
  ],
  gunner: [
    ".WW.",
    ".PP.",
    ".MM.",
    "MMMM",
  ],
  flanker: [
    ".WW.",
    ".LL.",
    "LLLL",
    ".LL.",
  ],
  dodger: [
    ".WW.",
    "SSSS",
    ".SS.",
    "S..S",
  ],
  ram: [
    "WWWW",
    "llll",
    ".rr.",
    "rrrr",
  ],
  warden: [
    ".WW.",
    "CRRC",
    "CeeC",
    ".CC.",
  ],
  commander: [
    "yWWy",
    "pyyp",
    "pyyp",
    "yppy",
  ],
};

/** Each change of colour along a row costs bytes, so there are few. */
export const TERRAIN: Record<TerrainLook, Sprite> = {
  spawn: [
    "z..z",
    "....",
    "....",
    "z..z",
  ],
  base: [
    "Wyyy",
    "Wyyy",
    "W...",
    "WWWW",
  ],
  ruin: [
    "....",
    "d...",
    "dqOd",
    "dddd",
  ],
  stone: [
    "lllm",
    "lmmd",
    "lmmd",
    "dddd",
  ],
  brick: [
    "BBBq",
    "qqqq",
    "BqBB",
    "qqqq",
  ],
  cracked: [
    "BB.B",
    "q.qq",
    "Bq.B",
    "q.qq",
  ],
  slash: [
    "..tC",
    ".tCt",
    "tCt.",
    "Ct..",
  ],
  backslash: [
    "Ct..",
    "tCt.",
    ".tCt",
    "..tC",
  ],
  water: [
    "NNnn",
    "nnnn",
    "nnNN",
    "nnnn",
  ],
  forest: [
    "Gggf",
    "ggff",
    "gfGg",
    "ffgg",
  ],
  ice: [
    "ssss",
    "ssjs",
    "sjss",
    "ssss",
  ],
};

/** All on navy, which no tank or wall has. */
export const PICKUPS: Record<PickupLook, Sprite> = {
  gun: [
    "eyye",
    "yeey",
    "eyye",
    "yeey",
  ],
  shield: [
    "cccc",
    "cWWc",
    "cccc",
    "ecce",
  ],
  freeze: [
    "WeeW",
    "eCCe",
    "eCCe",
    "WeeW",
  ],
  grenade: [
    "eeyy",
    "eGGe",
    "GGGG",
    "eGGe",
  ],
  walls: [
    "WWWW",
    "WeeW",
    "WeeW",
    "WeeW",
  ],
  life: [
    "ReeR",
    "RRRR",
    "RRRR",
    "eRRe",
  ],
};

/** The star that grows where an enemy is about to appear. */
export const ARRIVAL: Sprite[] = [
  [
    "....",
    ".vv.",
    ".vv.",
    "....",
  ],
  [
    ".vv.",
    "vWWv",
    "vWWv",
    ".vv.",
  ],
  [
    "V..V",
    ".WW.",
    ".WW.",
    "V..V",
  ],
];

/** A flash, a fireball, a ring and smoke. */
export const EXPLOSION: Sprite[] = [
  [
    "....",
    ".WW.",
    ".WW.",
    "....",
  ],
  [
    ".yy.",
    "yWWy",
    "yWWy",
    ".yy.",
  ],
  [
    "rOOr",
    "O..O",
    "O..O",
    "rOOr",
  ],
  [
    "d..d",
    "....",
    "....",
    "d..d",
  ],
];

export const BULLETS: Record<"friendly" | "enemy", Sprite> = {
  friendly: [
    "....",
    ".YY.",
    ".YY.",
    "....",
  ],
  enemy: [
    "....",
    ".RP.",
    ".PR.",
    "....",
  ],
};

export const SPARK: Sprite = [
  "W..W",
  "....",
  "....",
  "W..W",
];

/** The editor's pointer. */
export const CURSOR: Sprite = [
  "WWWW",
  "W..W",
  "W..W",
  "WWWW",
];

/** Each player's base in versus. Its number and its armour are written over the top two rows. */
export const BASES: Sprite[] = [
  ["yuuy", "yuuy", "yyyy", "yyyy"],
  ["GggG", "GggG", "GGGG", "GGGG"],
];

/** The part of a boss that reaches into the cell above it. It is turned for the other sides. */
export const BULKS: Record<string, Sprite> = {
  ram: ["....", "....", "l..l", "rRRr"],
  warden: ["....", "....", ".CC.", "cttc"],
  commander: ["....", "....", ".yy.", "pvvp"],
};
