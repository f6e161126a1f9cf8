/** How long an enemy waits, given the difficulty and the stage's pace. */
import { roll } from "../../core/random.ts";
import { atDifficulty } from "./kinds.ts";
import { STAGE_DEFAULTS } from "./stage.ts";
import type { BattleCityState } from "./state.ts";

export function atPace({ stage }: BattleCityState, ticks: number): number {
  return Math.ceil(ticks * 100 / (stage.pace ?? STAGE_DEFAULTS.pace));
}

/** A random wait within a quarter of `mean`, so that tanks don't fall into step with each other. */
export function randomWait(state: BattleCityState, mean: number): number {
  const ticks = atPace(state, atDifficulty(state.difficulty, mean));
  const spread = ticks >> 2;
  return ticks - spread + roll(state, 2 * spread + 1);
}
