/** "Can it be won?": autoplay tries a stage on several seeds. It runs in the Worker. */
import { formatTicks } from "../../core/clock.ts";
import { autoplay } from "../../games/battle_city/autoplay.ts";
import { enemiesLeft, newGame, rules, type Stage, step } from "../../games/battle_city/mod.ts";
import { patience } from "../play/autoplay.ts";

const SEEDS = [1, 2, 3, 4, 5];

/** The answer, in a sentence. */
export function tryToWin(stage: Stage): string {
  const games = SEEDS.map((seed) => {
    const state = newGame(stage, { seed });
    for (const goesOn = patience(rules); goesOn(state);) step(state, autoplay(state));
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
