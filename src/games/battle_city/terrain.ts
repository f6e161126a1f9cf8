/** The cells of a map, and how tanks and bullets get across them. It knows nothing of time. */
import { type Direction, DIRECTIONS, DX, DY, type Point } from "../../core/grid.ts";

/** What a map's numbers mean. `cracked` is a brick; `ruin`, a base, arises only in play. */
export const CELL = {
  empty: 0,
  start: 1,
  spawn: 2,
  base: 3,
  stone: 4,
  brick: 5,
  slash: 6,
  backslash: 7,
  water: 8,
  forest: 9,
  cracked: 10,
  ruin: 11,
  ice: 12,
} as const;

/** The fewest cells along either side of a map, and the most along each. */
export const MAP_LIMITS = { min: 5, width: 60, height: 40 } as const;

const SLASH = { right: "up", up: "right", left: "down", down: "left" } as const;
const BACKSLASH = { right: "down", down: "right", left: "up", up: "left" } as const;

export function isOnMap(map: number[][], x: number, y: number): boolean {
  return y >= 0 && x >= 0 && y < map.length && x < map[0].length;
}

/** The map's edge acts as stone. */
export function cellAt(map: number[][], x: number, y: number): number {
  return isOnMap(map, x, y) ? map[y][x] : CELL.stone;
}

/** Whether a stage's map may hold the value. */
export function isStageCell(cell: number): boolean {
  return Number.isInteger(cell) && cell >= 0 && cell <= CELL.ice && cell !== CELL.ruin;
}

/** Whether a tank can stand on the cell. */
export function isGround(cell: number): boolean {
  return cell <= CELL.spawn || cell === CELL.forest || cell === CELL.ice;
}

export function isBrick(cell: number): boolean {
  return cell === CELL.brick || cell === CELL.cracked;
}

export function isMirror(cell: number): boolean {
  return cell === CELL.slash || cell === CELL.backslash;
}

/** Whether the cell stops a bullet however many are fired at it. */
export function isSolid(cell: number): boolean {
  return cell === CELL.stone || cell === CELL.base || cell === CELL.ruin;
}

export function stopsBullets(cell: number): boolean {
  return isSolid(cell) || isBrick(cell);
}

/** The way in which a bullet leaves a cell that it entered with `heading`. */
export function deflect(cell: number, heading: Direction): Direction {
  if (cell === CELL.slash) return SLASH[heading];
  return cell === CELL.backslash ? BACKSLASH[heading] : heading;
}

export function ahead({ x, y }: Point, way: Direction): Point {
  return { x: x + DX[way], y: y + DY[way] };
}

/** Where a kind of cell is, in reading order. */
export function findCells(map: number[][], cell: number): Point[] {
  const found: Point[] = [];
  for (let y = 0; y < map.length; y++) {
    for (let x = map[y].indexOf(cell); x >= 0; x = map[y].indexOf(cell, x + 1)) {
      found.push({ x, y });
    }
  }
  return found;
}

/**
 * The cells that a bullet fired from `from` visits, including the cell that `stops` it. A bullet
 * that mirrors send round a loop always returns to where it began, and the path ends there.
 */
export function traceBullet(
  map: number[][],
  from: Point,
  heading: Direction,
  stops: (cell: number) => boolean = stopsBullets,
): Point[] {
  const path: Point[] = [];
  let way = heading;
  let [dx, dy] = [DX[way], DY[way]];
  for (let x = from.x + dx, y = from.y + dy; isOnMap(map, x, y); x += dx, y += dy) {
    path.push({ x, y });
    const cell = map[y][x];
    if (isMirror(cell)) {
      way = deflect(cell, way);
      [dx, dy] = [DX[way], DY[way]];
    }
    if (stops(cell) || (way === heading && x === from.x && y === from.y)) break;
  }
  return path;
}

/** Every cell that a bullet from `from` can visit, whichever way it is fired. */
export function linesOfFire(map: number[][], from: Point, stops = stopsBullets): Point[] {
  return DIRECTIONS.flatMap((way) => traceBullet(map, from, way, stops));
}

/** The part of a bullet's path from its first mirror on. */
export function fromMirror(map: number[][], path: Point[]): Point[] {
  const mirror = path.findIndex(({ x, y }) => isMirror(map[y][x]));
  return mirror < 0 ? [] : path.slice(mirror);
}

/** The part of `linesOfFire` that a bullet visits once it has met a mirror. */
export function linesOfBankShots(map: number[][], from: Point): Point[] {
  return DIRECTIONS.flatMap((way) => fromMirror(map, traceBullet(map, from, way)));
}
