/** Brings the saves of format 1, which had a few named slots and no store, into the store. */
import { hashOf } from "../../core/canonical.ts";
import { hashOfStored } from "../../core/save.ts";
import { GAME_IDS, GAMES } from "../games.ts";
import { entryName, makeEntryText, quickSaveName } from "./entries.ts";
import { jsonOf, peek, type Store, writeOrHold } from "./store.ts";
import { changeIndex, readIndex, takeOrder } from "./store_index.ts";

/**
 * The endings of the slots' file names. `EARLIER` slots held backups, and `CURRENT` slots held the
 * saves that Continue chose between. They are copied in that order, so Continue opens the same
 * game.
 */
const EARLIER = [".longest.json", ".bak.json", ".auto.bak.json"];
const CURRENT = [".json", ".auto.json"];

/** The saves in some slots that have not been copied, oldest first. */
function unseenSaves(store: Store, present: string[], endings: string[]) {
  return GAME_IDS.flatMap((game) =>
    GAMES[game].modes
      .flatMap(({ id }) => endings.map((end) => quickSaveName(game, id).replace(".json", end)))
      .filter((name) => present.includes(name))
      .map((name) => ({ game, name, text: "", time: 0, ...peek(store, name) }))
  ).filter(({ name, text }) =>
    Number(jsonOf(text).format) === 1 && readIndex(store).seen[name] !== hashOf(text)
  ).sort((a, b) => a.time - b.time);
}

/**
 * Copies each old save into an entry, once. The old files stay, so that the earlier release still
 * finds them.
 */
export function adoptOldSaves(store: Store): void {
  const present = store.ports.storage.list("saves");
  const saves = [EARLIER, CURRENT].flatMap((slots) => unseenSaves(store, present, slots));
  for (const { game, name, text, time } of saves) {
    const json = jsonOf(text);
    const id = hashOfStored(json);
    try {
      if (!peek(store, entryName(game, id))) {
        const facts = { order: takeOrder(store), time, finished: false, keep: true };
        writeOrHold(store, entryName(game, id), makeEntryText(json, id, facts));
      }
      changeIndex(store, { seen: { ...readIndex(store).seen, [name]: hashOf(text) } });
    } catch {
      // The game can still be played from memory, and the next run tries to store it again.
    }
  }
}
