/**
 * Measures a stage for the campaign's targets. Besides the plays that rate the stage, this needs
 * plays by autoplay and by the reckless bot.
 */
import { finishJob } from "../../src/core/job.ts";
import { autoplay } from "../../src/games/battle_city/autoplay.ts";
import { COUNTDOWN_TICKS, type Stage } from "../../src/games/battle_city/mod.ts";
import { type Attempt, attempt } from "../../src/games/battle_city/rating/attempt.ts";
import { tryStage } from "../../src/games/battle_city/rating/mod.ts";
import { ratingOf, trialsOf, winRate } from "../../src/games/battle_city/rating/rating.ts";
import { reckless } from "./reckless.ts";
import type { Figures } from "./targets.ts";

const AUTOPLAY_SEEDS = 5;

/** The share of the hits whose shot had bounced off a mirror. */
export function bankedRate(attempts: Attempt[]): number {
  const banked = attempts.reduce((sum, it) => sum + it.bankedHits, 0);
  return banked / Math.max(1, attempts.reduce((sum, it) => sum + it.hits, 0));
}

/** The part of the time after GO with no enemy on the field. */
function emptyRate(attempts: Attempt[]): number {
  const empty = attempts.reduce((sum, it) => sum + it.emptyTicks, 0);
  return empty / attempts.reduce((sum, it) => sum + it.ticks - COUNTDOWN_TICKS, 0);
}

export function recklessAttempts(stage: Stage, seeds: number): Attempt[] {
  return trialsOf(stage, "normal", seeds).map((trial) => attempt(trial, reckless));
}

/** The first of a few seeds on which autoplay wins. */
export function autoplaySeedOf(stage: Stage): number | undefined {
  return trialsOf(stage, "normal", AUTOPLAY_SEEDS)
    .find((trial) => attempt(trial, (state) => autoplay(state)[0]).won)?.seed;
}

export function measure(stage: Stage, seeds: number): Figures {
  const { normal, easy } = finishJob(tryStage(stage, seeds));
  const rash = recklessAttempts(stage, seeds);
  const { wins, setbacks, seconds } = ratingOf(normal);
  return {
    empty: Math.max(emptyRate(rash), emptyRate(normal)),
    reckless: winRate(rash),
    human: wins,
    easy: winRate(easy),
    banked: bankedRate(normal),
    autoplaySeed: autoplaySeedOf(stage),
    setbacks,
    seconds,
  };
}

/** From 0 to 1. An empty list gives 0. */
export function shareOf<T>(all: T[], holds: (it: T) => boolean): number {
  return all.filter(holds).length / Math.max(1, all.length);
}
