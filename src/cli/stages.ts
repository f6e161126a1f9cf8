/** The stages of a command that has no screen. */
import type { FoundStage } from "../app/battle_city/campaign.ts";
import type { Stages } from "../app/ports.ts";
import { messageOf } from "../core/problem.ts";
import { diskStages } from "../disk/stage_folder.ts";
import { complain } from "./main.ts";

/** The stages that `--levels` names, or else the campaign. Their warnings go to standard error. */
export function openStages(levels: string | undefined): Stages {
  const stages = diskStages(levels);
  for (const warning of stages.warnings ?? []) complain(warning);
  return stages;
}

/** Every stage at a path that can be played, and what is wrong with each of the rest. */
export async function readStages(
  levels: string | undefined,
): Promise<{ found: FoundStage[]; faults: string[] }> {
  const { listStages, readStage } = await import("../app/battle_city/campaign.ts");
  const stages = openStages(levels);
  const [found, faults]: [FoundStage[], string[]] = [[], []];
  for (const entry of await listStages(stages, false)) {
    await readStage(stages, entry).then((it) => found.push(it), (it) => faults.push(messageOf(it)));
  }
  return { found, faults };
}
