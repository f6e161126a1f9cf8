/** Where an action screen's turns come from. */
import type { Clock } from "../../core/clock.ts";
import type { Outcome, Turn } from "../../core/rules.ts";
import type { KeyPress } from "../events.ts";
import type { Items } from "../screen.ts";
import type { PlayView } from "../view.ts";
import type { Presenter } from "./presenter.ts";
import type { Steering } from "./steering.ts";

export interface Driver<State> {
  /** The driver passes every turn's state and events to this. */
  presenter: Presenter<State>;
  /** Absent if nobody plays at this device. */
  steering?: Steering;
  /** The state to show. Online, it runs ahead of the timeline. */
  state(): State;
  outcome(): Outcome;
  isRunning(): boolean;
  /** Plays what is due in one tick, and says whether it needs another. */
  tick(clock: Clock): boolean;
  /** The game's ticks for each tick of the clock. It is 1 if absent. */
  speed?(): number;
  /** Runs before the ticks that are due, and also while the screen is covered. */
  update?(onTop: boolean): void;
  /** Absent if the game can't be rewound. */
  pressRewind?(press: KeyPress): true;
  /** Whether to pause when the player looks away. If this is absent, the game always pauses. */
  needsPause?(isInSight: boolean): boolean;
  releaseKeys(): void;
  /** Offers that come before the game's own offers. */
  offers?(): Items;
  decorateView(view: PlayView): Partial<PlayView>;
}

/** A driver with somebody at the keys. */
export interface SteeredDriver<State> extends Driver<State> {
  steering: Steering;
  /** Plays a command, such as going on to the next stage. */
  playCommand(command: Turn): void;
}
