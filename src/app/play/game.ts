/** What the app needs of each game, beyond its rules. Every game's `mod.ts` exports one. */
import type { Sound } from "../../../assets/sounds.ts";
import type { Size } from "../../core/grid.ts";
import type { Dice } from "../../core/random.ts";
import type { Command, Rules } from "../../core/rules.ts";
import type { Mark, Save } from "../../core/save.ts";
import type { Timeline } from "../../core/timeline.ts";
import type { Rival } from "../files/entries.ts";
import type { Playthrough } from "../files/playthrough.ts";
import type { Scoring } from "../files/scoring.ts";
import type { GameId } from "../games.ts";
import type { PackPorts } from "../files/find_pack.ts";
import type { Pack, Stages } from "../ports.ts";
import type { Item, Items, Screen } from "../screen.ts";
import type { Flags, Shell } from "../shell.ts";
import type { Page, Picture, Scene } from "../view.ts";
import type { Presenter, PresenterOptions } from "./presenter.ts";

/** What a player, a command line or a link asks of a new game. */
export interface Request {
  mode?: string;
  stage?: number;
  /** Begins at this stage, to try it again. A later restart still goes back to `stage`. */
  retry?: number;
  /** Values for the game's options, in place of those in the settings. */
  options?: Record<string, string>;
  /** The pack to play, if not the one in use. */
  pack?: Pack;
  seed?: number;
  /** The friend's challenge that the game answers. */
  rival?: Rival;
}

/** All that decides how a new game begins. */
export interface Setup extends Request, Flags {
  mode: string;
  seed: number;
  options: Record<string, string>;
  /** The terminal's size, if there is one. */
  terminalSize?: Size;
  stages: Stages;
  /** Tells of something wrong that doesn't stop the game. */
  warn(message: string): void;
}

/** How a game's screen opens: playing at once, or waiting for the first key. */
export type Opening = "running" | "waiting";

/** What a game's screen is opened with. */
export interface Launch<State> {
  game: Game<State>;
  playthrough: Playthrough<State>;
  opening: Opening;
  /** What began the game, if it is a new one. */
  request?: Request;
  /** The game's options in the settings when it was opened. */
  optionsAtOpening?: Record<string, string>;
  /** Set if the game is online. */
  room?: {
    seat: { role: "host" | "guest"; player: number };
    /** What can be done about the room itself, from a game's menu. */
    items(): Items;
    /** Whether the friend is there to play at this moment. */
    isTogether(): boolean;
    /** The first page of help. */
    help(): Page;
  };
}

/** How a list shows a stored game: a thumbnail, a label, and short details for the line beneath. */
export interface Summary {
  picture: Picture;
  label: string;
  details: string[];
}

/** What a challenge link needs to know of an action game. */
export interface ChallengeRules<State> {
  diceOf(state: State): Dice;
  /** Whether a game can begin with the options that a link gives. */
  allows(setup: Setup): boolean;
  /** The command that its cheat plays, if it has one. */
  cheat?: Command;
  /** The stages that a game has been through, each as its number and its file's keys. */
  stagesIn?(timeline: Timeline<State>): [number, object][];
  /** The command that goes on from a result, if the game can go on. */
  nextStage?(state: State, stages: Stages): Promise<Command | undefined>;
  /** The work of the next tick, where 1 is the most that our own stages need. */
  costOfTick?(state: State): number;
  /** Such as "4200 points, stage 3 ★★☆". */
  describeResult(timeline: Timeline<State>, marks: Mark[]): string;
  /** A scene with the player of another scene in it, as a ghost. */
  withGhost(scene: Scene, friend: Scene): Scene;
}

export type GameLoader = (id: GameId) => Promise<Game<unknown>>;

export interface Game<State> {
  id: GameId;
  rules: Rules<State>;
  modeOf(state: State): string;
  /** The values of the options that would begin another game like this one. */
  optionsOf(state: State): Record<string, string>;
  /** Rejects with the cause if no game can begin. */
  begin(setup: Setup): Promise<State> | State;
  /**
   * The game that an address holds, if it holds one. It is played under the mode and options of
   * `like`. Throws if it is damaged. The parameters that it uses are taken out of `query`.
   */
  readLink?(query: URLSearchParams, like: State): Save<State> | undefined;
  /** The pack that a save belongs to, if any. `known` is the pack that the save names. */
  packOf?(ports: PackPorts, state: State, known?: Pack): Promise<Pack> | Pack | undefined;
  /**
   * Whether a person at this device played the turn at `index` of the log. Online, `player` is the
   * one who sits here.
   */
  isOwnTurn(timeline: Timeline<State>, index: number, player?: number): boolean;
  summarize(state: State): Summary;
  /** In a duel, what a report calls the side whose outcome the rules give, and then the other. */
  sidesOf?(state: State): readonly (string | number)[] | undefined;
  /** Loads a player for one game. It needs no person, and plays the same game the same way. */
  loadComputer(): Promise<{ chooseTurn(state: State): string }>;
  /** A quicker computer for the menu's preview, where the real one would hold up the screen. */
  previewTurn?(state: State): string;
  /** Ticks of a new game in which nothing is worth watching. A preview skips them. */
  leadInTicks?: number;
  /** In a game of endless waves, whether the latest turn cleared one. */
  justCleared?(state: State): boolean;
  /** How many ticks a turn takes when it is watched. */
  ticksPerTurn: number;
  /** The players' word for the parts that the game is played in, if it has any. */
  stageNoun?(state: State): "stage" | "round" | "wave";
  presenter(options: PresenterOptions<State>): Presenter<State>;
  screen(shell: Shell, launch: Launch<State>): Screen;
  /** `mode` is that of the game in play, if there is one. */
  help(shell: Shell, mode?: string): Page[] | Promise<Page[]>;
  scoring: Scoring<State>;
  /** Absent if its games can't be shared as challenge links. */
  loadChallengeRules?(): Promise<ChallengeRules<State>>;
  /** For the game's menu: more ways to start, which follow its modes. */
  playItems?(shell: Shell): Items;
  /** For the game's menu: more ways to learn, which follow its rules. */
  learningItems?(shell: Shell): Items;
  /** What leads the menu for someone who has never played the game. */
  welcomeItem?(shell: Shell): Item | undefined;
  /** Takes the place of the replay's screen. `stored` is the game's entry, if it has one here. */
  studyScreen?(shell: Shell, state: State, stored?: Playthrough<State>): Promise<Screen>;
  /** A study of the game that an address holds. Rejects with the cause if that is damaged. */
  linkedStudy?(shell: Shell, query: URLSearchParams): Promise<Screen>;
  menuMusic?: Sound;
}
