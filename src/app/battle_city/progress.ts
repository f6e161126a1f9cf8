/**
 * The highest stage reached in a pack. It has a file of its own, so that a mistake in the settings
 * file can't lose it.
 */
import * as v from "valibot";
import { whole } from "../../core/shape.ts";
import { parseRecord, updateRecord } from "../files/records.ts";
import { peek, type Store } from "../files/store.ts";
import { CAMPAIGN, type Pack } from "../ports.ts";

export const PROGRESS_SHAPE = v.object({
  format: v.number(),
  stage: whole(0, Number.MAX_SAFE_INTEGER),
});

function nameOf({ id }: Pack): string {
  return `progress/battle-city${id === CAMPAIGN ? "" : `-${id}`}.json`;
}

export function stageReached(store: Store, pack: Pack): number {
  return parseRecord(peek(store, nameOf(pack)), PROGRESS_SHAPE)?.stage ?? 0;
}

/** Throws if storage fails. */
export function reachStage(store: Store, pack: Pack, stage: number): void {
  updateRecord(
    store,
    nameOf(pack),
    PROGRESS_SHAPE,
    (it) => ({ stage: Math.max(stage, it?.stage ?? 0) }),
  );
}
