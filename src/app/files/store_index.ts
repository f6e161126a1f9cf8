/**
 * `games/index.json` holds the last order number that was given to a game. It also notes which
 * saves of format 1 have been copied into the store.
 */
import * as v from "valibot";
import { FORMAT } from "../../core/format.ts";
import { GAME_IDS } from "../games.ts";
import { listEntries } from "./entries.ts";
import { makeRecordText, parseRecord } from "./records.ts";
import { peek, type Store } from "./store.ts";

const INDEX_NAME = "games/index.json";

export const INDEX_SHAPE = v.object({
  format: v.number(),
  /** The highest order that has been given. */
  order: v.number(),
  /** For each save of format 1 that has been copied into the store, the hash of its text. */
  seen: v.record(v.string(), v.string()),
});

type Index = v.InferOutput<typeof INDEX_SHAPE>;

export function readIndex(store: Store): Index {
  return parseRecord(peek(store, INDEX_NAME), INDEX_SHAPE) ??
    { format: FORMAT, order: 0, seen: {} };
}

export function changeIndex(store: Store, changes: Partial<Index>): void {
  try {
    const text = makeRecordText({ ...readIndex(store), ...changes });
    store.ports.storage.write(INDEX_NAME, text, { hurry: true, sparesGames: true });
  } catch {
    // This affects only the order of a list. If storage is failing, writing the game itself will
    // report that.
  }
}

/**
 * Returns an order number higher than any before. It is normally the time, so that games from two
 * devices sort together. If the clock has gone back, it is the last number plus one.
 */
export function takeOrder(store: Store): number {
  const order = Math.max(store.ports.time(), readIndex(store).order + 1);
  changeIndex(store, { order });
  return order;
}

/** Raises the order past that of imported games, so that the next game played still comes first. */
export function raiseOrder(store: Store): void {
  const [latest] = listEntries(store, ...GAME_IDS);
  if (latest?.order > readIndex(store).order) changeIndex(store, { order: latest.order });
}
