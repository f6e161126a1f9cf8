/** Castle's board: two characters to a cell, or two rows of four where there is room. */
import type {
  Arrow,
  CastleCell,
  CastleMark,
  CastleScene,
  GraphScene,
} from "../../src/app/castle/scene.ts";
import type { Point, Size } from "../../src/core/grid.ts";
import { type Canvas, put, type Rect, standingOut, style } from "../output/canvas.ts";
import { write } from "../output/text.ts";
import { drawGraph, GRAPH_SIZE } from "./castle_graph.ts";
import type { SceneView } from "./scene_view.ts";
import { DIM, TITLE } from "./theme.ts";

/** The wall is far lighter than the ground, and both stones show against each. */
const GROUND = { paper: 65, pattern: 108, checker: 71 };
const WALL = { paper: 180, pattern: 137 };
const THRONES = { black: { glyph: "♚", paper: 160 }, white: { glyph: "♔", paper: 26 } };
const STONES = {
  black: { glyph: "●", body: 16, pattern: 242 },
  white: { glyph: "○", body: 231, pattern: 242 },
};
const CURSOR = standingOut(style(16, 226));

/** A mark's sign, the paper that it gives a cell, and the sign's ink on each side's stone. */
const MARKS: Record<CastleMark, { sign: string; paper: number; black: number; white: number }> = {
  chosen: { sign: "*", paper: 220, black: 220, white: 166 },
  target: { sign: "×", paper: 203, black: 203, white: 160 },
  hint: { sign: "+", paper: 44, black: 51, white: 25 },
  threat: { sign: "!", paper: 203, black: 203, white: 160 },
  last: { sign: "'", paper: 110, black: 153, white: 25 },
};
/** An empty cell that the chosen stone can move to. */
const REACHED = { ground: 114, wall: 229, ink: 22 };

const SHAPES = {
  stone: ["▟██▙", "▜██▛"],
  throne: ["▖▗▖▗", "▜██▛"],
  reached: [" ▗▖ ", " ▝▘ "],
  reachedWall: ["┬▗▖─", "┴▝▘─"],
  wall: ["┬─┴─", "┴─┬─"],
  checker: ["░░░░", "░░░░"],
  plain: ["    ", "    "],
};
const RANK_WIDTH = 3;

const cellOf = (rich: boolean): Size => rich ? { width: 4, height: 2 } : { width: 2, height: 1 };
const isReached = ({ mark, stone, throne }: CastleCell) => mark === "target" && !stone && !throne;

function paperFor(cell: CastleCell): number {
  const { terrain, throne, mark } = cell;
  if (throne) return THRONES[throne].paper;
  if (isReached(cell)) return terrain === "wall" ? REACHED.wall : REACHED.ground;
  return (mark ? MARKS[mark] : terrain === "wall" ? WALL : GROUND).paper;
}

/**
 * The first character is what stands there, and the second is its mark, if it has one. A stone on a
 * wall has `_` beside it in place of the wall's pattern, so that the stone is easier to see.
 */
function drawCompact(canvas: Canvas, cell: CastleCell, { x, y }: Point): void {
  const { terrain, stone, throne, mark } = cell;
  const paper = paperFor(cell);
  const [floor, pattern] = terrain === "wall" ? ["::", WALL.pattern] : ["· ", GROUND.pattern];
  if (stone) {
    const { glyph, body, pattern } = STONES[stone];
    const under = throne ? THRONES[throne].glyph : terrain === "wall" ? "_" : " ";
    put(canvas, x, y, glyph, style(pattern, body, true));
    put(canvas, x + 1, y, under, style(pattern, body));
    if (mark) put(canvas, x + 1, y, MARKS[mark].sign, style(MARKS[mark][stone], body, true));
    if (mark === "chosen") put(canvas, x, y, glyph, style(MARKS[mark][stone], body, true));
  } else if (throne) {
    const sign = mark ? MARKS[mark].sign : " ";
    write(canvas, x, y, THRONES[throne].glyph + sign, style(STONES[throne].body, paper, true));
  } else {
    write(canvas, x, y, floor, style(pattern, paper));
    if (isReached(cell)) put(canvas, x, y, "•", style(REACHED.ink, paper));
    else if (mark) put(canvas, x, y, MARKS[mark].sign, style(16, paper));
  }
}

function shapeFor(cell: CastleCell, checker: boolean): [rows: string[], ink: number] {
  if (cell.stone) return [SHAPES.stone, STONES[cell.stone].body];
  if (cell.throne) return [SHAPES.throne, STONES[cell.throne].body];
  if (isReached(cell)) {
    return [cell.terrain === "wall" ? SHAPES.reachedWall : SHAPES.reached, REACHED.ink];
  }
  if (cell.terrain === "wall") return [SHAPES.wall, WALL.pattern];
  return [checker && !cell.mark ? SHAPES.checker : SHAPES.plain, GROUND.checker];
}

