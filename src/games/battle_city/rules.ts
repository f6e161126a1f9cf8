/** Battle City's `Rules`, through which timelines play it, and saves and replays store it. */
import { copyData } from "../../core/copy.ts";
import { parseInputs } from "../../core/input.ts";
import type { Rules } from "../../core/rules.ts";
import { applyCommand, type BattleCityCommand, parseCommand } from "./commands.ts";
import { step } from "./game.ts";
import { makeSave, parseSave } from "./save.ts";
import type { BattleCityState } from "./state.ts";

/** A turn is one tick's inputs, or a command. */
export const rules: Rules<BattleCityState> = {
  id: "battle-city",
  version: 3,
  advance(state, turn: string | BattleCityCommand) {
    if (typeof turn !== "string") return applyCommand(state, turn);
    return { state, events: step(state, parseInputs(turn)) };
  },
  // Play never changes the stage, so copies share it.
  copy: ({ stage, ...rest }) => ({ ...copyData(rest), stage }),
  standing: ({ outcome, ticks, players, versus }) => ({
    outcome,
    ticks,
    // A match's score, like its outcome, is player one's.
    score: versus ? players[0].score : players.reduce((sum, player) => sum + player.score, 0),
  }),
  isStageStart: (state) => state.tick === 0,
  makeSave,
  parseSave,
  parseCommand,
  format1Keys: `mode difficulty lives score tank partner map number tick ticks enemies bullets
    arrivals pickups reserve nextArrival nextId frozen walls extraLife random stage x y facing alive
    shield stun gun reload kills stride rest repeat waiting id kind damage marked heading owner from
    pace wait range stray regular armoured fast heavy hunter marksman level stage_name enemy_count
    powerup_req tutorial hint spawn_every max_enemies pickup_every`,
};
