/** What turns a game's events into motion and sound. */
import type { GameEvent } from "../../core/rules.ts";
import type { Timeline } from "../../core/timeline.ts";
import type { Shell } from "../shell.ts";
import { playSound, type SoundName } from "../sound.ts";
import type { Display } from "../view.ts";

/** A presenter watches a game, and never changes it. */
export interface Presenter<State> {
  /** Takes the state after a turn, with the turn's events. A step of a rewind has none. */
  watch(state: State, events: GameEvent[]): void;
  /** Forgets all animations, because time has jumped. */
  reset(): void;
  /** Moves the animations on by a tick, and says whether any is still running. */
  animate(state: State): boolean;
  /** `fraction` is how far it is to the next tick. */
  show(state: State, fraction: number): Display;
}

export interface PresenterOptions<State = unknown> {
  playSound(name: SoundName): void;
  /** Whether to keep still what needn't move. It can change in mid-game. */
  reducedMotion: boolean;
  /** The game so far, for showing part of it again. The presenter only reads it. */
  timeline?(): Timeline<State>;
  /** Online, the player who sits at this device. */
  player?: number;
  /** Online, the other player's name. It can change in mid-game. */
  friend?(): string | undefined;
}

export function presenterOptions<State>(
  shell: Pick<Shell, "ports" | "flags" | "settings">,
  watched: Pick<PresenterOptions<State>, "timeline" | "player" | "friend"> = {},
): PresenterOptions<State> {
  return {
    ...watched,
    playSound: (name) => playSound(shell, name),
    get reducedMotion() {
      return shell.ports.browser?.prefersReducedMotion() ?? shell.settings.reducedMotion;
    },
  };
}
