/** Restoring in the app: its progress, and its report. */
import type { Job } from "../../core/job.ts";
import { expectValue, messageOf } from "../../core/problem.ts";
import { parseBackup, type Part } from "../files/backup.ts";
import { tell } from "../menus/dialogs.ts";
import { type JobRunner, whileLoading } from "../menus/loading.ts";
import { refreshSettings } from "../menus/preferences.ts";
import type { Game } from "../play/game.ts";
import type { Shell } from "../shell.ts";
import { reportOn } from "./report.ts";
import { type PartReport, restore } from "./restore.ts";

const FAULTS_SHOWN = 3;

function restoreBackup(shell: Shell, parts: Part[], games: Game<unknown>[]): void {
  const outcomes: PartReport[] = [];

  /** Wraps one part's job so that it reports the progress of the whole restore. */
  function* asStep<T>(job?: Job<T>): Job<T> {
    for (let step = job?.next();; step = job?.next()) {
      yield outcomes.length / parts.length;
      if (!step || step.done) return step?.value as T;
    }
  }

  async function run(runJob: JobRunner): Promise<string | undefined> {
    try {
      const tools = { games, runJob: <T>(job: Job<T>) => runJob(asStep(job)) };
      for await (const outcome of restore(shell, parts, tools)) {
        outcomes.push(outcome);
        await runJob(asStep());
      }
    } catch (error) {
      return messageOf(error);
    }
  }

  function report(failure?: string) {
    refreshSettings(shell);
    const isWhole = !failure && outcomes.every((it) => it.result !== "damaged");
    const isAny = outcomes.some((it) => it.result !== "damaged");
    const title = isWhole ? "Restored" : isAny ? "Partly restored" : "That wasn't restored";
    tell(shell, title, reportOn(outcomes, parts.length, failure, FAULTS_SHOWN).flat());
  }

  whileLoading(shell, run, report);
  shell.loading!.task = { title: "Restoring", onCancel: () => report("you cancelled it") };
}

/** Gives the function that restores a file. It throws first if the file is no backup at all. */
export function backupOpener(shell: Shell, name: string, text: string, games: Game<unknown>[]) {
  const parts = expectValue(name, parseBackup(text));
  return () => restoreBackup(shell, parts, games);
}
