/** Where the computer goes: to a shot at the rival or its base, to a pickup, or out of harm's way. */
import { type Direction, isSameCell, type Point } from "../../../../core/grid.ts";
import { type Plan, planOn, type Post, postsFor } from "../../autoplay/plan.ts";
import { CELL, isBrick, isGround, isSolid, linesOfFire, traceBullet } from "../../terrain.ts";
import { distance } from "../arena.ts";
import type { Rival } from "./eyes.ts";
import { rivalVisits, type View } from "./shots.ts";

/** What the computer is after for the next few seconds. */
export interface Mood {
  /** Each goal's handicap, in steps. */
  handicaps: { rival: number; base: number; pickup: number };
  /** Of two ways that are equally good, it takes the one that comes first here. */
  ways: Direction[];
}

/**
 * The sets of handicaps that a mood can have. The computer switches between them at random, so that
 * it is hard to predict.
 */
export const HANDICAPS: readonly Mood["handicaps"][] = [
  { rival: 10, base: 30, pickup: 4 },
  { rival: 40, base: 10, pickup: 4 },
  { rival: 26, base: 10, pickup: 10 },
];

/** A rival this near to the base is about to attack it. */
const GUARD_DISTANCE = 9;
/** What guarding adds to the handicap of every goal but the rival. */
const GUARD_HANDICAP = 60;
/** What standing in the rival's own line of fire adds to a handicap. */
const HEAD_ON_HANDICAP = 25;
/** Any real goal is better than just being out of the way. */
const REFUGE_HANDICAP = 99;
/** A shield with fewer ticks than this left will be gone by the time that the rival is reached. */
const FADING_SHIELD_TICKS = 45;
/** A shot from further than this many cells can be dodged. */
const DEADLY_RANGE = 8;

export function makePlan(view: View, mood: Mood): Plan | undefined {
  const map = roadMap(view);
  return planOn(map, view.me, goalsOf(view, map, mood), mood.ways);
}

/** The map to drive by. Its own base's wall counts as stone, so that it never digs through that. */
function roadMap({ state, me, observed: { rival }, level }: View): number[][] {
  const map = state.map.map((row) => [...row]);
  const home = state.versus.bases[me.id];
  for (const { x, y } of linesOfFire(map, home, isSolid)) {
    if (isBrick(map[y][x]) && distance(home, { x, y }) <= 2) map[y][x] = CELL.stone;
  }
  if (!rival) return map;
  // The rival and its line of fire become water on this map, which blocks driving but not shots.
  const aimed = level.avoidsAim && me.shield === 0 ? traceBullet(map, rival, rival.facing) : [];
  for (const at of [rival, ...aimed.slice(0, DEADLY_RANGE)]) {
    if (isGround(map[at.y][at.x]) && !isSameCell(at, me)) map[at.y][at.x] = CELL.water;
  }
  return map;
}

function goalsOf(view: View, map: number[][], { handicaps, ways }: Mood): Post[] {
  const { state, me, observed: { rival, pickups }, level } = view;
  const isOnGround = ({ x, y }: Point) => isGround(map[y][x]);
  const shotsAt = (target: Point, worth: number) =>
    ways.flatMap((way) => postsFor(map, target, way, { worth, maxBanks: level.banks }));
  const isGuarding = rival !== undefined && isThreat(view, rival);
  const delay = isGuarding ? GUARD_HANDICAP : 0;
  const goals = [
    ...shotsAt(state.versus.bases[1 - me.id], handicaps.base + delay),
    ...pickups.filter(isOnGround).map(({ x, y }) => ({ x, y, handicap: handicaps.pickup + delay })),
  ];
  if (!rival) return goals;
  if (isGuarding || rival.shield < FADING_SHIELD_TICKS) {
    // It makes for where the rival should be by now, and not for where it was seen.
    const likely = rivalVisits(view).findLast((it) => it.ticks <= 0) ?? rival;
    return [...flanking(view, rival, shotsAt(likely, handicaps.rival)), ...goals];
  }
  if (me.shield > 0) return goals;
  // A rival with a shield can't be fought, so the computer keeps away until that wears off.
  const refuges = linesOfFire(map, me).filter(isOnGround)
    .map((at) => ({ ...at, handicap: REFUGE_HANDICAP }));
  return [...goals, ...refuges].filter((at) => distance(at, rival) > level.berth);
}

/** Bullets that meet both vanish, so a shot from the side or the back is worth a longer drive. */
function flanking({ state, level }: View, rival: Rival, posts: Post[]): Post[] {
  const aimed = level.flanks ? traceBullet(state.map, rival, rival.facing, isSolid) : [];
  return posts.map(({ handicap = 0, ...post }) => ({
    ...post,
    handicap: handicap + (aimed.some((at) => isSameCell(at, post)) ? HEAD_ON_HANDICAP : 0),
  }));
}

/**
 * Whether the rival is near the computer's base, or has a line of fire to it. If that base is much the
 * weaker, the computer would lose a race, so then the rival is a threat wherever it is.
 */
function isThreat({ state, me }: View, rival: Point): boolean {
  const { bases } = state.versus;
  const home = bases[me.id];
  return home.armour < bases[1 - me.id].armour - 1 || distance(rival, home) <= GUARD_DISTANCE ||
    linesOfFire(state.map, home, isSolid).some((it) => isSameCell(it, rival));
}
