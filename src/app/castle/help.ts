/** Castle's rules, taught with small diagrams. */
import type { Device } from "../devices.ts";
import type { Page } from "../view.ts";
import type { CastleCell, CastleScene } from "./scene.ts";

/** A diagram's letters. Capitals stand on wall; `o` and `x` are where the chosen stone can go. */
const LETTERS: Record<string, Partial<CastleCell>> = {
  "#": { terrain: "wall" },
  b: { stone: "black", mark: "chosen" },
  f: { stone: "black" },
  o: { mark: "target" },
  x: { stone: "white", mark: "target" },
  "@": { terrain: "throne", throne: "white", mark: "target" },
};

function figure(caption: string, ...rows: string[]) {
  const [width, height] = [rows[0].length, rows.length];
  const cells = [...rows.join("")].map((letter): CastleCell => ({
    terrain: /[A-Z]/.test(letter) ? "wall" : "ground",
    label: "",
    ...LETTERS[letter.toLowerCase()],
  }));
  const stones = cells.flatMap(({ stone }, id) =>
    stone ? [{ id, side: stone, x: id % width, y: Math.floor(id / width) }] : []
  );
  const scene: CastleScene = { game: "castle", width, height, cells, stones };
  return { scene, caption };
}

const RULES: Page[] = [{
  title: "Castle: moving",
  lines: ["Take turns to move one stone along a row or a column."],
  figures: [
    figure(
      "On a wall, slide any way along it, or step one cell down to the ground.",
      "..o....",
      "OOBOOO.",
      "..o..#.",
    ),
    figure(
      "On the ground, slide as near or far as you like, up to a wall or a stone. Climb a wall only from next to it.",
      ".o...#.",
      "obooo#.",
      "#O####.",
    ),
    figure(
      "End either kind of move on an enemy to capture it. No stone jumps another.",
      "###X###",
      ".fobox.",
      "...o...",
    ),
  ],
}, {
  title: "Castle: winning",
  figures: [
    figure(
      "Reach the enemy throne to win. Its crown is in its side's colour. No slide passes over a throne.",
      "#o###..",
      "oboo@..",
      "#o###..",
    ),
  ],
  lines: [
    "A player with no move or no stones loses. The same position three times is a draw, and so " +
    "are 100 moves each without a capture. Players may also agree to a draw.",
  ],
}];

const KEYS: Page = {
  title: "Castle: keys",
  lines: ["Click a stone and then a marked cell, or drag it there."],
  table: [
    ["↑←↓→, Enter", "Point; take a stone, or put it down"],
    ["Esc", "Drop the stone, or go to the menu"],
    ["T", "Type a move, such as c8-c9"],
    ["U, Y", "Undo, redo"],
    ["[ ], V", "Look back through the moves; study"],
    ["H, F", "Hint, flip the board"],
    ["=, X", "Offer a draw, resign"],
    ["S, L", "Save, load"],
    ["M, P", "Sound on or off, pause"],
  ],
};

const CONTROLS: Record<Device, Page> = {
  keyboard: KEYS,
  touch: {
    title: "Castle: controls",
    lines: [
      "Tap a stone and then a marked cell, or drag it there. A tap near the edge of a cell only " +
      "shows the move, and a second tap plays it.",
    ],
    table: [["A past move", "Look back at it"], [
      "Pause",
      "Flip the board, offer a draw, resign, save or leave",
    ]],
  },
  gamepad: {
    title: "Castle: controls",
    table: [
      ["Stick, A", "Point; take a stone, or put it down"],
      ["B", "Drop the stone, or go to the menu"],
      ["Start", "Undo, hint, flip the board, offer a draw, resign or save"],
    ],
  },
};

const READING: Page = {
  title: "Castle: reading the board out",
  lines: ["These keys work on every board, and a screen reader speaks their answers."],
  table: [
    ["1, 2", "Black's stones, White's stones"],
    ["3", "This stone's moves and captures"],
    ["4", "How far the wall or the ground runs"],
    ["5", "The last move, and what can be taken"],
    ["6", "The message again"],
    ["J, K", "Next, previous stone to move, or cell to go to"],
    ["E", "Next enemy stone"],
  ],
};

const MORE: Page = {
  title: "Castle: more ways to play",
  lines: [
    "To play by link on the site, start a game for two and move. Choose Pause, then Copy a link, " +
    "and send it. Your friend opens it, moves, and sends a link back.",
  ],
  table: [
    ["Lessons", "Learn on the board; in Castle's menu"],
    ["Puzzles", "Find the win; in Castle's menu"],
    ["Study", "See the mistakes, and try other moves"],
  ],
};

export function helpPages(device: Device): Page[] {
  return [...RULES, CONTROLS[device], ...device === "keyboard" ? [READING] : [], MORE];
}
