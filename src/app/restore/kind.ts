/** The type of a row in `kinds.ts`, which says how to restore one kind of stored thing. */
import type { Bundle } from "../files/bundle.ts";
import type { JobRunner } from "../menus/loading.ts";
import type { Game } from "../play/game.ts";

export const CHANGED = "it has been changed since it was stored";

/** A bundle that is being read, from a backup or from the store. */
export interface Reading extends Bundle {
  /** When it was last changed, or 0 if that isn't known. */
  time: number;
  /** Whether it is known to be as it was stored. */
  isChecked: boolean;
  /** Reads another bundle from the same backup, or from the store if this bundle is from there. */
  neighbour(name: string): Bundle["files"] | undefined;
  games: Game<unknown>[];
  runJob: JobRunner;
}

export interface Kind<T> {
  /** What a report calls it. A noun that begins with "your" is shown without a count. */
  noun: string;
  /** The names of its bundles. */
  name: RegExp;
  /** Set if it has no copies, because any two can be merged. */
  isSingle?: boolean;
  /** Reads all of it. Throws the cause if it is damaged. */
  parse(reading: Reading): T | Promise<T>;
  /** `ours` itself if `theirs` adds nothing, or undefined if both must be kept. */
  merge(ours: T, theirs: T): T | undefined;
  /** The files that hold it under a name. Without this, the incoming files are stored as they are. */
  files?(value: T, name: string): Bundle["files"];
}

/** The game that a bundle's name says it belongs to. */
export function gameOf({ name, games }: Reading): Game<unknown> {
  const game = games.find(({ id }) => name.split("/")[1].startsWith(id));
  if (!game) throw new Error("it belongs to none of Tricade's games");
  return game;
}
