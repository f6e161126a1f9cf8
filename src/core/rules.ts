/** What a timeline, a save and a replay need to know of a game. Each game supplies one table. */
import type { Source } from "./source.ts";

/** How a game stands. For Castle it is Black's outcome. */
export type Outcome = "won" | "lost" | "draw" | "unfinished";

export interface Standing {
  outcome: Outcome;
  /** Ticks played in the whole game; for Castle, moves. */
  ticks: number;
  score: number;
}

/** A change that is neither an input nor a move, such as the next stage or a resignation. */
export interface Command {
  command: string;
}

/** One entry of a game's log: a tick's inputs or a move, written as a word, or else a command. */
export type Turn = string | Command;

/** Something that happened in a turn, for a presenter to show and sound. */
export interface GameEvent {
  type: string;
}

export interface TurnResult<State> {
  state: State;
  events: GameEvent[];
}

export interface Rules<State> {
  /** The game's name in commands, addresses and files. */
  id: string;
  /**
   * Goes up when a rule is added. A new rule is off unless a key of the stage or the state asks for
   * it, so these rules play the replays of every earlier version.
   */
  version: number;
  /** Plays one turn. It may change `state` in place. Throws if the turn is not legal. */
  advance(state: State, turn: Turn): TurnResult<State>;
  /** A state that playing on from `state` won't change. */
  copy(state: State): State;
  standing(state: State): Standing;
  /** Whether a stage or a wave begins at this state. */
  isStageStart(state: State): boolean;
  /** For a game whose state holds its own past: its first state, and the turns since. */
  pastOf?(state: State): { start: State; turns: Turn[] };
  /** The game's own keys of a save, as people edit them. They share nothing with `state`. */
  makeSave(state: State): Record<string, unknown>;
  /** The reverse of `makeSave`. It reports every fault to `source`. */
  parseSave(source: Source): State | undefined;
  /** Reads one of the game's own commands from a replay, if it has any. */
  parseCommand?(source: Source): Command | undefined;
  /**
   * The name of every key, at any depth, that `makeSave` gave in format 1. A replay of that format
   * holds only hashes of these, so the list never changes. A game that came later has none.
   */
  format1Keys?: string;
}
