/** Stages on disk: ours, or the folder or single file that `--levels` names. */
import { join } from "node:path";
import { DEBUG_FOLDER, stageNumber } from "../app/files/stage_names.ts";
import type { Stages } from "../app/ports.ts";
import { STAGE_LIMIT } from "../core/limit.ts";
import { namesIn, plainly, readText, statOf } from "./files.ts";

/** The folder that Tricade is installed in. Nothing is ever written there. */
export const INSTALL = join(import.meta.dirname!, "..", "..");

const OURS = join(INSTALL, "levels");

function stagesIn(folder: string): string[] {
  return namesIn(folder).filter((name) => stageNumber(name) !== undefined)
    .map((name) => join(folder, name));
}

/** The stage files under `levels`. If it has no debug stages, ours stand in. */
export function stageFiles(levels: string | undefined, debug: boolean): string[] {
  const root = levels ?? OURS;
  return plainly(() => {
    if (!debug) return statOf(root)?.isFile ? [root] : stagesIn(root);
    const own = stagesIn(join(root, DEBUG_FOLDER));
    return own.length > 0 ? own : stagesIn(join(OURS, DEBUG_FOLDER));
  }, root);
}

/** Throws if `--levels` names something that has no stage in it. */
export function requireStages(levels: string | undefined): void {
  if (levels === undefined) return;
  plainly(() => Deno.statSync(levels), levels);
  if (stageFiles(levels, false).length + stagesIn(join(levels, DEBUG_FOLDER)).length > 0) return;
  throw new Error(`${levels}: no stages are there; name them like level01.json, or give one file`);
}

export function diskStages(levels: string | undefined): Stages {
  requireStages(levels);
  return {
    list: (debug) => Promise.try(() => stageFiles(levels, debug)),
    read: (path) => Promise.try(() => readText(path, STAGE_LIMIT)),
    live: true,
    chosen: levels !== undefined,
  };
}
