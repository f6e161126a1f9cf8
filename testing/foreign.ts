/** One small stage of our own design, in each of four other programs' formats. */

/** Whole brick at tile 1,1; stone over the top half of 3,1; one brick quarter in 5,1; ice at 7,1. */
export function asQuarters() {
  const rows = Array(26).fill(".".repeat(26));
  rows[2] = "..##..@@..#...--..~~..%%..";
  rows[3] = "..##..........--..~~..%%..";
  return `${rows.join("\n")}\n`;
}

export function asTokens(keys = {}) {
  const map = Array(13).fill(Array(13).fill("X").join("  "));
  map[1] = "X Bf X T3 X B8000 X S X R X F X";
  map[12] = "X X X X X X E X X X X X X";
  const bots = ["2*basic", "fast", "1*power", "2*armor"];
  return JSON.stringify({ name: "7", difficulty: 1, map, bots, ...keys }, null, 2);
}

export function asRectangles(spawn = {}) {
  const region = (type: string, tile: number, width = 64, height = 64) => ({
    type,
    x: 64 * tile,
    y: 64,
    width,
    height,
  });
  const regions = [
    region("brick", 1),
    region("steel", 3, 64, 32),
    region("brick", 5, 16, 16),
    region("ice", 7),
    region("water", 9),
    region("jungle", 11),
  ];
  const list = [{ tier: "a" }, { tier: "b", drop: true }, { tier: "c" }, { tier: "d" }];
  return JSON.stringify({ spawn: { enemy: { list }, ...spawn }, terrain: { regions } }, null, 2);
}

export function asLvl(keys = {}) {
  const header = {
    TOTALENEMYNUM: 12,
    MAXENEMYNUM: 4,
    HOMEPOS: "12,24",
    HOMEAROUNDPOS: "11,23 12,23 13,23 14,23",
    PLAYERTANKPOS: "8,24 16,24",
    ENEMYTANKPOS: "0,0 12,0 24,0",
    ...keys,
  };
  const letters: Record<string, string> = {
    ".": "S",
    "#": "B",
    "@": "I",
    "%": "T",
    "~": "R",
    "-": "C",
  };
  return [
    "#".repeat(26),
    "# A stage for the tests  #",
    "#".repeat(26),
    ...Object.entries(header).map(([key, value]) => `%${key}:${value}`),
    ...asQuarters().split("\n").map((row) => [...row].map((it) => letters[it]).join(" ")),
  ].join("\n");
}
