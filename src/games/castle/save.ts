/** Castle's part of a save: the board as a picture, and the moves that led to it. */
import * as v from "valibot";
import { messageOf } from "../../core/problem.ts";
import { conform, quote, whole } from "../../core/shape.ts";
import type { Path, Source } from "../../core/source.ts";
import { PICTURE, type Side, SIDES, SIZE } from "./board.ts";
import {
  agreeDraw,
  type CastleState,
  MODES,
  newGame,
  playText,
  resign,
  TOP_LEVEL,
} from "./game.ts";
import { makeMove } from "./moves.ts";
import {
  makePosition,
  parsePosition,
  type Position,
  positionFault,
  sideOfLetter,
  startPosition,
} from "./position.ts";

const SAVE = v.object({
  mode: v.optional(v.picklist(MODES)),
  level: v.optional(whole(1, TOP_LEVEL)),
  human: v.optional(v.picklist(SIDES)),
  turn: v.picklist(SIDES),
  resigned: v.optional(v.picklist(SIDES)),
  drawAgreed: v.optional(v.boolean()),
  board: v.array(v.string()),
  start: v.optional(v.string()),
  moves: v.optional(v.array(v.string()), []),
});

type Saved = v.InferOutput<typeof SAVE>;

export function makeSave(state: CastleState): Record<string, unknown> {
  const { mode, level, human, position, resigned, drawAgreed } = state;
  const cells = position.stones.map((stone, square) => stone?.[0] ?? PICTURE[square]);
  return {
    mode,
    level,
    human,
    turn: position.turn,
    ...resigned && { resigned },
    ...drawAgreed && { drawAgreed },
    board: Array.from({ length: SIZE }, (_, y) => cells.slice(y * SIZE, (y + 1) * SIZE).join(" ")),
    start: makePosition(state.start),
    moves: state.moves.map(makeMove),
  };
}

export function parseSave(source: Source): CastleState | undefined {
  const saved = conform(source, SAVE);
  const position = saved && readBoard(source, saved);
  if (!saved || !position) return undefined;
  const state = readHistory(source, saved, position) ?? newGame({ ...saved, position });
  if (saved.resigned) return resign(state, saved.resigned);
  return saved.drawAgreed ? agreeDraw(state) : state;
}

function readBoard(source: Source, { board, turn }: Saved): Position | undefined {
  if (board.length !== SIZE) {
    source.error(["board"], `the board has ${board.length} rows, not ${SIZE}`);
    return undefined;
  }
  const position = { stones: board.flatMap((row, y) => readRow(source, row, y)), turn };
  if (source.failed()) return undefined;
  const fault = positionFault(position);
  if (fault) source.error(["board"], fault);
  return fault ? undefined : position;
}

function drawnAt(x: number, y: number): string {
  return PICTURE[y * SIZE + x].toLowerCase();
}

/** Walls and thrones are drawn only to guide the eye; they can't be moved. */
function readRow(source: Source, row: string, y: number): (Side | null)[] {
  const cells = [...row.replace(/\s/g, "").toLowerCase()];
  const stray = cells.find((cell) => !"bw.#t".includes(cell));
  const report = (fault: string) => source.error(["board", y], `row ${SIZE - y} has ${fault}`);
  if (stray) report(`${quote(stray)}; a cell is b or w for a stone, or else . # or T`);
  else if (cells.length !== SIZE) report(`${cells.length} cells, not ${SIZE}`);
  else if (cells.some((cell, x) => !"bw".includes(cell) && cell !== drawnAt(x, y))) {
    const fault = `row ${SIZE - y} has a wall or throne added or removed`;
    source.warn(["board", y], `${fault}; only stones can be moved, so that is ignored`);
  }
  return cells.map(sideOfLetter);
}

/**
 * Replays the saved moves, and returns that game if it ends at `position`. Otherwise it adds a
 * warning and returns undefined.
 */
function readHistory(source: Source, saved: Saved, position: Position): CastleState | undefined {
  if (saved.start === undefined && saved.moves.length === 0) return undefined;
  let path: Path = ["start"];
  try {
    const start = saved.start === undefined ? startPosition() : parsePosition(saved.start);
    let state = newGame({ ...saved, position: start });
    for (const [index, move] of saved.moves.entries()) {
      path = ["moves", index];
      state = playText(state, move);
    }
    if (makePosition(state.position) === makePosition(position)) return state;
    warnOfLostHistory(source, ["board"], "the moves don't lead to this board and turn");
  } catch (error) {
    warnOfLostHistory(source, path, messageOf(error));
  }
}

function warnOfLostHistory(source: Source, path: Path, cause: string): void {
  source.warn(path, `${cause}; play goes on from the board, without the earlier moves`);
}
