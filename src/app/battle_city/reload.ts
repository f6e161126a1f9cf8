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

export interface StagePoll {
  stages: Stages;
  /** The number of the stage that is watched. */
  number: number;
  mode: BattleCityMode;
  path?: string;
  /** The hash of the last stage that the file held. For a loaded game, the first read sets it. */
  good?: string;
  /** The text at the latest read, so that an unchanged file isn't parsed again. */
  text?: string;
  /** What is wrong with the file now. */
  fault?: string;
  /** When to read next. It is absent during a read, and if the stage has no file here. */
  due?: number;
}

/** `fromFile` is the stage, if it has just been read from its file. */
export function newPoll(
  stages: Stages,
  { number, mode }: Pick<StagePoll, "number" | "mode">,
  fromFile?: Stage,
): StagePoll {
  return { stages, number, mode, good: fromFile && hashOf(fromFile), due: 0 };
}

/** Reads the file again, and returns the stage if it has changed. */
async function reread(shell: Shell, poll: StagePoll): Promise<Stage | undefined> {
  const { stages } = poll;
  poll.path ??= (await listStages(stages, usesDebugStages(shell.flags)))
    .find((entry) => entry.number === poll.number)?.path;
  if (!poll.path) return undefined;
  const { text: last, good } = poll;
  // After a failed read, even the same text must be parsed again, to clear the fault.
  poll.text = undefined;
  poll.text = await readStageFile(stages, poll.path);
  if (poll.text === last) return undefined;

  const warnings: string[] = [];
  const stage = await stageFrom(
    { path: poll.path, number: poll.number },
    poll.text,
    (it) => warnings.push(it),
  );
  poll.good = hashOf(stage);
  poll.fault = undefined;
  if (good === undefined || good === poll.good) return undefined;
  poll.fault = mismatchOf(stage, poll.mode);
  if (poll.fault) return undefined;
  for (const warning of warnings) say(shell.notices, warning);
  return stage;
}

/** Reads the file if that is due, and returns when to be called next. */
export function pollStage(
  shell: Shell,
  owner: Screen,
  poll: StagePoll,
  changed: (stage: Stage) => void,
): number | undefined {
  if (!poll.stages.live || poll.due === undefined) return undefined;
  if (shell.now < poll.due) return poll.due;
  const due = shell.now + POLL_MS;
  poll.due = undefined;
  whenReady(shell, owner, reread(shell, poll), (stage) => {
    if (poll.path) poll.due = due;
    if (stage) changed(stage);
  }, (error) => Object.assign(poll, { due, fault: messageOf(error) }));
}