function drawRich(canvas: Canvas, cell: CastleCell, { x, y }: Point, checker: boolean): void {
  const { stone, throne, mark } = cell;
  const paper = paperFor(cell);
  const [rows, ink] = shapeFor(cell, checker);
  rows.forEach((row, down) =>
    [...row].forEach((glyph, across) => {
      // Paper fills a cell to its edges in every font, where a full block may leave seams.
      if (glyph === "█") put(canvas, x + across, y + down, " ", style(0, ink));
      else put(canvas, x + across, y + down, glyph, style(ink, paper));
    })
  );
  if (!mark || isReached(cell)) return;
  const side = stone ?? throne;
  const packed = side ? style(MARKS[mark][side], ink, true) : style(16, paper, true);
  put(canvas, x + 2, y + 1, MARKS[mark].sign, packed);
}

function drawNames(canvas: Canvas, scene: CastleScene, board: Rect, cell: Size): void {
  const { files = [], ranks = [] } = scene;
  const cursor = scene.hidesCursor ? undefined : scene.cursor;
  const middle = cell.width - 1 >> 1;
  files.forEach((name, i) => {
    const x = board.x + i * cell.width + middle;
    put(canvas, x, board.y + board.height, name, i === cursor?.x ? TITLE : DIM);
  });
  ranks.forEach((name, i) => {
    const y = board.y + i * cell.height;
    write(canvas, board.x - RANK_WIDTH, y, name.padStart(2), i === cursor?.y ? TITLE : DIM);
  });
}

/**
 * Brackets that stand outside the cell and leave it whole. On the compact board the right one
 * would hide a stone or throne in the next cell, so it is then drawn inside this cell.
 */
function drawCursor(canvas: Canvas, { x, y, width, height }: Rect, crowded: boolean): void {
  for (let row = y; row < y + height; row++) {
    put(canvas, x - 1, row, "[", CURSOR);
    put(canvas, x + width - (crowded ? 1 : 0), row, "]", CURSOR);
  }
}

/**
 * Draws an arrowhead in each empty cell along a move, but not over a mark in the last cell. A move
 * that has been played has left its first cell empty, so even a single step gets an arrowhead.
 */
function drawArrow(
  canvas: Canvas,
  { cells, width }: CastleScene,
  { from, to, kind }: Arrow,
  corner: (x: number, y: number) => Point,
  cell: Size,
): void {
  const { paper } = kind === "hint" ? MARKS.hint : MARKS.threat;
  const [dx, dy] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  const glyph = dx ? dx > 0 ? "→" : "←" : dy > 0 ? "↓" : "↑";
  const length = Math.abs(to.x - from.x + to.y - from.y);
  for (let step = 0; step <= length; step++) {
    const [x, y] = [from.x + step * dx, from.y + step * dy];
    const { stone, throne, mark } = cells[y * width + x];
    if (stone || throne || mark && step === length) continue;
    const at = corner(x, y);
    put(canvas, at.x + (cell.width - 1 >> 1), at.y, glyph, style(16, paper, true));
  }
}

const boardView: SceneView<CastleScene> = {
  measure({ width, height, files }, rich) {
    const cell = cellOf(rich);
    return {
      width: width * cell.width + (files ? RANK_WIDTH : 0),
      height: height * cell.height + (files ? 1 : 0),
    };
  },
  draw(canvas, scene, area, rich) {
    const { cells, width, height, files, cursor } = scene;
    const cell = cellOf(rich);
    const board = {
      x: area.x + (files ? RANK_WIDTH : 0),
      y: area.y,
      width: width * cell.width,
      height: height * cell.height,
    };
    const corner = (x: number, y: number) => ({
      x: board.x + x * cell.width,
      y: board.y + y * cell.height,
    });
    cells.forEach((it, index) => {
      const [x, y] = [index % width, Math.floor(index / width)];
      if (rich) drawRich(canvas, it, corner(x, y), (x + y) % 2 === 0);
      else drawCompact(canvas, it, corner(x, y));
    });
    for (const arrow of scene.arrows ?? []) drawArrow(canvas, scene, arrow, corner, cell);
    if (area.height > board.height) drawNames(canvas, scene, board, cell);
    if (!cursor) return;
    canvas.targets.push({ ...board, cell, first: { x: 0, y: 0 } });
    if (scene.hidesCursor) return;
    const next = cursor.x + 1 < width ? cells[cursor.y * width + cursor.x + 1] : undefined;
    const crowded = !rich && Boolean(next?.stone ?? next?.throne);
    drawCursor(canvas, { ...corner(cursor.x, cursor.y), ...cell }, crowded);
  },
};

export const view: SceneView<CastleScene | GraphScene> = {
  measure: (scene, rich) => "chances" in scene ? GRAPH_SIZE : boardView.measure(scene, rich),
  draw(canvas, scene, area, rich) {
    if ("chances" in scene) drawGraph(canvas, scene, area);
    else boardView.draw(canvas, scene, area, rich);
  },
};
