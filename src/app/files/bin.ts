/**
 * The bin, which players know as Recently deleted. Each deleted bundle is kept there as one file.
 */
import * as v from "valibot";
import { hashOf } from "../../core/canonical.ts";
import { type Storage, StorageFull } from "../ports.ts";
import { type Bundle, freeName, MAIN, readBundle, writeBundle } from "./bundle.ts";
import { makeRecordText } from "./records.ts";
import { jsonOf, peekStorage, type Store } from "./store.ts";

export const BIN_DAYS = 30;
const DAY_MS = 86_400_000;

export const DELETED_SHAPE = v.object({
  format: v.number(),
  /** What it is, in the player's words. */
  deleted: v.string(),
  detail: v.string(),
  name: v.string(),
  files: v.record(v.string(), v.string()),
  /** For a stage, which is held as a draft: the pack that it was in, and its place there. */
  from: v.optional(v.object({ pack: v.string(), place: v.number() })),
});

export type Deleted = Omit<v.InferOutput<typeof DELETED_SHAPE>, "format">;

/** A file in the bin. Its name begins with the time when it was put there. */
export interface BinFile {
  file: string;
  time: number;
}

/** The latest first. */
export function listBin(storage: Storage): BinFile[] {
  return storage.list("bin").map((file) => ({ file, time: parseInt(file.slice("bin/".length)) }))
    .filter(({ time }) => time >= 0).sort((a, b) => b.time - a.time);
}

export function readDeleted(storage: Storage, file: string): Deleted | undefined {
  const json = jsonOf(peekStorage(storage, file)?.text);
  return v.is(DELETED_SHAPE, json) ? json : undefined;
}

/**
 * Returns the name of the new file in the bin, or undefined if there is no room for it. Any other
 * failure throws.
 */
export function putInBin({ ports }: Store, deleted: Deleted): string | undefined {
  const file = `bin/${ports.time()}-${hashOf(deleted)}.json`;
  try {
    ports.storage.write(file, makeRecordText(deleted), { sparesGames: true });
    return file;
  } catch (error) {
    if (!(error instanceof StorageFull)) throw error;
  }
}

/**
 * A hash for comparing two bundles. A game's `entry` key is left out, since it says only when the
 * game was played.
 */
function contentHash(files: Bundle["files"] = {}): string {
  const { entry, ...save } = jsonOf(files[MAIN]);
  return hashOf(entry ? { ...files, [MAIN]: save } : files);
}

/** Stores a bundle again. If its name has been taken meanwhile, it comes back as a copy. */
export function putBack(store: Store, { name, files }: Bundle): void {
  if (contentHash(readBundle(store, name)?.files) === contentHash(files)) return;
  writeBundle(store, { name: freeName(store, { name, files }), files });
}

export function emptyOldBin({ ports: { storage, time } }: Store): void {
  try {
    for (const it of listBin(storage)) {
      if (time() - it.time > BIN_DAYS * DAY_MS) storage.remove(it.file);
    }
  } catch {
    // A file that couldn't be removed now will be removed by the next run.
  }
}
