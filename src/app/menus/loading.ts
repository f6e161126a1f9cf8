/** Going on to something that must load first. */
import type { Job } from "../../core/job.ts";
import { messageOf } from "../../core/problem.ts";
import type { Screen } from "../screen.ts";
import type { Loading, Shell } from "../shell.ts";
import { closeAll, closeToGameMenu, push } from "../stack.ts";
import type { MenuView } from "../view.ts";
import { tell } from "./dialogs.ts";

/** How long a job works before the screen is drawn and keys are read. */
const SLICE_MS = 30;
/** A job that takes longer than this shows its progress. */
const PROGRESS_AFTER_MS = 700;

/** Does a job in steps. If the loading is cancelled meanwhile, it never settles. */
export type JobRunner = <T>(job: Job<T>) => T | Promise<T>;

/**
 * Holds the top screen still until `load` is done and then calls `onLoaded`, or tells why it
 * failed. Esc, or starting to load something else, cancels it.
 */
export function whileLoading<T>(
  shell: Shell,
  load: (runJob: JobRunner) => Promise<T> | T,
  onLoaded: (value: T) => void,
): void {
  const loading: Loading = {};
  const finish = (act: () => void) => {
    if (shell.loading !== loading) return;
    shell.loading = undefined;
    act();
    shell.ports.wake();
  };
  const runInSlices = slicer(shell, loading);
  const start = async () => await load(runInSlices);
  shell.loading = loading;
  shell.stack.at(-1)?.releaseKeys?.();
  loading.done = start().then(
    (value) => finish(() => onLoaded(value)),
    (error) => finish(() => tell(shell, "That didn't open", [messageOf(error)])),
  );
}

/**
 * Makes the runner for one loading's jobs. The jobs share a time slice, so a long row of short jobs
 * also pauses for drawing.
 */
function slicer({ ports, now }: Pick<Shell, "ports" | "now">, loading: Loading): JobRunner {
  let sliceEnd: number | undefined;
  return async (job) => {
    sliceEnd ??= ports.time() + SLICE_MS;
    for (let step = job.next();; step = job.next()) {
      if (step.done) return step.value;
      if (ports.time() < sliceEnd) continue;
      const done = step.value;
      await new Promise<void>((resume) => {
        loading.job = { startedAt: now, done, resume };
        ports.wake();
      });
      sliceEnd = ports.time() + SLICE_MS;
    }
  };
}

export function cancelLoading(shell: Pick<Shell, "loading">): void {
  const task = shell.loading?.task;
  shell.loading = undefined;
  task?.onCancel?.();
}

/** The dialog of a job that is taking long. Its one item cancels. */
export function progressMenu(
  { loading, now }: Pick<Shell, "loading" | "now">,
): MenuView | undefined {
  const job = loading?.job;
  if (!job || now - job.startedAt < PROGRESS_AFTER_MS) return undefined;
  return {
    title: loading.task?.title ?? "Opening",
    lines: [
      `${loading.task ? "Done" : "Playing the game through"}: ${(100 * job.done).toFixed(1)}%`,
    ],
    items: [{ id: "cancel", label: "Cancel", hint: "Esc" }],
    selected: 0,
  };
}

/** For `catch` on a dynamic import, whose own error says little to a player. */
export function notLoaded(cause: unknown): never {
  throw new Error(`That part of Tricade didn't load, so start it again. (${messageOf(cause)})`);
}

/** Waits for code that few visits need, and that the site's first load therefore leaves out. */
export function withModule<T>(shell: Shell, module: Promise<T>, use: (module: T) => void): void {
  whileLoading(shell, () => module.catch(notLoaded), use);
  shell.loading!.isBrief = true;
}

/** Opens a game, a replay or the editor in place of whatever is over the game's menu. */
export function openOverGameMenu(
  shell: Shell,
  load: (runJob: JobRunner) => Promise<Screen> | Screen,
): void {
  whileLoading(shell, load, (screen) => {
    closeToGameMenu(shell.stack);
    push(shell.stack, screen);
  });
}

/** Opens some screens, bottom first, in place of all that are open. */
export function openStack(
  shell: Shell,
  load: (runJob: JobRunner) => Promise<Screen[]>,
  onOpen?: () => void,
): void {
  whileLoading(shell, load, (screens) => {
    closeAll(shell.stack);
    shell.stack.push(...screens);
    onOpen?.();
  });
}
