/** Watching an attempt that was lost. It is played again from its seed. */
import { TICKS_PER_SECOND } from "../../../core/clock.ts";
import { makeInputs } from "../../../core/input.ts";
import type { Job } from "../../../core/job.ts";
import { newTimeline, playTurn, type Timeline } from "../../../core/timeline.ts";
import {
  type BattleCityState,
  newGame,
  rules,
  type Stage,
} from "../../../games/battle_city/mod.ts";
import type { Attempt } from "../../../games/battle_city/rating/attempt.ts";
import { newHuman } from "../../../games/battle_city/rating/human.ts";
import { game } from "../../battle_city/mod.ts";
import { whileLoading } from "../../menus/loading.ts";
import { replayScreen } from "../../play/replay_screen.ts";
import type { Shell } from "../../shell.ts";
import { push } from "../../stack.ts";

/** It opens this long before the end, which is the part that matters. The time bar has the rest. */
const LEAD_IN_TICKS = 10 * TICKS_PER_SECOND;

function* playAgain(
  stage: Stage,
  { seed, difficulty, ticks }: Attempt,
): Job<Timeline<BattleCityState>> {
  const timeline = newTimeline(rules, newGame(stage, { seed, difficulty }));
  const human = newHuman();
  while (timeline.position < ticks) {
    playTurn(timeline, makeInputs([human(timeline.state)]));
    yield timeline.position / ticks;
  }
  return timeline;
}

export function watchAttempt(shell: Shell, stage: Stage, attempt: Attempt): void {
  whileLoading(shell, (runJob) => runJob(playAgain(stage, attempt)), (timeline) => {
    const source = { name: "A lost try", isGrowing: () => false, isOnlyWatched: true };
    const screen = replayScreen(shell, game, { timeline, marks: [] }, source);
    screen.seek!(1 - LEAD_IN_TICKS / attempt.ticks, false);
    push(shell.stack, screen);
  });
}
