/** What can be wrong with a map as a whole. Each function's source is that of the map. */
import { DIRECTIONS, DX, DY } from "../../core/grid.ts";
import type { Source } from "../../core/source.ts";
import { NO_ROUTE, routesTo, stepsFrom } from "./route.ts";
import {
  CELL,
  findCells,
  fromMirror,
  isBrick,
  isGround,
  isSolid,
  isStageCell,
  MAP_LIMITS,
  traceBullet,
} from "./terrain.ts";

type Fault = [path: number[], message: string];

/** Reports a map that is ragged, too large or small, or lacks a start or a needed spawn. */
export function checkMap(source: Source, rows: unknown[], isArena = false): void {
  for (const [path, message] of faultsOf(rows, isArena)) source.error(path, message);
}

function faultsOf(rows: unknown[], isArena = false): Fault[] {
  const faults: Fault[] = [];
  const lists = rows.filter(Array.isArray);
  if (lists.length === 0 && rows.length > 0) return faults;

  const width = commonest(lists.map((row) => row.length));
  rows.forEach((row, y) => {
    if (!Array.isArray(row) || row.length === width) return;
    const cells = row.length === 1 ? "1 cell" : `${row.length} cells`;
    faults.push([[y], `row ${y + 1} has ${cells}, the others have ${width}`]);
  });
  const { min, width: widest, height: highest } = MAP_LIMITS;
  if (width < min || width > widest || rows.length < min || rows.length > highest) {
    const limits = `a map is from ${min}×${min} to ${widest}×${highest}`;
    faults.push([[], `the map is ${width} wide and ${rows.length} high; ${limits}`]);
  }
  // An arena needs no spawn, and `checkSides` counts its starts.
  if (isArena) return faults;
  for (const [cell, name] of [[CELL.start, "player's start"], [CELL.spawn, "enemy spawn"]]) {
    if (lists.some((row) => row.includes(cell))) continue;
    faults.push([[], `the map has no ${name}; put a ${cell} in it`]);
  }
  return faults;
}

function commonest(values: number[]): number {
  const counts = new Map<number, number>();
  let best = values[0] ?? 0;
  for (const value of values) {
    counts.set(value, (counts.get(value) ?? 0) + 1);
    if (counts.get(value)! > counts.get(best)!) best = value;
  }
  return best;
}

/**
 * Warns once of each pocket of spawns whose tanks player one could never hit. With `needsBankShot`,
 * only a shot off a mirror counts. That is for a stage with a warden, which may come at any spawn if
 * its own is blocked.
 */
export function checkReach(source: Source, rows: unknown, needsBankShot = false): void {
  if (!isSound(rows)) return;
  const home = routesTo(rows, findCells(rows, CELL.start).slice(0, 1));
  const isHome = (x: number, y: number) => stepsFrom(home, x, y) !== NO_ROUTE;
  let cutOff = findCells(rows, CELL.spawn).filter(({ x, y }) => !isHome(x, y));
  if (cutOff.length === 0) return;

  // Only shots from the edge of the player's ground are traced. A shot from further back follows
  // the same path.
  const inRange = rows.flatMap((row, y) =>
    row.flatMap((_, x) =>
      DIRECTIONS.filter((way) => isHome(x, y) && !isHome(x + DX[way], y + DY[way]))
        .map((way) => traceBullet(rows, { x, y }, way, isSolid))
        .flatMap((path) => needsBankShot ? fromMirror(rows, path) : path)
    )
  );
  const exposed = routesTo(
    rows,
    inRange.filter(({ x, y }) => isGround(rows[y][x]) || isBrick(rows[y][x])),
  );
  cutOff = cutOff.filter(({ x, y }) => stepsFrom(exposed, x, y) === NO_ROUTE);
  while (cutOff.length > 0) {
    const [{ x, y }] = cutOff;
    const pocket = routesTo(rows, [{ x, y }]);
    cutOff = cutOff.filter((it) => stepsFrom(pocket, it.x, it.y) === NO_ROUTE);
    const spawn = `the spawn in row ${y + 1}, column ${x + 1}`;
    const shot = needsBankShot ? "shot off a mirror can reach a warden at" : "bullet can reach";
    source.warn([y, x], `no ${shot} ${spawn}, so the stage may be impossible to win`);
  }
}

function isSound(rows: unknown): rows is number[][] {
  return Array.isArray(rows) && rows.every((row) => Array.isArray(row) && row.every(isStageCell)) &&
    faultsOf(rows).length === 0;
}
