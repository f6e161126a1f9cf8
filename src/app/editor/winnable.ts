/** "Can it be won?": autoplay tries a stage on several seeds. It runs in the Worker. */
import { formatTicks, TICKS_PER_SECOND } from "../../core/clock.ts";
import { autoplay } from "../../games/battle_city/autoplay.ts";
import { enemiesLeft, newGame, type Stage, step } from "../../games/battle_city/mod.ts";

const SEEDS = [1, 2, 3, 4, 5];
const PATIENCE_MINUTES = 10;

/** The answer, in a sentence. */
export function tryToWin(stage: Stage): string {
  // A stage of many enemies takes long even when it goes well, so each kill buys more time.
  const patience = PATIENCE_MINUTES * 60 * TICKS_PER_SECOND;
  const games = SEEDS.map((seed) => {
    const state = newGame(stage, { seed });
    for (let stale = 0; state.outcome === "unfinished" && stale < patience; stale++) {
      if (step(state, autoplay(state)).some((it) => it.type === "enemy-destroyed")) stale = 0;
    }
    return state;
  });
  const wins = games.filter((game) => game.outcome === "won").map((game) => game.tick);
  if (wins.length > 0) {
    const quickest = formatTicks(Math.min(...wins));
    return `Yes: autoplay won ${wins.length} of ${SEEDS.length} tries, the quickest in ${quickest}.`;
  }
  const left = Math.min(...games.map(enemiesLeft));
  return `Perhaps not: autoplay won none of ${SEEDS.length} tries. At best, it left ${left} to destroy.`;
}
