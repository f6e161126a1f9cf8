/**
 * The selection is a rectangle of cells that floats over the map. Moving it uncovers the cells that
 * were beneath.
 */
import { clamp, isInside, type Point } from "../../core/grid.ts";
import { CELL } from "../../games/battle_city/mod.ts";
import type { Area } from "../battle_city/scene.ts";
import { sizeOf } from "./drawing.ts";

export interface Selection {
  cells: number[][];
  /** Where its top left cell is. That is off the map only if it is larger than the map. */
  at: Point;
  /** The map without it. */
  beneath: number[][];
}

/** The rectangle that has these two cells at opposite corners. */
export function areaBetween(a: Point, b: Point): Area {
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x) + 1,
    height: Math.abs(a.y - b.y) + 1,
  };
}

export function contains(area: Area, { x, y }: Point): boolean {
  return isInside(area, x - area.x, y - area.y);
}

export function select(map: number[][], area: Area): Selection {
  const { x, y, width, height } = area;
  return {
    cells: map.slice(y, y + height).map((row) => row.slice(x, x + width)),
    at: { x, y },
    beneath: map.map((row, y) =>
      row.map((cell, x) => contains(area, { x, y }) ? CELL.empty : cell)
    ),
  };
}

/** It stops at the map's edges, so a move never loses a cell. */
export function moveTo(selection: Selection, { x, y }: Point): Selection {
  const map = sizeOf(selection.beneath);
  const { width, height } = sizeOf(selection.cells);
  const within = (place: number, spare: number) =>
    clamp(place, Math.min(0, spare), Math.max(0, spare));
  return {
    ...selection,
    at: { x: within(x, map.width - width), y: within(y, map.height - height) },
  };
}

/** The part of the map that it covers. */
export function areaOf({ cells, at, beneath }: Selection): Area {
  return {
    x: Math.max(0, at.x),
    y: Math.max(0, at.y),
    width: Math.min(cells[0].length, beneath[0].length),
    height: Math.min(cells.length, beneath.length),
  };
}

/** The map with the selection on it. */
export function flatten({ cells, at, beneath }: Selection): number[][] {
  return beneath.map((row, y) => row.map((cell, x) => cells[y - at.y]?.[x - at.x] ?? cell));
}
