/** The record against each of the computer's levels. It counts the first result of each game. */
import { type CastleState, verdict } from "../../games/castle/mod.ts";
import { firstOfEach, type Scoring } from "../files/scoring.ts";
import { GAMES } from "../games.ts";

const LEVELS = GAMES.castle.options.level.choices;

export function levelName(level: number): string {
  return LEVELS[level - 1][1];
}

export const record: Scoring<CastleState> = {
  title: "Your record",
  modes: ["vs-computer"],
  signed: false,
  tier(state) {
    const { winner } = verdict(state)!;
    const outcome = !winner ? "draw" : winner === state.human ? "won" : "lost";
    return { tier: state.level, detail: levelName(state.level), outcome };
  },
  head: ["Level", "Won", "Drawn", "Lost", "Latest"],
  footnote: "A count with a * is of the games that were assisted.",
  rows: (scores) =>
    LEVELS.map(([level, name]) => {
      const games = firstOfEach(scores).filter((it) => it.tier === Number(level));
      const tally = (outcome: string) => {
        const these = games.filter((it) => it.outcome === outcome);
        const marked = these.filter((it) => it.marks.length > 0).length;
        return `${these.length}${marked ? ` (${marked}*)` : ""}`;
      };
      const score = games.at(-1);
      const latest = score ? `${score.outcome}, ${score.date}` : "";
      return { score, cells: [name, ...["won", "draw", "lost"].map(tally), latest] };
    }),
};
