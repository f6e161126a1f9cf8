/** Work in the editor, stored at every change so that it survives a crash or a closed tab. */
import * as v from "valibot";
import { hashOf } from "../../core/canonical.ts";
import type { Deleted } from "../files/bin.ts";
import { MAIN } from "../files/bundle.ts";
import { makeRecordText, parseRecord } from "../files/records.ts";
import { peekStorage } from "../files/store.ts";
import type { Ports, Storage } from "../ports.ts";

/**
 * Drafts that were begun in the menu are listed there. A file's draft is found by editing that file
 * again.
 */
export const MENU_DRAFTS = "drafts";
export const FILE_DRAFTS = "drafts/files";

export const DRAFT_SHAPE = v.object({
  format: v.number(),
  name: v.string(),
  base: v.optional(v.string()),
  text: v.string(),
});

export interface Draft {
  /** Its name in storage. */
  key: string;
  /** The name of the stage's file. */
  name: string;
  /** That file's text when it was last read or written, if it was there. */
  base?: string;
  text: string;
}

export interface StoredDraft extends Draft {
  /** When it was last changed, in milliseconds since 1970. */
  time: number;
}

export function draftKey(folder: string, identity: unknown): string {
  return `${folder}/${hashOf(identity)}.json`;
}

/** A new name for another version of a draft. */
export function copyOfKey({ seed }: Pick<Ports, "seed">, key: string): string {
  return key.replace(/[.-][^/]*$/, `-${seed().toString(36)}.json`);
}

/** Undefined if the draft is missing or can't be read. */
export function readDraft(storage: Storage, key: string): StoredDraft | undefined {
  const stored = peekStorage(storage, key);
  const draft = parseRecord(stored, DRAFT_SHAPE);
  return stored && draft && { ...draft, key, time: stored.time };
}

function readDrafts(storage: Storage, keys: string[]): StoredDraft[] {
  return keys.flatMap((key) => readDraft(storage, key) ?? []).sort((a, b) => b.time - a.time);
}

/** The drafts that were begun in the menu, newest first. */
export function listDrafts(storage: Storage): StoredDraft[] {
  return readDrafts(storage, storage.list(MENU_DRAFTS));
}

/** Every version of one file's draft, newest first. */
export function draftsOf(storage: Storage, key: string): StoredDraft[] {
  const stem = key.replace(/\.json$/, "");
  return readDrafts(storage, storage.list(FILE_DRAFTS).filter((it) => it.startsWith(stem)));
}

/**
 * Stores a draft. `before` is the text that this editor last stored. If the stored text is anything
 * else, it is another editor's work or is damaged. It is then left alone, and this draft gets a new
 * key.
 */
export function writeDraft(ports: Ports, draft: Draft, before: string): void {
  const { name, base, text } = draft;
  const stored = peekStorage(ports.storage, draft.key);
  const there = parseRecord(stored, DRAFT_SHAPE)?.text;
  const isTaken = stored && there !== before && there !== text;
  if (isTaken) draft.key = copyOfKey(ports, draft.key);
  ports.storage.write(draft.key, makeRecordText({ name, base, text }));
}

/** Removes a draft, unless another editor has changed it. */
export function removeDraft(storage: Storage, { key, text }: Pick<Draft, "key" | "text">): void {
  if (readDraft(storage, key)?.text === text) storage.remove(key);
}

/** A stage as the bin holds it. It comes back as one of the drafts in the editor's menu. */
export function deletedDraft({ name, text }: Pick<Draft, "name" | "text">, title: string): Deleted {
  const files = { [MAIN]: makeRecordText({ name, text }) };
  return { deleted: title, detail: "A draft", name: `${MENU_DRAFTS}/${hashOf(text)}`, files };
}
