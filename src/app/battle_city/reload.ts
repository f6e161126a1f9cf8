/**
 * Reads the stage in play again twice a second, so that its author sees each save at once. Polling
 * needs no watcher, and follows editors that save by renaming.
 */
import { messageOf } from "../../core/problem.ts";
import type { Stage } from "../../games/battle_city/mod.ts";
import type { Screen } from "../screen.ts";
import { say, type Shell, whenReady } from "../shell.ts";
import { listStages, readStageText, stageFrom, usesDebugStages } from "./campaign.ts";

const POLL_MS = 500;

export interface Watch {
  /** The number of the stage that is watched. */
  number: number;
  path?: string;
  /** The file's text at the latest look, or why there was none. */
  seen?: string;
  /** Undefined while a look is under way. */
  due?: number;
  /** What is wrong with the file now. */
  fault?: string;
}

export function newWatch(number: number): Watch {
  return { number, due: 0 };
}

/** Looks if it is time to, and says when to be called next. */
export function poll(
  shell: Shell,
  owner: Screen,
  watch: Watch,
  changed: (stage: Stage) => void,
): number | undefined {
  const { stages } = shell.ports;
  if (!stages.live || watch.due === undefined) return undefined;
  if (shell.now < watch.due) return watch.due;
  const due = shell.now + POLL_MS;
  watch.due = undefined;

  const look = async () => {
    watch.path ??= (await listStages(stages, usesDebugStages(shell.flags)))
      .find((entry) => entry.number === watch.number)?.path;
    return watch.path && await readStageText(stages, watch.path);
  };
  const found = (text: string | undefined) => {
    // A save may hold a stage that has no file here, and then there is nothing to watch.
    if (!watch.path) return;
    const before = watch.seen;
    Object.assign(watch, { due, seen: text });
    if (text === before) return;
    watch.fault = undefined;
    try {
      if (before !== undefined) changed(stageFrom(watch.path, text!, (it) => say(shell, it)));
    } catch (error) {
      watch.fault = messageOf(error);
    }
  };
  const missed = (error: unknown) =>
    Object.assign(watch, { due, seen: "\0", fault: messageOf(error) });
  whenReady(shell, owner, look(), found, missed);
}
