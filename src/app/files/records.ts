/** Small files that Tricade keeps up by itself, such as progress and stars. */
import type * as v from "valibot";
import { makeJson } from "../../core/canonical.ts";
import { FORMAT, parseStored } from "../../core/format.ts";
import type { Stored } from "../ports.ts";
import { moveAside, peek, type Store, writeOrHold } from "./store.ts";

/** Undefined if the file is missing or damaged. */
export function parseRecord<T>(
  stored: Stored | undefined,
  shape: v.GenericSchema<unknown, T>,
): T | undefined {
  const parsed = stored && parseStored(stored.text, shape);
  return parsed?.ok ? parsed.value : undefined;
}

export function makeRecordText(keys: object): string {
  return makeJson(Object.assign({ format: FORMAT }, keys, { format: FORMAT }));
}

/**
 * Merges two records of progress. Each number becomes the higher of the two, and a flag is set if
 * either record has it.
 */
export function highestOf<T>(a: T, b: T): T {
  if (typeof a === "number" && typeof b === "number") return a > b ? a : b;
  if (typeof a !== "object" || typeof b !== "object") return a || (b ?? a);
  const [ours, theirs] = [a, b].map((it) => new Map(Object.entries(it as object)));
  const keys = [...ours.keys(), ...theirs.keys()];
  return Object.fromEntries(
    keys.map((key) => [key, highestOf(ours.get(key), theirs.get(key))]),
  ) as T;
}

/** Changes a record as it is stored now. A damaged file is moved aside. Throws if storage fails. */
export function updateRecord<T>(
  store: Store,
  name: string,
  shape: v.GenericSchema<unknown, T>,
  change: (record?: T) => object,
): void {
  const stored = peek(store, name);
  const record = parseRecord(stored, shape);
  if (stored && !record) moveAside(store.ports, name);
  const text = makeRecordText(change(record));
  if (text !== stored?.text || store.unstored.has(name)) writeOrHold(store, name, text);
}
