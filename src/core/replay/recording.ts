/** A replay of any format, once it has been read and before it has been played. */
import { TICKS_PER_SECOND } from "../clock.ts";
import type { Turn } from "../rules.ts";
import type { Save } from "../save.ts";
import type { Path } from "../source.ts";
import type { Run } from "./words.ts";

export const MAX_HOURS = 12;
export const MAX_TURNS = MAX_HOURS * 3600 * TICKS_PER_SECOND;

/** A stretch of the log. */
export interface Part<State> {
  runs: Run<Turn>[];
  /** Where it is in the file. */
  path: Path;
  /**
   * A test of the state after this stretch, with the place in the file and the message to report if
   * it fails.
   */
  check?: { path: Path; holds(state: State): boolean; fault: string };
}

export interface Recording<State> extends Omit<Save<State>, "state"> {
  start: State;
  parts: Part<State>[];
  /** The hash of what the file means, as `check` prints it. */
  hash: string;
}
