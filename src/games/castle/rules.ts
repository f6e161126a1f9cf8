/** Castle's `Rules`, through which timelines play it, and saves and replays store it. */
import * as v from "valibot";
import type { Outcome, Rules, Turn } from "../../core/rules.ts";
import { conform } from "../../core/shape.ts";
import type { Source } from "../../core/source.ts";
import { type Side, SIDES } from "./board.ts";
import { agreeDraw, type CastleState, newGame, play, resign, verdict } from "./game.ts";
import { makeMove, parseMove } from "./moves.ts";
import { makeSave, parseSave } from "./save.ts";

export type CastleCommand = { command: "resign"; side: Side } | { command: "draw" };

export interface CastleEvent {
  type: "moved" | "captured" | "resigned" | "drawn";
}

const COMMAND_SHAPE = v.looseObject({ command: v.picklist(["resign", "draw"]) });
const RESIGN_SHAPE = v.object({ command: v.picklist(["resign"]), side: v.picklist(SIDES) });

/** A turn is a move's text, a resignation, or an agreed draw. */
export const rules: Rules<CastleState> = {
  id: "castle",
  version: 2,
  advance,
  // A state is never changed in place.
  copy: (state) => state,
  standing: (state) => ({ outcome: blacksOutcome(state), ticks: state.moves.length, score: 0 }),
  isStageStart: () => false,
  pastOf,
  makeSave,
  parseSave,
  parseCommand,
  format1Keys: "mode level human turn resigned board start moves",
};

function advance(
  state: CastleState,
  turn: string | CastleCommand,
): { state: CastleState; events: CastleEvent[] } {
  if (typeof turn !== "string") {
    if (turn.command === "draw") return { state: agreeDraw(state), events: [{ type: "drawn" }] };
    return { state: resign(state, turn.side), events: [{ type: "resigned" }] };
  }
  const move = parseMove(state.position, turn);
  const type = state.position.stones[move.to] ? "captured" : "moved";
  return { state: play(state, move), events: [{ type }] };
}

function parseCommand(source: Source): CastleCommand | undefined {
  const command = conform(source.within([]), COMMAND_SHAPE)?.command;
  return command === "draw" ? { command } : command && conform(source, RESIGN_SHAPE);
}

function pastOf(state: CastleState): { start: CastleState; turns: Turn[] } {
  const turns: (string | CastleCommand)[] = state.moves.map(makeMove);
  if (state.resigned) turns.push({ command: "resign", side: state.resigned });
  if (state.drawAgreed) turns.push({ command: "draw" });
  return { start: newGame({ ...state, position: state.start }), turns };
}

function blacksOutcome(state: CastleState): Outcome {
  const end = verdict(state);
  if (!end) return "unfinished";
  return end.winner === null ? "draw" : end.winner === "black" ? "won" : "lost";
}
