/** Where the computer goes: to a shot at the rival or its base, to a pickup, or home to guard. */
import { DIRECTIONS, isSameCell, type Point } from "../../../../core/grid.ts";
import { type Post, postsFor } from "../../autoplay/plan.ts";
import { CELL, isBrick, isGround, isSolid, linesOfFire, traceBullet } from "../../terrain.ts";
import { distance } from "../arena.ts";
import type { View } from "./shots.ts";

/** What it is after for the next few seconds, as each goal's handicap in steps. */
export interface Mood {
  rival: number;
  base: number;
  pickup: number;
}

/** It changes between these at random, so that it can't be read. */
export const MOODS: readonly Mood[] = [
  { rival: 10, base: 30, pickup: 4 },
  { rival: 26, base: 10, pickup: 4 },
  { rival: 16, base: 10, pickup: 10 },
];

/** A rival this near to the base is about to attack it. */
const GUARD_DISTANCE = 9;
/** What guarding adds to the handicap of every goal but the rival. */
const GUARD_HANDICAP = 60;

/** The map to drive by. Its own base's wall counts as stone, so that it never digs through that. */
export function roadMap({ state, me, sight: { rival }, level }: View): number[][] {
  const map = state.map.map((row) => [...row]);
  const home = state.versus.bases[me.id];
  for (const { x, y } of linesOfFire(map, home, isSolid)) {
    if (isBrick(map[y][x]) && distance(home, { x, y }) <= 2) map[y][x] = CELL.stone;
  }
  if (!rival || rival.isHidden) return map;
  // As water, a cell bars the road but not a shot.
  const aimed = level.avoidsAim && me.shield === 0 ? traceBullet(map, rival, rival.facing) : [];
  for (const at of [rival, ...aimed.slice(0, AVOIDED_CELLS)]) {
    if (isGround(map[at.y][at.x]) && !isSameCell(at, me)) map[at.y][at.x] = CELL.water;
  }
  return map;
}

/** A shot from further than this can be dodged. */
const AVOIDED_CELLS = 8;

export function goalsOf(view: View, map: number[][], mood: Mood): Post[] {
  const { state, me, sight: { rival, pickups }, level } = view;
  const { bases } = state.versus;
  const shotsAt = (target: Point, worth: number) =>
    DIRECTIONS.flatMap((way) => postsFor(map, target, way, { worth, maxBanks: level.banks }));
  const isHunted = rival && !rival.isHidden && rival.shield < SHIELD_WORTH_WAITING;
  const delay = isHunted && isAttacking(view, rival) ? GUARD_HANDICAP : 0;
  return [
    ...isHunted ? shotsAt(rival, mood.rival) : [],
    ...shotsAt(bases[1 - me.id], mood.base + delay),
    ...pickups.filter(({ x, y }) => isGround(map[y][x]))
      .map(({ x, y }) => ({ x, y, handicap: mood.pickup + delay })),
  ];
}

/** A shield with less than this left will be gone by the time that the rival is reached. */
const SHIELD_WORTH_WAITING = 90;

/** Whether the rival is near the computer's base, or has a line of fire to it. */
function isAttacking({ state, me }: View, rival: Point): boolean {
  const home = state.versus.bases[me.id];
  return distance(rival, home) <= GUARD_DISTANCE ||
    linesOfFire(state.map, home, isSolid).some((it) => isSameCell(it, rival));
}
