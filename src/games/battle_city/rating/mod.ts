/** Rating a stage: the human-paced player tries it many times, on Normal and on Easy. */
import type { Job } from "../../../core/job.ts";
import type { Stage } from "../stage.ts";
import { type Attempt, attempt, type Trial } from "./attempt.ts";
import { newHuman } from "./human.ts";
import { trialsOf } from "./rating.ts";

export function humanAttempt(trial: Trial): Attempt {
  return attempt(trial, newHuman());
}

export function* tryStage(stage: Stage, seeds: number): Job<Record<"normal" | "easy", Attempt[]>> {
  const attempts: Attempt[] = [];
  for (const trial of [...trialsOf(stage, "normal", seeds), ...trialsOf(stage, "easy", seeds)]) {
    yield attempts.length / (2 * seeds);
    attempts.push(humanAttempt(trial));
  }
  return { normal: attempts.slice(0, seeds), easy: attempts.slice(seeds) };
}
