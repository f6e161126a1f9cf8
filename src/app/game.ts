/** What the app needs of each game, beyond its rules. Every game's `mod.ts` exports one. */
import type { Sound } from "../../assets/sounds.ts";
import type { Size } from "../core/grid.ts";
import type { Rules } from "../core/rules.ts";
import type { Score } from "./files/scores.ts";
import type { GameId } from "./games.ts";
import type { Session } from "./play/session.ts";
import type { Stages } from "./ports.ts";
import type { Items, Screen } from "./screen.ts";
import type { Flags, Shell, SoundName } from "./shell.ts";
import type { Display, Page } from "./view.ts";

/** What a player, a command line or a link asks of a new game. */
export interface Request {
  mode?: string;
  stage?: number;
  /** A stage to try again. Unlike `stage`, it is not where a restart begins. */
  retry?: number;
  /** What follows `?` in a link, which may hold a whole game. */
  query?: URLSearchParams;
}

/** All that decides how a new game begins. */
export interface Setup extends Request, Flags {
  mode: string;
  seed: number;
  /** The values of the game's options. */
  options: Record<string, string>;
  /** The terminal's size, if there is one. */
  room?: Size;
  stages: Stages;
  /** Tells of something wrong that doesn't stop the game. */
  warn(message: string): void;
}

/** Plays turns, and works out the glides, explosions and sounds that go with them. */
export interface Viewer<State> {
  advance(state: State, turn: string): State;
  /** Moves the animations on by a tick, and says whether any is still running. */
  animate(state: State): boolean;
  /** `fraction` is how far it is to the next tick. */
  show(state: State, fraction: number): Display;
}

/** What a viewer may ask of its surroundings. */
export interface Audience {
  hear(name: SoundName): void;
  /** Whether to keep still what needn't move. */
  calm: boolean;
}

/** A player that needs no person. Its choice depends only on the state. */
export interface Computer<State> {
  choose(state: State): string;
}

export interface Scoring<State> {
  /** The menu's name for the table. */
  title: string;
  /** The modes that have a table, if not all do. */
  modes?: string[];
  /** Whether entries carry initials. */
  signed: boolean;
  /**
   * The formation, stage or level that a finished game counts under, and its name; and the
   * person's outcome, where that isn't the game's.
   */
  tier(state: State): Pick<Score, "tier" | "detail"> & Partial<Pick<Score, "outcome">>;
  head: string[];
  /** The rows to show, each with the entry whose replay it opens. */
  rows(scores: Score[], mode: string): { cells: string[]; score?: Score }[];
  /** Whether a new entry is worth keeping. `place` is its row, if it has one. */
  keeps(score: Score, place: number | undefined): boolean;
}

export interface Game<State> {
  id: GameId;
  rules: Rules<State>;
  modeOf(state: State): string;
  /** Rejects with the cause if no game can begin. */
  begin(setup: Setup): Promise<State>;
  /** Whether a new game is not at its usual start, and so can't count as honest play. */
  isSetUp?(request: Request): boolean;
  /** Loads the computer player. */
  computer(): Promise<Computer<State>>;
  /** A quicker computer for the menu's preview, where the real one would hold up the screen. */
  previewer?(): Promise<Computer<State>>;
  /** Ticks of a new game in which nothing is worth watching. A preview skips them. */
  leadInTicks?: number;
  /** In a game of endless rounds, whether the latest turn cleared one. */
  justCleared?(state: State): boolean;
  /** How many ticks a turn takes when it is watched. */
  turnTicks: number;
  viewer(audience: Audience): Viewer<State>;
  screen(shell: Shell, session: Session<State>): Screen;
  help(shell: Shell): Page[];
  scoring: Scoring<State>;
  /** More items for the game's menu. */
  extras?(shell: Shell): Items;
  menuMusic?: Sound;
}
