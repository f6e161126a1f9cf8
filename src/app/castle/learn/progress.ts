/** Which lessons are done, and which puzzles solved. */
import * as v from "valibot";
import { highestOf, parseRecord, updateRecord } from "../../files/records.ts";
import { peek } from "../../files/store.ts";
import { tryStoring } from "../../notices.ts";
import type { Ports } from "../../ports.ts";
import type { Shell } from "../../shell.ts";

const PROGRESS_NAME = "progress/castle.json";

/**
 * Maps the id of each finished lesson or puzzle to whether it was ever done without a hint or a
 * wrong move.
 */
const FINISHED = v.optional(v.record(v.string(), v.boolean(), "must be a set of keys in { }"), {});

export const LEARNING_SHAPE = v.object({
  format: v.number(),
  lessons: FINISHED,
  puzzles: FINISHED,
  /** The puzzles in which a hint was taken or a wrong move tried, solved or not. */
  helped: FINISHED,
});

export type Progress = Record<"lessons" | "puzzles" | "helped", Record<string, boolean>>;

/** Reads the progress, including any that is held in memory because storage refused it. */
export function readProgress(shell: Shell): Progress {
  const stored = parseRecord(peek(shell, PROGRESS_NAME), LEARNING_SHAPE);
  return { lessons: {}, puzzles: {}, helped: {}, ...stored };
}

/** Stores a value for a lesson or a puzzle. A stored `true` is never replaced by `false`. */
export function recordProgress(
  shell: Shell,
  kind: keyof Progress,
  id: string,
  value: boolean,
): void {
  const news = { lessons: {}, puzzles: {}, helped: {}, [kind]: { [id]: value } };
  const add = (progress?: Progress) => highestOf(progress ?? news, news);
  tryStoring(shell, "your progress", () => updateRecord(shell, PROGRESS_NAME, LEARNING_SHAPE, add));
}

/** Whether storage holds no game of Castle, and no progress in its lessons or puzzles. */
export function isNewcomer({ storage }: Pick<Ports, "storage">): boolean {
  try {
    return !storage.read(PROGRESS_NAME) && storage.list("games/castle").length === 0;
  } catch {
    return true;
  }
}
