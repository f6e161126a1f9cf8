/** The human-paced player's attempts at stages. They are made in the Worker, and kept for the run. */
import { hashOf } from "../../../core/canonical.ts";
import { messageOf } from "../../../core/problem.ts";
import type { Difficulty, Stage } from "../../../games/battle_city/mod.ts";
import type { Attempt } from "../../../games/battle_city/rating/attempt.ts";
import {
  type Rating,
  ratingOf,
  trialsOf,
  USUAL_SEEDS,
} from "../../../games/battle_city/rating/rating.ts";
import type { Shell } from "../../shell.ts";

/**
 * Each run's attempts, keyed by the difficulty and `playKey`. Each list is in the order of its
 * seeds.
 */
const made = new WeakMap<Shell, Map<string, Attempt[]>>();
const playKeys = new WeakMap<Stage, string>();

/**
 * A key that is the same for two stages that play alike, so that a new name or par needs no new
 * rating.
 */
export function playKey(stage: Stage): string {
  const { level: _, stage_name: _name, par: _par, hint: _hint, tutorial: _tip, ...rest } = stage;
  if (!playKeys.has(stage)) playKeys.set(stage, hashOf(rest));
  return playKeys.get(stage)!;
}

/** The attempts that have been made so far. */
export function attemptsAt(shell: Shell, stage: Stage, difficulty: Difficulty): Attempt[] {
  const lists = made.get(shell) ?? new Map<string, Attempt[]>();
  const key = `${difficulty} ${playKey(stage)}`;
  if (!lists.has(key)) made.set(shell, lists.set(key, []));
  return lists.get(key)!;
}

/** Undefined until every attempt on Normal has been made. */
export function knownRating(shell: Shell, stage: Stage): Rating | undefined {
  const attempts = attemptsAt(shell, stage, "normal");
  return attempts.length === USUAL_SEEDS ? ratingOf(attempts) : undefined;
}

export interface Work {
  isRunning: boolean;
  /** Why it stopped short, if it did. */
  fault?: string;
  /** From 0 to 1. */
  done(): number;
  /** The attempts so far are kept, so starting again goes on from there. */
  stop(): void;
}

/** Makes whichever attempts are missing, one at a time. */
export function startAttempts(
  shell: Shell,
  stages: Stage[],
  difficulties: Difficulty[],
): Work {
  const { startThinker, wake } = shell.ports;
  const lists = stages.flatMap((stage) =>
    difficulties.map((it) => ({ trials: trialsOf(stage, it), made: attemptsAt(shell, stage, it) }))
  );
  const thinker = startThinker();
  const work: Work = {
    isRunning: true,
    done: () => lists.reduce((sum, it) => sum + it.made.length, 0) / (lists.length * USUAL_SEEDS),
    stop() {
      work.isRunning = false;
      thinker.end();
    },
  };

  async function run() {
    for (const { trials, made } of lists) {
      while (made.length < trials.length) {
        const attempt = await thinker.ask({ trial: trials[made.length] }) as Attempt;
        if (!work.isRunning) return;
        // A pack's list and the editor over it may both be at work on one stage.
        made[attempt.seed - 1] = attempt;
        wake();
      }
    }
  }
  run().catch((error) => work.fault = `Couldn't rate it: ${messageOf(error)}`).finally(() => {
    work.stop();
    wake();
  });
  return work;
}
