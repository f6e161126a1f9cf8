/** Space Invaders' `Rules`, through which timelines play it, and saves and replays store it. */
import { copyData } from "../../core/copy.ts";
import { parseInputs } from "../../core/input.ts";
import type { Rules } from "../../core/rules.ts";
import { step } from "./game.ts";
import { makeSave, parseSave } from "./save.ts";
import type { InvadersState } from "./state.ts";
import { justCleared } from "./waves.ts";

/** A turn is one tick's inputs. */
export const rules: Rules<InvadersState> = {
  id: "invaders",
  version: 2,
  advance: (state, turn: string) => ({ state, events: step(state, parseInputs(turn)) }),
  copy: copyData,
  standing: ({ outcome, tick, score }) => ({ outcome, ticks: tick, score }),
  isStageStart: (state) => state.outcome === "unfinished" && justCleared(state),
  makeSave,
  parseSave,
  format1Keys: `mode lives score wave tick field width height heading formation x y note rows
    bunkers ship hurt reload stride rest repeat waiting laser age shots kind saucer timers march
    fire breather random`,
};
