/** "Can it be won?": autoplay tries a stage on several seeds. It runs in the Worker. */
import { formatTicks } from "../../core/clock.ts";
import { newTimeline } from "../../core/timeline.ts";
import {
  type BattleCityState,
  enemiesLeft,
  newGame,
  rules,
  type Stage,
} from "../../games/battle_city/mod.ts";
import { loadComputer } from "../battle_city/computer.ts";
import { autoplay } from "../play/autoplay.ts";
import { counted } from "../words.ts";

const SEEDS = [1, 2, 3, 4, 5];

/** The answer, in a sentence. */
export async function tryToWin(stage: Stage): Promise<string> {
  const games: BattleCityState[] = [];
  for (const seed of SEEDS) {
    const timeline = newTimeline(rules, newGame(stage, { seed }));
    await autoplay({}, (await loadComputer()).chooseTurn, timeline);
    games.push(timeline.state);
  }
  return stage.arena ? describeMatches(games) : describeTries(games);
}

/** In an arena, the question is whether both sides can win. */
function describeMatches(matches: BattleCityState[]): string {
  const [one, two] = [0, 1].map((id) => matches.reduce((sum, it) => sum + it.players[id].score, 0));
  const verdict = one > 0 && two > 0
    ? "Yes"
    : one + two > 0
    ? "Perhaps by one side"
    : "Perhaps not";
  return `${verdict}: in ${SEEDS.length} matches between computers, ` +
    `player 1 won ${counted(one, "round")} and player 2 won ${two}.`;
}

function describeTries(games: BattleCityState[]): string {
  const wins = games.filter((game) => game.outcome === "won").map((game) => game.tick);
  if (wins.length > 0) {
    const quickest = formatTicks(Math.min(...wins));
    return `Yes: autoplay won ${wins.length} of ${SEEDS.length} tries, the quickest in ${quickest}.`;
  }
  const left = Math.min(...games.map(enemiesLeft));
  return `Perhaps not: autoplay won none of ${SEEDS.length} tries. At best, it left ${left} to destroy.`;
}
