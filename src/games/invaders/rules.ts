/** Space Invaders as saves, replays and autoplay see it. */
import { parseInputs } from "../../core/input.ts";
import type { Rules } from "../../core/rules.ts";
import { step } from "./game.ts";
import { makeSave, parseSave } from "./save.ts";
import type { InvadersState } from "./state.ts";

/** The table through which a game is saved, loaded and replayed. A turn is one tick's inputs. */
export const rules: Rules<InvadersState> = {
  id: "invaders",
  version: 1,
  advance(state, turn) {
    step(state, parseInputs(turn));
    return state;
  },
  standing: ({ outcome, tick, score }) => ({ outcome, ticks: tick, score }),
  makeSave,
  parseSave,
};
