/** An arena's map: which side is whose, and what can be wrong with it. */
import type { Direction, Point } from "../../../core/grid.ts";
import type { Source } from "../../../core/source.ts";
import { routesTo, stepsFrom } from "../route.ts";
import { CELL, findCells, isMirror } from "../terrain.ts";

export function distance(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/**
 * Player one's base, then player two's. They are assigned so that the total distance from starts to
 * bases is least.
 */
export function basesOf(map: number[][]): Point[] {
  const [one, two] = findCells(map, CELL.start);
  const [first, second] = findCells(map, CELL.base);
  const isCrossed =
    distance(one, second) + distance(two, first) < distance(one, first) + distance(two, second);
  return isCrossed ? [second, first] : [first, second];
}

/** A tank starts facing the other player's start, as nearly as it can. */
export function facingAtStart(map: number[][], id: number): Direction {
  const starts = findCells(map, CELL.start);
  const across = starts[1 - id].x - starts[id].x;
  const down = starts[1 - id].y - starts[id].y;
  if (Math.abs(across) >= Math.abs(down)) return across > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

/** Reports a map that lacks exactly one start and one base for each player. */
export function checkSides(source: Source, rows: unknown[]): void {
  for (const [cell, name] of [[CELL.start, "starts"], [CELL.base, "bases"]]) {
    const count = rows.flat().filter((it) => it === cell).length;
    if (count === 2) continue;
    source.error([], `an arena needs two ${name} (cell ${cell}), and the map has ${count}`);
  }
}

/** Warns of whatever in a playable map could favour one player. */
export function checkFairness(source: Source, map: number[][]): void {
  const odd = oddCells(map);
  if (odd.length > 0) {
    const [{ x, y }] = odd;
    const place = `row ${y + 1}, column ${x + 1}`;
    source.warn([y, x], `the arena's two sides differ at ${place}, so it may favour a player`);
  }
  const [one, two] = findCells(map, CELL.start).map((start) => routesTo(map, [start]));
  for (const { x, y } of findCells(map, CELL.spawn)) {
    const lead = stepsFrom(two, x, y) - stepsFrom(one, x, y);
    if (lead === 0) continue;
    const place = `row ${y + 1}, column ${x + 1}`;
    source.warn([y, x], `the pickup in ${place} is nearer to player ${lead > 0 ? 1 : 2}'s start`);
  }
}

/**
 * The cells that break the arena's symmetry. An arena may be symmetric by a half turn or by a
 * reflection. Of the symmetries that swap the two starts, the one that fits best is used.
 */
function oddCells(map: number[][]): Point[] {
  const [right, bottom] = [map[0].length - 1, map.length - 1];
  const reflected = (cell: number) => isMirror(cell) ? CELL.slash + CELL.backslash - cell : cell;
  const ways = [
    { twin: ({ x, y }: Point) => ({ x: right - x, y: bottom - y }), look: (cell: number) => cell },
    { twin: ({ x, y }: Point) => ({ x: right - x, y }), look: reflected },
    { twin: ({ x, y }: Point) => ({ x, y: bottom - y }), look: reflected },
  ];
  const [one, two] = findCells(map, CELL.start);
  const cells = map.flatMap((row, y) => row.map((_, x) => ({ x, y })));
  const misfits = ways.filter(({ twin }) => distance(twin(one), two) === 0).map(({ twin, look }) =>
    cells.filter((at) => look(map[at.y][at.x]) !== map[twin(at).y][twin(at).x])
  );
  return misfits.sort((a, b) => a.length - b.length).at(0) ?? [two];
}
