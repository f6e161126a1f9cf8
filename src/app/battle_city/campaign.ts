/** Which stages there are, in what order, and finding the next one that can be played. */
import { aboutFile, describeProblems, expectValue, messageOf } from "../../core/problem.ts";
import { parseStage, type Stage } from "../../games/battle_city/mod.ts";
import { stageNumber } from "../files/stage_names.ts";
import type { Stages } from "../ports.ts";

export interface StageEntry {
  /** Its place in the order of play, which need not be the `level` that it shows. */
  number: number;
  path: string;
}

export interface FoundStage extends StageEntry {
  stage: Stage;
}

/** In the order of play. A file with no number, or with one that is taken, follows all the rest. */
export async function listStages(stages: Stages, debug: boolean): Promise<StageEntry[]> {
  const paths = await stages.list(debug);
  if (stages.isOrdered && !debug) return paths.map((path, index) => ({ number: index + 1, path }));
  const numbered = new Map<number, string>();
  const others: string[] = [];
  for (const path of paths) {
    const number = stageNumber(path);
    if (number === undefined || numbered.has(number)) others.push(path);
    else numbered.set(number, path);
  }
  let last = [...numbered.keys()].reduce((a, b) => Math.max(a, b), 0);
  for (const path of others) numbered.set(++last, path);
  return [...numbered].map(([number, path]) => ({ number, path })).sort((a, b) =>
    a.number - b.number
  );
}

/** Rejects with a message that names the file and the cause. */
export async function stageFrom(
  { path, number }: { path: string; number?: number },
  text: string,
  warn?: (message: string) => void,
): Promise<Stage> {
  const parsed = parseStage(text, number);
  if (!parsed.ok) (await import("../files/file_kind.ts")).expectKind(path, text, "stage");
  const stage = expectValue(path, parsed);
  if (parsed.problems.length > 0) warn?.(describeProblems(path, parsed.problems));
  return stage;
}

/** Rejects with a message that names the file and the cause. */
export function readStageFile(stages: Stages, path: string): Promise<string> {
  return stages.read(path).catch((error) => {
    throw aboutFile(path, error);
  });
}

export async function readStage(
  stages: Stages,
  entry: StageEntry,
  warn?: (message: string) => void,
): Promise<FoundStage> {
  const text = await readStageFile(stages, entry.path);
  if (!stages.isStored) return { ...entry, stage: await stageFrom(entry, text, warn) };
  // A line of a stored file means nothing to the player. The pack's editor says what is wrong.
  const parsed = parseStage(text, entry.number);
  if (!parsed.ok) {
    throw new Error(`Stage ${entry.number} has errors, which the pack's editor shows`);
  }
  return { ...entry, stage: parsed.value };
}

/**
 * The first of `entries` that can be played, with a warning for each broken stage that is skipped.
 * Arenas are skipped silently. It returns undefined if there are no stages, and rejects with the
 * first fault if all are broken.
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
      if (found.stage.arena) continue;
      for (const fault of faults) warn(`${fault}; that stage is skipped`);
      return found;
    } catch (error) {
      faults.push(messageOf(error));
    }
  }
  if (faults.length > 0) throw new Error(faults[0]);
}
