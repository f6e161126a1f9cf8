/**
 * The computer as a player of versus. It sees the other player late and presses one key at a time,
 * as a person does. Each time that a hand is free it dodges if it must, fires if that is of use,
 * and otherwise drives toward its best goal.
 *
 * @module
 */
import {
  type Direction,
  DIRECTIONS,
  isSameCell,
  OPPOSITE,
  type Point,
} from "../../../../core/grid.ts";
import { type Button, IDLE, type Input } from "../../../../core/input.ts";
import { type Dice, pick, roll } from "../../../../core/random.ts";
import { isLoaded } from "../../bullets.ts";
import type { Difficulty } from "../../kinds.ts";
import { type BattleCityState, COUNTDOWN_TICKS, isVersus } from "../../state.ts";
import { ahead, CELL, cellAt, isBrick, isGround } from "../../terrain.ts";
import { TANK_PACE } from "../numbers.ts";
import { look, type Observation } from "./eyes.ts";
import { LEVELS } from "./levels.ts";
import { HANDICAPS, makePlan, type Mood } from "./plan.ts";
import { bulletVisits, judgeShot, type View } from "./shots.ts";

/** Gives a player's input for the next tick. It has to be called at every tick. */
export type Driver = (state: BattleCityState) => Input;

/** A mood lasts from this long to twice as long. */
const MOOD_TICKS = 150;
/** A press may come this much later than it could, so that two computers don't keep in step. */
const HESITATION_TICKS = 4;
/** With nothing to press, it looks again this much later. */
const GLANCE_TICKS = 4;

/** What the computer keeps from one tick to the next. */
interface Memory extends Dice {
  /**
   * What it saw in each of the last few ticks. It acts on the oldest, which makes it react late.
   */
  observations: Observation[];
  mood: Mood;
  /** When its mood next changes. This and the next two times are ticks of the round. */
  moodEnds: number;
  thinksAt: number;
  pressesAt: number;
  held?: Direction;
}

/**
 * The computer as player `id`. The same match always gets the same play from it. After a jump in
 * time, such as a rewind or a new round, it starts to look afresh.
 */
export function newComputer(id: number, difficulty: Difficulty): Driver {
  const level = LEVELS[difficulty];
  let memory: Memory | undefined;
  return (state) => {
    if (!isVersus(state) || state.versus.ended) return IDLE;
    const { tick } = state;
    if (!memory || memory.observations.at(-1)?.tick !== tick - 1) memory = newMemory(state, id);
    const { observations } = memory;
    observations.push(look(state, id, observations.at(-1)));
    if (observations.length > level.lag + 1) observations.shift();

    const me = state.players[id];
    if (!me.alive) memory.held = undefined;
    if (!me.alive || tick < COUNTDOWN_TICKS || observations.length <= level.lag) return IDLE;
    if (tick >= memory.moodEnds) {
      memory.mood = pickMood(memory);
      memory.moodEnds = tick + MOOD_TICKS + roll(memory, MOOD_TICKS);
    }
    return useHands({ state, me, observed: observations[0], level }, memory);
  };
}

function newMemory({ random, ticks }: BattleCityState, id: number): Memory {
  const dice = { random: roll({ random: (random + 2 * ticks + id) >>> 0 }, 2 ** 32) };
  return {
    mood: pickMood(dice),
    ...dice,
    observations: [],
    moodEnds: 0,
    thinksAt: 0,
    pressesAt: 0,
  };
}

/**
 * Picks the handicaps and the order of directions at random. A fixed order would favour one end of
 * an arena.
 */
function pickMood(dice: Dice): Mood {
  const first = pick(dice, DIRECTIONS);
  const second = pick(dice, DIRECTIONS.filter((way) => way !== first && way !== OPPOSITE[first]));
  const ways = [first, second, OPPOSITE[first], OPPOSITE[second]];
  return { handicaps: pick(dice, HANDICAPS), ways };
}

/** A held key stays down for as long as it is the one that the computer wants. */
function useHands(view: View, memory: Memory): Input {
  const { state: { tick }, me, level } = view;
  const mayPress = tick >= memory.pressesAt && tick >= memory.thinksAt && !me.sliding;
  const isStepDue = memory.held && me.stride.repeat <= 1;
  if (!mayPress && !isStepDue) return memory.held ? { held: [memory.held], pressed: [] } : IDLE;

  const key = chooseKey(view, memory.mood);
  memory.thinksAt = tick + GLANCE_TICKS;
  if (key && key === memory.held) return { held: [key], pressed: [] };
  memory.held = undefined;
  if (!key || !mayPress) return IDLE;
  memory.pressesAt = tick + level.pressGap + roll(memory, HESITATION_TICKS);
  if (key !== "fire" && key !== "respawn" && level.holdsKeys) memory.held = key;
  return { held: memory.held ? [memory.held] : [], pressed: [key] };
}

function chooseKey(view: View, mood: Mood): Button | undefined {
  const { state, me, level } = view;
  const visits = bulletVisits(view);
  /** The ticks until a bullet is in a cell. */
  const safeFor = (at: Point) =>
    Math.min(...visits.filter((it) => isSameCell(it, at)).map((it) => it.ticks));
  const safeAfter = (way: Direction) => Math.min(...cellsOfStep(view, way).map(safeFor));
  const margin = 2 * level.pressGap + TANK_PACE.gap;
  const shot = isLoaded(state, me) ? judgeShot(view, me.facing) : undefined;

  if (safeFor(me) < margin) {
    const ways = mood.ways.filter((way) => cellsOfStep(view, way)[0] !== me);
    const escape = ways.find((way) => safeAfter(way) === Infinity);
    if (escape) return escape;
    // Bullets that meet both vanish.
    if (shot && shot !== "unsafe" && safeFor(ahead(me, me.facing)) < safeFor(me)) return "fire";
    return ways.find((way) => safeAfter(way) > safeFor(me));
  }
  if (shot === "rival") return "fire";

  const plan = makePlan(view, mood);
  if (!plan) return undefined;
  if (plan.way === me.facing) {
    const next = ahead(me, me.facing);
    const isDigging = isBrick(cellAt(state.map, next.x, next.y));
    if (plan.isAiming || isDigging) {
      return shot === "base" || shot === "brick" || isDigging && shot ? "fire" : undefined;
    }
  }
  // Its own bullet flies on ahead of it, so following that is safe.
  return safeAfter(plan.way) >= margin ? plan.way : undefined;
}

/** The cells that a press would take the tank to: the next, and on ice the one after. */
function cellsOfStep({ state: { map }, me }: View, way: Direction): Point[] {
  const onward = (from: Point) => {
    const to = ahead(from, way);
    return isGround(cellAt(map, to.x, to.y)) ? to : from;
  };
  const first = onward(me);
  return first !== me && map[first.y][first.x] === CELL.ice ? [first, onward(first)] : [first];
}
