/** The changes to a game that are not a tick's inputs. A replay keeps them among the ticks. */
import * as v from "valibot";
import type { TurnResult } from "../../core/rules.ts";
import { conform, whole } from "../../core/shape.ts";
import type { Source } from "../../core/source.ts";
import { destroyPlayer, grantLife } from "./game.ts";
import { newGame, nextStage } from "./setup.ts";
import { readStage, type Stage } from "./stage.ts";
import type { BattleCityState } from "./state.ts";

export type BattleCityCommand =
  /** `stage` keeps the lives and the score. `retry` starts both afresh. */
  | { command: "stage" | "retry"; number: number; stage: Stage }
  /** The cheat, and the debug key that destroys player one. */
  | { command: "life" | "destroy" };

/** The command that goes on to a stage, with the same lives and score. */
export function stageCommand(
  { stage, number }: { stage: Stage; number: number },
): BattleCityCommand {
  return { command: "stage", number, stage };
}

export function applyCommand(
  state: BattleCityState,
  turn: BattleCityCommand,
): TurnResult<BattleCityState> {
  switch (turn.command) {
    case "stage":
      return { state: nextStage(state, turn.stage, turn.number), events: [] };
    case "retry": {
      const { mode, difficulty, random: seed } = state;
      const fresh = newGame(turn.stage, { mode, difficulty, seed, number: turn.number });
      return { state: fresh, events: [] };
    }
    case "life":
      return { state, events: grantLife(state) };
    case "destroy":
      return { state, events: destroyPlayer(state, 0) };
  }
}

const NAME_SHAPE = v.looseObject({ command: v.picklist(["stage", "retry", "life", "destroy"]) });
const STAGE_SHAPE = v.looseObject({ number: whole(0, Number.MAX_SAFE_INTEGER) });

export function parseCommand(source: Source): BattleCityCommand | undefined {
  const command = conform(source.within([]), NAME_SHAPE)?.command;
  if (command === undefined) return undefined;
  if (command === "life" || command === "destroy") return { command };
  const stage = readStage(source.within(["stage"]));
  const keys = conform(source, STAGE_SHAPE);
  return stage && keys && { command, number: keys.number, stage };
}
