/** How hard a stage is, from the attempts of the human-paced player. Nothing here plays a game. */
import { TICKS_PER_SECOND } from "../../../core/clock.ts";
import type { Difficulty } from "../kinds.ts";
import type { Stage } from "../stage.ts";
import type { Attempt, Trial } from "./attempt.ts";
import { CAMPAIGN_RATINGS } from "./campaign.ts";

export const USUAL_SEEDS = 30;

/**
 * Nearly every easy stage is always won, so wins alone can't rank them. Each tank lost on the way
 * to a win is therefore one setback, and a lost game is this many.
 */
const SETBACKS_OF_A_LOSS = 3;
/** A stage this much harder than the campaign's hardest is not like any of them. */
const BEYOND_THE_CAMPAIGN = 0.1;
/** The campaign's par times are about a quarter above the median, in round numbers. */
const PAR = { margin: 1.25, stepSeconds: 5 };

export interface Rating {
  /** The share of wins on Normal. The other figures are of Normal too. */
  wins: number;
  /** The median length of a win; absent if there was none. */
  seconds?: number;
  setbacks: number;
  /** From 0, if no tank is ever lost, to 1, if no game is ever won. */
  hardness: number;
  /** The stage of the campaign that it is most like; absent if it is harder than all of them. */
  like?: number;
  /** A fair par, in seconds; absent if there was no win. */
  par?: number;
}

/** The games of seeds 1 to `seeds`. */
export function trialsOf(stage: Stage, difficulty: Difficulty, seeds = USUAL_SEEDS): Trial[] {
  return Array.from({ length: seeds }, (_, index) => ({ stage, difficulty, seed: index + 1 }));
}

export function winRate(attempts: Attempt[]): number {
  return attempts.filter((it) => it.won).length / attempts.length;
}

function setbacksIn({ won, deaths }: Attempt): number {
  return won ? Math.min(deaths.length, SETBACKS_OF_A_LOSS - 1) : SETBACKS_OF_A_LOSS;
}

/** The campaign's stage that is nearest in hardness. A tie goes to the stage nearest in length. */
function closestStage(hardness: number, seconds = 0): number | undefined {
  // No tank is lost on some later stages either, but naming one would make an easy stage sound hard.
  if (hardness === 0) return 1;
  const stages = CAMPAIGN_RATINGS.map(([setbacks, length], index) => ({
    number: index + 1,
    harderBy: hardness - setbacks / (SETBACKS_OF_A_LOSS * USUAL_SEEDS),
    longerBy: seconds - length,
  }));
  if (stages.every((it) => it.harderBy > BEYOND_THE_CAMPAIGN)) return undefined;
  return stages.sort((a, b) =>
    Math.abs(a.harderBy) - Math.abs(b.harderBy) || Math.abs(a.longerBy) - Math.abs(b.longerBy)
  )[0].number;
}

/** `attempts` are on Normal, and there must be at least one. */
export function ratingOf(attempts: Attempt[]): Rating {
  const lengths = attempts.filter((it) => it.won).map((it) => it.ticks).sort((a, b) => a - b);
  const median = lengths.at(lengths.length >> 1);
  const seconds = median && Math.round(median / TICKS_PER_SECOND);
  const setbacks = attempts.reduce((sum, it) => sum + setbacksIn(it), 0);
  const hardness = setbacks / (SETBACKS_OF_A_LOSS * attempts.length);
  return {
    wins: winRate(attempts),
    seconds,
    setbacks,
    hardness,
    like: closestStage(hardness, seconds),
    par: seconds && Math.ceil(seconds * PAR.margin / PAR.stepSeconds) * PAR.stepSeconds,
  };
}
