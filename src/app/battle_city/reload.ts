/**
 * Reads the stage in play again twice a second, so that its author sees each save at once. Polling
 * needs no watcher, and follows editors that save by renaming.
 */
import { hashOf } from "../../core/canonical.ts";
import { messageOf } from "../../core/problem.ts";
import { type BattleCityMode, mismatchOf, type Stage } from "../../games/battle_city/mod.ts";
import { say } from "../notices.ts";
import type { Stages } from "../ports.ts";
import type { Screen } from "../screen.ts";
import { type Shell, whenReady } from "../shell.ts";
import { listStages, readStageFile, stageFrom } from "./campaign.ts";
import { usesDebugStages } from "./debug.ts";

const POLL_MS = 500;

export const STAGE_CHANGED = "The stage file changed, so the stage starts again.";

export interface Watch {
  stages: Stages;
  /** The number of the stage that is watched. */
  number: number;
  mode: BattleCityMode;
  path?: string;
  /** The hash of the last stage that the file held. For a loaded game, the first read sets it. */
  good?: string;
  /** The text at the latest look, so that an unchanged file isn't parsed again. */
  text?: string;
  /** What is wrong with the file now. */
  fault?: string;
  /** When to look next: never while a look is under way, or if the stage has no file here. */
  due?: number;
}

/** `fromFile` is the stage, if it has just been read from its file. */
export function newWatch(
  stages: Stages,
  { number, mode }: Pick<Watch, "number" | "mode">,
  fromFile?: Stage,
): Watch {
  return { stages, number, mode, good: fromFile && hashOf(fromFile), due: 0 };
}

/** Reads the file again, and returns the stage if it has changed. */
async function look(shell: Shell, watch: Watch): Promise<Stage | undefined> {
  const { stages } = watch;
  watch.path ??= (await listStages(stages, usesDebugStages(shell.flags)))
    .find((entry) => entry.number === watch.number)?.path;
  if (!watch.path) return undefined;
  const { text: last, good } = watch;
  // After a failed read, even the same text must be parsed again, to clear the fault.
  watch.text = undefined;
  watch.text = await readStageFile(stages, watch.path);
  if (watch.text === last) return undefined;

  const warnings: string[] = [];
  const stage = await stageFrom(
    { path: watch.path, number: watch.number },
    watch.text,
    (it) => warnings.push(it),
  );
  watch.good = hashOf(stage);
  watch.fault = undefined;
  if (good === undefined || good === watch.good) return undefined;
  watch.fault = mismatchOf(stage, watch.mode);
  if (watch.fault) return undefined;
  for (const warning of warnings) say(shell.notices, warning);
  return stage;
}

/** Reads the file if that is due, and returns when to be called next. */
export function pollStage(
  shell: Shell,
  owner: Screen,
  watch: Watch,
  changed: (stage: Stage) => void,
): number | undefined {
  if (!watch.stages.live || watch.due === undefined) return undefined;
  if (shell.now < watch.due) return watch.due;
  const due = shell.now + POLL_MS;
  watch.due = undefined;
  whenReady(shell, owner, look(shell, watch), (stage) => {
    if (watch.path) watch.due = due;
    if (stage) changed(stage);
  }, (error) => Object.assign(watch, { due, fault: messageOf(error) }));
}
