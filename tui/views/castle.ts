/** Castle's board: two characters to a cell, or 4×4 pixels where there is room. */
import type { CastleCell, CastleMark, CastleScene } from "../../src/app/castle/scene.ts";
import type { Picture } from "../../src/app/view.ts";
import type { Size } from "../../src/core/grid.ts";
import { type Canvas, paperOf, put, type Rect, style, write } from "../output/canvas.ts";
import { createPixels, drawPixels, paste } from "../output/pixels.ts";
import type { FieldView } from "./table.ts";
import { DIM, TITLE } from "./theme.ts";

const PAPER = { ground: 65, grass: 108, wall: 246, mortar: 243, black: 160, white: 27 };
const STONES = {
  black: { glyph: "●", ink: 16, shine: 240 },
  white: { glyph: "○", ink: 231, shine: 249 },
};

/** A mark's sign, beside a stone or on an empty cell, and the paper that it gives the cell. */
const MARKS: Record<CastleMark, { sign: string; paper?: number }> = {
  chosen: { sign: "*", paper: 178 },
  target: { sign: "•" },
  hint: { sign: "?", paper: 37 },
  threat: { sign: "!", paper: 166 },
  last: { sign: "'", paper: 143 },
};
const SIGN_INK = 229;
const RANK_WIDTH = 3;

const cellOf = (rich: boolean): Size => rich ? { width: 4, height: 2 } : { width: 2, height: 1 };

function paperFor({ terrain, throne, mark, stone }: CastleCell): number {
  if (throne) return PAPER[throne];
  const marked = mark && (mark === "target" && stone ? MARKS.threat : MARKS[mark]).paper;
  return marked || (terrain === "wall" ? PAPER.wall : PAPER.ground);
}

/** A stone fills its cell. Its second character is its mark, or else the wall that it stands on. */
function drawCompact(canvas: Canvas, cell: CastleCell, x: number, y: number): void {
  const { terrain, stone, throne, mark } = cell;
  const paper = paperFor(cell);
  const [floor, grain] = terrain === "wall" ? ["▒▒", PAPER.mortar] : ["· ", PAPER.grass];
  const sign = mark && MARKS[mark].sign;
  write(canvas, x, y, floor, style(grain, paper));
  if (stone) {
    const { glyph, ink, shine } = STONES[stone];
    write(canvas, x, y, glyph + (terrain === "wall" ? "░" : " "), style(shine, ink));
  } else if (throne) write(canvas, x, y, "♚ ", style(SIGN_INK, paper, true));
  if (sign) put(canvas, stone || throne ? x + 1 : x, y, sign, style(SIGN_INK, paper, true));
}

function pictureFor(cell: CastleCell, checker: boolean): Picture {
  const { terrain, stone, throne, mark } = cell;
  const plain = paperFor(cell);
  const paper = plain === PAPER.ground && checker ? 71 : plain;
  const shape = stone
    ? [".ss.", "soss", "ssss", ".ss."]
    : mark === "target"
    ? ["....", ".tt.", ".tt.", "...."]
    : throne
    ? ["t..t", "tttt", "tttt", "...."]
    : terrain === "wall" && plain === PAPER.wall
    ? ["...m", "mmmm", ".m..", "mmmm"]
    : ["....", "....", "....", "...."];
  const { ink, shine } = STONES[stone ?? "black"];
  const colours: Record<string, number> = { s: ink, o: shine, t: SIGN_INK, m: 245, ".": paper };
  return shape.map((row) => [...row].map((letter) => colours[letter]));
}

function drawRich(canvas: Canvas, { cells, width, height }: CastleScene, board: Rect): void {
  const pixels = createPixels({ width: 4 * width, height: 4 * height });
  const at = (index: number) => [index % width, Math.floor(index / width)];
  cells.forEach((cell, index) =>
    paste(pixels, pictureFor(cell, index % 2 === 0), 4 * at(index)[0], 4 * at(index)[1])
  );
  drawPixels(canvas, pixels, board.x, board.y);
  cells.forEach(({ mark, stone }, index) => {
    if (!mark || mark === "target" && !stone) return;
    const [x, y] = [board.x + 4 * at(index)[0] + 2, board.y + 2 * at(index)[1] + 1];
    const under = stone ? STONES[stone].ink : paperOf(canvas.styles[y * canvas.width + x]);
    put(canvas, x, y, MARKS[mark].sign, style(stone === "white" ? 16 : SIGN_INK, under, true));
  });
}

export const view: FieldView<CastleScene> = {
  measure({ width, height, files }, rich) {
    const cell = cellOf(rich);
    return {
      width: width * cell.width + (files ? RANK_WIDTH : 0),
      height: height * cell.height + (files ? 1 : 0),
    };
  },
  draw(canvas, scene, area, rich) {
    const { cells, width, height, files, ranks, cursor } = scene;
    const cell = cellOf(rich);
    const board = {
      x: area.x + (files ? RANK_WIDTH : 0),
      y: area.y,
      width: width * cell.width,
      height: height * cell.height,
    };
    if (rich) drawRich(canvas, scene, board);
    else {cells.forEach((it, i) =>
        drawCompact(canvas, it, board.x + 2 * (i % width), board.y + Math.floor(i / width))
      );}

    files?.forEach((name, x) => {
      put(
        canvas,
        board.x + x * cell.width + Number(rich),
        board.y + board.height,
        name,
        x === cursor?.x ? TITLE : DIM,
      );
    });
    ranks?.forEach((name, y) => {
      write(
        canvas,
        area.x,
        board.y + y * cell.height,
        name.padStart(2),
        y === cursor?.y ? TITLE : DIM,
      );
    });
    if (!cursor) return;
    canvas.targets.push({ ...board, cell, first: { x: 0, y: 0 } });
    const left = board.x + cursor.x * cell.width - 1;
    for (let row = 0; row < cell.height; row++) {
      const y = board.y + cursor.y * cell.height + row;
      put(canvas, left, y, "[", style(16, 226));
      put(canvas, left + (rich ? 5 : 2), y, "]", style(16, 226));
    }
  },
};
