/** The table through which the app plays and stores this game. */
import { parseInputs } from "../../core/input.ts";
import type { Rules } from "../../core/rules.ts";
import { step } from "./game.ts";
import { makeSave, parseSave } from "./save.ts";
import type { BattleCityState } from "./state.ts";

/** Battle City, for saves, replays and autoplay. A turn is one tick's inputs. */
export const rules: Rules<BattleCityState> = {
  id: "battle-city",
  version: 1,
  advance(state, turn) {
    step(state, parseInputs(turn));
    return state;
  },
  standing: ({ outcome, ticks, players }) => ({
    outcome,
    ticks,
    score: players.reduce((sum, player) => sum + player.score, 0),
  }),
  makeSave,
  parseSave,
};
