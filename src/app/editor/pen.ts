/** The editor's cursor, its selection and the stroke under way, worked by keys or by a pointer. */
import { clamp, type Direction, isSameCell, type Point } from "../../core/grid.ts";
import type { Area } from "../battle_city/scene.ts";
import { cover, paint, sizeOf, type Symmetry, type Tool } from "./drawing.ts";
import {
  areaBetween,
  areaOf,
  contains,
  flatten,
  moveTo,
  select,
  type Selection,
} from "./selection.ts";

/** What the pen is in the middle of. `from` is the cell where it began. */
type Stroke =
  | { kind: "draw"; from: Point; cells: Point[] }
  | { kind: "mark"; from: Point }
  /** `lifted` is the selection as it lay when the cursor was at `from`. */
  | { kind: "move" | "paste"; from: Point; lifted: Selection };

/**
 * The editor's drawing state. Its fields are replaced and never changed in place, so a shallow copy
 * is a snapshot.
 */
export interface Pen {
  cursor: Point;
  tool: Tool | "select";
  /** The `CELL` value that it draws. */
  cell: number;
  symmetry: Symmetry;
  /** The way of the bullet that is traced from the cursor. */
  trace: Direction | undefined;
  stroke: Stroke | undefined;
  selection: Selection | undefined;
}

/** Abandons the stroke and the selection. The map is as it was before the stroke. */
export function letGo(pen: Pen): void {
  pen.stroke = undefined;
  pen.selection = undefined;
}

export function beginStroke(pen: Pen, map: number[][]): void {
  const { cursor: from, tool, selection } = pen;
  if (tool !== "select") {
    pen.stroke = { kind: "draw", from, cells: cover(map, tool, from, from) };
  } else if (selection && contains(areaOf(selection), from)) {
    pen.stroke = { kind: "move", from, lifted: selection };
  } else {
    pen.selection = undefined;
    pen.stroke = { kind: "mark", from };
  }
}

/** The cells follow the cursor, by their top left corner, until the stroke ends. */
export function beginPaste(pen: Pen, map: number[][], cells: number[][]): void {
  pen.tool = "select";
  pen.selection = moveTo({ cells, at: pen.cursor, beneath: map }, pen.cursor);
  const { x, y } = areaOf(pen.selection);
  pen.cursor = { x, y };
  pen.stroke = { kind: "paste", from: pen.cursor, lifted: pen.selection };
}

/**
 * Handles a pointer going down. If it lands on cells that are being moved or pasted, it drags them
 * from that point.
 */
export function pressPen(pen: Pen, map: number[][], { x, y }: Point): void {
  const { stroke, selection } = pen;
  if (stroke && selection && contains(areaOf(selection), { x, y })) {
    pen.stroke = { kind: "paste", from: { x, y }, lifted: selection };
  }
  movePen(pen, map, { x, y });
  if (!stroke) beginStroke(pen, map);
}

/** A brush leaves a trail. Any other tool's shape follows the cursor, as carried cells do. */
export function movePen(pen: Pen, map: number[][], { x, y }: Point): void {
  const { width, height } = sizeOf(map);
  const { cursor: last, stroke, tool } = pen;
  const cursor = { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
  pen.cursor = cursor;
  if (stroke?.kind === "draw" && tool !== "select") {
    const cells = tool === "brush"
      ? [...stroke.cells, ...cover(map, tool, last, cursor)]
      : cover(map, tool, stroke.from, cursor);
    pen.stroke = { ...stroke, cells };
  } else if (stroke && "lifted" in stroke) {
    const { from, lifted } = stroke;
    const to = { x: lifted.at.x + cursor.x - from.x, y: lifted.at.y + cursor.y - from.y };
    pen.selection = moveTo(lifted, to);
  }
}

/** Gives the map that the stroke has made. A tap on the selection lets go of it. */
export function endStroke(pen: Pen, map: number[][]): number[][] {
  const { stroke, cursor } = pen;
  const made = withStroke(pen, map);
  if (stroke?.kind === "mark") pen.selection = select(map, areaBetween(stroke.from, cursor));
  if (stroke?.kind === "move" && isSameCell(stroke.from, cursor)) pen.selection = undefined;
  pen.stroke = undefined;
  return made;
}

/** The map with the stroke on it. */
export function withStroke(
  { stroke, selection, cell, symmetry }: Pen,
  map: number[][],
): number[][] {
  if (stroke?.kind === "draw") return paint(map, stroke.cells, cell, symmetry);
  return stroke && selection ? flatten(selection) : map;
}

/** The rectangle that is selected, or is being marked out. */
export function selectedArea({ stroke, selection, cursor }: Pen): Area | undefined {
  if (stroke?.kind === "mark") return areaBetween(stroke.from, cursor);
  return selection && areaOf(selection);
}
