/** Whether a drawn map is fit to play, and where its enemies can come from. */
import { DIRECTIONS, isSameCell, type Point } from "../../../core/grid.ts";
import { NO_ROUTE, routesTo, stepsFrom } from "../route.ts";
import {
  CELL,
  findCells,
  isGround,
  isSolid,
  linesOfBankShots,
  linesOfFire,
  traceBullet,
} from "../terrain.ts";

/** No spawn is nearer to a start than this many cells. */
const SPAWN_DISTANCE = 7;
const FEWEST_SPAWNS = 3;

/** The spawns' numbers, as waves count them. */
export interface Spawns {
  all: number[];
  /** Those from which a tank can drive to the players. */
  open: number[];
}

/**
 * Checks a drawn map and sorts its spawns. Returns undefined if the map is not fit to play. A warden
 * whose own spawn is blocked may come at any other, so on its stage a bank shot must reach each
 * spawn that is walled in.
 */
export function survey(map: number[][], hasWarden: boolean): Spawns | undefined {
  const starts = findCells(map, CELL.start);
  const spawns = findCells(map, CELL.spawn);
  const routes = routesTo(map, starts.slice(0, 1));
  const isReached = ({ x, y }: Point) => stepsFrom(routes, x, y) !== NO_ROUTE;
  const linesFrom = hasWarden ? linesOfBankShots : linesOfFire;
  const canBeShot = (spawn: Point) =>
    linesFrom(map, spawn).some((it) => isGround(map[it.y][it.x]) && isReached(it));
  const isFar = ({ x, y }: Point) =>
    starts.every((it) => Math.abs(it.x - x) + Math.abs(it.y - y) >= SPAWN_DISTANCE);
  // A shot from a start must not end at the base or come back, even once the brick has gone.
  const isSafe = (start: Point) =>
    DIRECTIONS.flatMap((way) => traceBullet(map, start, way, isSolid))
      .every((it) => map[it.y][it.x] !== CELL.base && !isSameCell(it, start));

  const all = spawns.map((_, index) => index + 1);
  const open = all.filter((number) => isReached(spawns[number - 1]));
  const isFit = starts.length === 2 && starts.every((it) => isReached(it) && isSafe(it)) &&
    all.length >= FEWEST_SPAWNS && open.length > 0 &&
    spawns.every((it) => isFar(it) && (isReached(it) || canBeShot(it)));
  return isFit ? { all, open } : undefined;
}
