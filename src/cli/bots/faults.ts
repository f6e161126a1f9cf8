/** Telling of a bot's fault, and keeping the game that led to it. */
import { join, parse } from "node:path";
import type { Game } from "../../app/play/game.ts";
import { messageOf } from "../../core/problem.ts";
import { dataFolder } from "../../disk/data_folder.ts";
import { unusedPath, writeAtomically } from "../../disk/files.ts";
import { moveNumber } from "../../games/castle/numbers.ts";
import { NOT_LOADED } from "./module.ts";

/** What stopped a game, as the parts of a sentence: "bot.ts", "threw", and the error. */
export interface Fault {
  who: string;
  did: string;
  detail?: string;
}

/** What a source of turns rejects with when a bot is to blame. */
export class BotError extends Error {
  constructor(readonly fault: Fault) {
    super(`${fault.who} ${fault.did}${fault.detail ? `: ${fault.detail}` : ""}`);
  }
}

/** The turn that comes next: "tick 120" after 120 ticks, or "move 2" once each side has moved. */
export function nextTurnLabel<State>(game: Game<State>, state: State): string {
  const { ticks } = game.rules.standing(state);
  return game.ticksPerTurn > 1 ? `move ${moveNumber(ticks + 1)}` : `tick ${ticks}`;
}

export function describeFault<State>(game: Game<State>, state: State, fault: Fault): string {
  const { who, did, detail } = fault;
  const when = did === NOT_LOADED ? "" : ` at ${nextTurnLabel(game, state)}`;
  return `${who} ${did}${when}${detail ? `: ${detail}` : ""}`;
}

/**
 * Writes the replay of a game that a bot's fault stopped to the data folder, unless `--record` has
 * already written it. Returns words that say where the replay is.
 */
export function keepReplay(bot: string, text: string, recordedAs: string | undefined): string {
  if (recordedAs) return `the replay so far is ${recordedAs}`;
  try {
    const path = unusedPath(join(dataFolder(), "bots", `${parse(bot).name}.replay.json`));
    writeAtomically(path, text);
    return `the replay so far is ${path}`;
  } catch (error) {
    return `the replay so far couldn't be kept: ${messageOf(error)}`;
  }
}
