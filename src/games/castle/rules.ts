/** Castle's table for saves, replays and autoplay. A turn is a move's text. */
import type { Outcome, Rules } from "../../core/rules.ts";
import { type CastleState, playText, verdict } from "./game.ts";
import { makeSave, parseSave } from "./save.ts";

/** What saves, replays and autoplay need to know of Castle. */
export const rules: Rules<CastleState> = {
  id: "castle",
  version: 1,
  advance: playText,
  standing: (state) => ({ outcome: blacksOutcome(state), ticks: state.moves.length, score: 0 }),
  makeSave,
  parseSave,
};

function blacksOutcome(state: CastleState): Outcome {
  const end = verdict(state);
  if (!end) return "unfinished";
  return end.winner === null ? "draw" : end.winner === "black" ? "won" : "lost";
}
