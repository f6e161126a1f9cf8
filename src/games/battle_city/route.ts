/**
 * Driving distances across a map. Brick can be shot through, so it makes a route longer but doesn't
 * block it.
 */
import { type Direction, DIRECTIONS, DX, DY, type Point } from "../../core/grid.ts";
import { CELL, isBrick, isGround, isOnMap } from "./terrain.ts";

/** The steps from each cell to the nearest goal, row after row. */
export interface Routes {
  map: number[][];
  steps: number[];
}

/** A cell to drive to. Its `handicap` is a number of steps that is added to its distance. */
export interface Goal extends Point {
  handicap?: number;
}

export const NO_ROUTE = 1_000_000;

/** Shooting through a brick and driving on takes about as long as this many steps. */
export const BRICK_STEPS = 3;

/** By `CELL` value, the steps that crossing a cell takes. */
const CROSSING = Object.values(CELL).map((it) =>
  isGround(it) ? 1 : isBrick(it) ? BRICK_STEPS : NO_ROUTE
);

/** The cells that a search has yet to go on from, as x and then y. Every search uses this list. */
const queue: number[] = [];

/**
 * Finds each cell's distance to the nearest goal. If `seeker` is given the search may stop on
 * reaching it, leaving further cells without a route.
 */
export function routesTo(map: number[][], goals: readonly Goal[], seeker?: Point): Routes {
  const width = map[0].length;
  const steps = new Array<number>(width * map.length).fill(NO_ROUTE);
  let queued = 0;
  const reach = (x: number, y: number, total: number) => {
    if (total >= steps[y * width + x]) return;
    steps[y * width + x] = total;
    queue[queued++] = x;
    queue[queued++] = y;
  };
  for (const { x, y, handicap = 0 } of goals) reach(x, y, handicap);

  const sought = seeker && seeker.y * width + seeker.x;
  for (let next = 0; next < queued; next += 2) {
    const x = queue[next];
    const y = queue[next + 1];
    const before = steps[y * width + x];
    if (sought !== undefined && before >= steps[sought]) continue;
    const row = map[y];
    if (x > 0) reach(x - 1, y, before + CROSSING[row[x - 1]]);
    if (y > 0) reach(x, y - 1, before + CROSSING[map[y - 1][x]]);
    if (x + 1 < width) reach(x + 1, y, before + CROSSING[row[x + 1]]);
    if (y + 1 < map.length) reach(x, y + 1, before + CROSSING[map[y + 1][x]]);
  }
  return { map, steps };
}

export function stepsFrom({ map, steps }: Routes, x: number, y: number): number {
  return isOnMap(map, x, y) ? steps[y * map[0].length + x] : NO_ROUTE;
}

/** The direction that leads nearest to a goal. A tie goes to the first of them in `preferred`. */
export function wayOn(
  routes: Routes,
  from: Point,
  ...preferred: Direction[]
): Direction | undefined {
  let best: Direction | undefined;
  let fewest = stepsFrom(routes, from.x, from.y);
  for (const way of [...preferred, ...DIRECTIONS]) {
    const steps = stepsFrom(routes, from.x + DX[way], from.y + DY[way]);
    if (steps < fewest) [best, fewest] = [way, steps];
  }
  return best;
}

/** The `allowed` ground nearest to `spot`. Ground that has a route to `spot` is preferred. */
export function nearestGround(
  routes: Routes,
  spot: Point,
  allowed: (x: number, y: number) => boolean,
): Point | undefined {
  let best: Point | undefined;
  let least = Infinity;
  routes.map.forEach((row, y) =>
    row.forEach((cell, x) => {
      const cutOff = stepsFrom(routes, x, y) === NO_ROUTE ? NO_ROUTE : 0;
      const distance = cutOff + Math.abs(x - spot.x) + Math.abs(y - spot.y);
      if (distance < least && isGround(cell) && allowed(x, y)) [best, least] = [{ x, y }, distance];
    })
  );
  return best;
}
