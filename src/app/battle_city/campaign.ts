/** Which stages there are, in what order, and finding the next one that can be played. */
import { describeProblems, expectValue, messageOf } from "../../core/problem.ts";
import { parseStage, type Stage } from "../../games/battle_city/mod.ts";
import type { Stages } from "../ports.ts";
import type { Flags } from "../shell.ts";
import { stageNumber } from "../files/stage_names.ts";

export interface StageEntry {
  /** Its place in the order of play, which need not be the `level` that it shows. */
  number: number;
  path: string;
}

export interface FoundStage extends StageEntry {
  stage: Stage;
}

export function usesDebugStages(flags: Flags): boolean {
  return Boolean(flags.debug && !flags.regularStages);
}

/** In the order of play. A file with no number, or with one that is taken, gets the next. */
export async function listStages(stages: Stages, debug: boolean): Promise<StageEntry[]> {
  const named = (await stages.list(debug)).map((path) => ({ path, number: stageNumber(path) }));
  named.sort((a, b) => (a.number ?? Infinity) - (b.number ?? Infinity) || 0);
  let last = -1;
  return named.map(({ path, number = 1 }) => ({ path, number: last = Math.max(number, last + 1) }));
}

/** Throws a message that names the file and the cause. */
export function stageFrom(path: string, text: string, warn?: (message: string) => void): Stage {
  const parsed = parseStage(text);
  const stage = expectValue(path, parsed);
  if (parsed.problems.length > 0) warn?.(describeProblems(path, parsed.problems));
  return stage;
}

/** Rejects with a message that names the file and the cause. */
export function readStageText(stages: Stages, path: string): Promise<string> {
  return stages.read(path).catch((error) => {
    throw new Error(`${path}: ${messageOf(error)}`);
  });
}

export async function readStage(
  stages: Stages,
  entry: StageEntry,
  warn?: (message: string) => void,
): Promise<FoundStage> {
  return { ...entry, stage: stageFrom(entry.path, await readStageText(stages, entry.path), warn) };
}

/**
 * The first of `entries` that can be played, with a warning for each passed over. Undefined if
 * there are none; but if there are some and all are broken, it rejects with the first one's fault.
 */
export async function firstPlayable(
  stages: Stages,
  entries: StageEntry[],
  warn: (message: string) => void,
): Promise<FoundStage | undefined> {
  const faults: string[] = [];
  for (const entry of entries) {
    try {
      const found = await readStage(stages, entry, warn);
      for (const fault of faults) warn(`${fault}; that stage is skipped`);
      return found;
    } catch (error) {
      faults.push(messageOf(error));
    }
  }
  if (faults.length > 0) throw new Error(faults[0]);
}
