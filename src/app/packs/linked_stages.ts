/** The stages that a challenge link carries become a pack, so that a game in them can go on. */
import { plain } from "../../core/problem.ts";
import { parseStage } from "../../games/battle_city/mod.ts";
import type { Challenge } from "../play/challenge/code.ts";
import type { Shell } from "../shell.ts";
import { storePack } from "./import.ts";
import { packIdFor, TEXT_LENGTHS } from "./pack_file.ts";

export function storeLinkedStages(
  shell: Shell,
  challenge: Pick<Challenge, "stages" | "title">,
  onStored: (id: string) => void,
): void {
  const stages = challenge.stages!.map(([, json]) => parseStage(JSON.stringify(json)))
    .flatMap((parsed) => parsed.ok ? parsed.value : []);
  const title = plain(challenge.title ?? stages[0].stage_name).slice(0, TEXT_LENGTHS.title).trim();
  storePack(shell, { info: { id: packIdFor(title, stages), title }, stages }, onStored);
}
