/**
 * Format 2 kept a pack's stars by stage number. Before a pack is reordered, those stars are stored
 * under their stages' own keys, so that they follow the stages.
 */
import { parseStage } from "../../games/battle_city/stage.ts";
import { changeStars, readStars, starKey, type StarTable } from "../battle_city/stars.ts";
import { highestOf } from "../files/records.ts";
import { stageNumber } from "../files/stage_names.ts";
import type { Store } from "../files/store.ts";
import { CAMPAIGN } from "../ports.ts";
import { contentsOf, type Folder } from "./folder.ts";

function isNumber(key: string): boolean {
  return /^\d+$/.test(key);
}

/** The same stars, each kept under the stage that has its number in the folder now. */
export function pinStars(table: StarTable, pack: string, folder: Folder): StarTable {
  if (pack === CAMPAIGN || !Object.keys(table).some(isNumber)) return table;
  const { stages, isOrdered } = contentsOf(folder);
  const present = new Set(folder.names());
  const pinned = { ...table };
  for (const [index, name] of stages.entries()) {
    const number = isOrdered ? index + 1 : stageNumber(name)!;
    const parsed = table[number] && present.has(name) && parseStage(folder.read(name));
    if (!parsed || !parsed.ok) continue;
    const key = starKey(pack, { number, stage: parsed.value });
    pinned[key] = highestOf(pinned[key], table[number]);
    delete pinned[number];
  }
  return pinned;
}

/** Throws if storage fails. */
export function pinStoredStars(store: Store, pack: string, folder: Folder): void {
  const table = readStars(store, pack);
  const pinned = pinStars(table, pack, folder);
  if (pinned !== table) changeStars(store, pack, () => pinned);
}
