/** What saves, replays and autoplay need to know of a game. Each game supplies one table. */
import type { Source } from "./source.ts";

/** How a game stands. For Castle it is Black's outcome. */
export type Outcome = "won" | "lost" | "draw" | "unfinished";

export interface Standing {
  outcome: Outcome;
  /** Ticks played in the whole game; for Castle, moves. */
  ticks: number;
  score: number;
}

export interface Rules<State> {
  /** The game's name in commands, addresses and files. */
  id: string;
  /** Goes up whenever the same save and turns would give a different game. */
  version: number;
  /**
   * Plays one turn, given as the word that a replay keeps: a tick's inputs, or a move. It may
   * change `state` in place. Throws if the word is not a legal turn.
   */
  advance(state: State, turn: string): State;
  standing(state: State): Standing;
  /** The game's own keys of a save, as people edit them. They share nothing with `state`. */
  makeSave(state: State): Record<string, unknown>;
  /** The reverse of `makeSave`. It reports every fault to `source`. */
  parseSave(source: Source): State | undefined;
}
