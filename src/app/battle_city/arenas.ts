/** The arenas that a match of versus can be played on. */
import { messageOf } from "../../core/problem.ts";
import type { Stage } from "../../games/battle_city/mod.ts";
import { CAMPAIGN, type Stages } from "../ports.ts";
import { listStages, readStage, type StageEntry } from "./campaign.ts";

export interface Arena {
  /** Its place in its pack, or among our own. */
  number: number;
  stage: Stage;
}

/**
 * The pack's arenas, or our own if it has none. A file that can't be read might be an arena. It
 * causes a warning if the pack has other arenas, and a rejection if it has none.
 */
export async function listArenas(
  stages: Stages,
  warn: (message: string) => void,
): Promise<Arena[]> {
  const arenas: Arena[] = [];
  const faults: string[] = [];
  for (const entry of stages.pack.id === CAMPAIGN ? [] : await listStages(stages, false)) {
    try {
      const { number, stage } = await readStage(stages, entry);
      if (stage.arena) arenas.push({ number, stage });
    } catch (error) {
      faults.push(messageOf(error));
    }
  }
  if (arenas.length === 0 && faults.length > 0) throw new Error(faults[0]);
  for (const fault of faults) warn(`${fault}; that stage is skipped`);
  if (arenas.length > 0) return arenas;
  const { ourArenas } = await import("../../games/battle_city/versus/our_arenas.ts");
  return ourArenas().map((stage) => ({ number: stage.level, stage }));
}

/** A file that can't be read stays in the list, so that whoever plays it is told why. */
export async function listStagesButArenas(stages: Stages): Promise<StageEntry[]> {
  const all = await listStages(stages, false);
  const rest: StageEntry[] = [];
  for (const entry of all) {
    const found = await readStage(stages, entry).catch(() => undefined);
    if (!found?.stage.arena) rest.push(entry);
  }
  if (all.length > 0 && rest.length === 0) {
    throw new Error("every stage here is an arena, which is only for versus");
  }
  return rest;
}

/** The arena with that number, or else the first. Rejects with the cause if there is none. */
export async function findArena(
  stages: Stages,
  number: number | undefined,
  warn: (message: string) => void,
): Promise<Arena> {
  const arenas = await listArenas(stages, warn);
  const found = arenas.find((it) => it.number === (number ?? it.number));
  if (found) return found;
  throw new Error(
    `there is no arena ${number}; there are ${arenas.map((it) => it.number).join(", ")}`,
  );
}
