/** How presses and holds become steps, for anything that a player moves a cell at a time. */
import * as v from "valibot";
import { type Direction, DIRECTIONS } from "./grid.ts";
import type { Input } from "./input.ts";
import { whole } from "./shape.ts";

/** The rhythm of a mover's steps, in ticks. */
export interface StepTiming {
  /** The ways in which it can move. */
  ways: readonly Direction[];
  /** From a press's step to the first step of a hold. */
  delay: number;
  /** Between the steps of a hold, and the least between any two. */
  gap: number;
}

/** Where a mover is in its rhythm. */
export interface Stride {
  /** Ticks until a press may step. */
  rest: number;
  /** Ticks until a hold may step. */
  repeat: number;
  /** A press that came too early and waits its turn. */
  waiting: Direction | null;
}

export const STRIDE_SHAPE = v.object({
  rest: whole(0, 60),
  repeat: whole(0, 60),
  waiting: v.nullable(v.picklist(DIRECTIONS)),
});

export function newStride(): Stride {
  return { rest: 0, repeat: 0, waiting: null };
}

/** Advances the stride by one tick. Returns the direction to step in, or null if no step is due. */
export function takeStep(stride: Stride, input: Input, timing: StepTiming): Direction | null {
  if (stride.rest > 0) stride.rest--;
  if (stride.repeat > 0) stride.repeat--;

  let step: Direction | null = null;
  if (stride.rest === 0) {
    step = stride.waiting;
    stride.waiting = null;
  }
  for (const button of input.pressed) {
    if (!isWay(timing, button)) continue;
    if (stride.rest === 0 && !step) step = button;
    else stride.waiting = button;
  }
  if (step) {
    stride.rest = timing.gap;
    stride.repeat = timing.delay;
    return step;
  }

  if (stride.rest > 0 || stride.repeat > 0) return null;
  for (const button of input.held) if (isWay(timing, button)) step = button;
  if (step) stride.rest = stride.repeat = timing.gap;
  return step;
}

function isWay(timing: StepTiming, button: string): button is Direction {
  return timing.ways.includes(button as Direction);
}
