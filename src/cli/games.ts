/** `games`: the stored games, the latest first. */
import { type Entry, listEntries, saveIn } from "../app/files/entries.ts";
import { GAME_IDS } from "../app/games.ts";
import type { Storage } from "../app/ports.ts";
import { loadGame } from "../app/routes/load_game.ts";
import { hashOfStored } from "../core/save.ts";
import { diskStages, openPack } from "../disk/stage_folder.ts";
import { type Call, isOn } from "./call.ts";
import { complain } from "./main.ts";
import { openStore } from "./store.ts";
import { asTable } from "./text_table.ts";

/** The entry with its standing. One that is old or has been edited needs its game's rules for that. */
async function withStanding(storage: Storage, entry: Entry): Promise<Entry | undefined> {
  if (entry.standing && entry.json.hash === hashOfStored(entry.json)) return entry;
  const game = await loadGame(entry.game);
  const state = saveIn(game.rules, entry)?.state;
  if (state === undefined) return undefined;
  const ports = { stages: diskStages(), storage, terminal: { openPack } };
  const pack = entry.pack ?? await game.packOf?.(ports, state);
  return { ...entry, pack, mode: game.modeOf(state), standing: game.rules.standing(state) };
}

/** What `--json` prints for a game. */
function rowOf({ id, game, mode, pack, finished, standing }: Entry, file: string) {
  const { outcome, ticks, score } = standing!;
  // A cleared stage with more to come is not the end of its game.
  const isBetweenStages = pack && outcome === "won" && !finished;
  const shown = isBetweenStages ? "unfinished" : outcome;
  return { id, game, mode, pack: pack?.id ?? null, outcome: shown, ticks, score, file };
}

export async function run(call: Call): Promise<void> {
  const store = openStore();
  const { storage } = store.ports;
  const rows = [];
  for (const listed of listEntries(store, ...GAME_IDS)) {
    const file = storage.describe(listed.name);
    const entry = await withStanding(storage, listed);
    if (entry) rows.push(rowOf(entry, file));
    else complain(`${file} can't be read; \`check\` says why`);
  }
  if (isOn(call, "json")) console.log("%s", JSON.stringify(rows));
  else console.log("%s", rows.length > 0 ? asTable(rows) : "No games are stored.");
}
