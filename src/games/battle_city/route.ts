/** Driving distances across a map, where brick is a delay and not a bar. */
import { type Direction, DIRECTIONS, DX, DY, type Point } from "../../core/grid.ts";
import { isBrick, isGround, isOnMap } from "./terrain.ts";

/** The steps from each cell to the nearest goal, row after row. */
export interface Routes {
  map: number[][];
  steps: number[];
}

/** A cell to make for. One with a `handicap` is as good as a plain one that many steps further. */
export interface Goal extends Point {
  handicap?: number;
}

export const NO_ROUTE = 1_000_000;

/** Shooting through a brick and driving on takes about as long as this many steps. */
export const BRICK_STEPS = 3;

export function routesTo(map: number[][], goals: readonly Goal[]): Routes {
  const width = map[0].length;
  const steps = new Array<number>(width * map.length).fill(NO_ROUTE);
  const queue = goals.map(({ x, y }) => y * width + x);
  queue.forEach((cell, index) => steps[cell] = Math.min(steps[cell], goals[index].handicap ?? 0));

  const reach = (x: number, y: number, before: number) => {
    const cell = map[y][x];
    const total = before + (isGround(cell) ? 1 : isBrick(cell) ? BRICK_STEPS : NO_ROUTE);
    if (total >= steps[y * width + x]) return;
    steps[y * width + x] = total;
    queue.push(y * width + x);
  };
  for (let next = 0; next < queue.length; next++) {
    const x = queue[next] % width;
    const y = (queue[next] - x) / width;
    const before = steps[queue[next]];
    if (x > 0) reach(x - 1, y, before);
    if (y > 0) reach(x, y - 1, before);
    if (x + 1 < width) reach(x + 1, y, before);
    if (y + 1 < map.length) reach(x, y + 1, before);
  }
  return { map, steps };
}

export function stepsFrom({ map, steps }: Routes, x: number, y: number): number {
  return isOnMap(map, x, y) ? steps[y * map[0].length + x] : NO_ROUTE;
}

/** The way that leads nearest to a goal, `preferred` if it is as good as any. */
export function wayOn(routes: Routes, from: Point, preferred: Direction): Direction | undefined {
  let best: Direction | undefined;
  let fewest = stepsFrom(routes, from.x, from.y);
  for (const way of [preferred, ...DIRECTIONS]) {
    const steps = stepsFrom(routes, from.x + DX[way], from.y + DY[way]);
    if (steps < fewest) [best, fewest] = [way, steps];
  }
  return best;
}

/** The `allowed` ground nearest to `spot`; if there is any with a route, then one of those. */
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
