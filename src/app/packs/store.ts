/** The packs that a player has imported or made. Each is a folder in the store. */
import type { Deleted } from "../files/bin.ts";
import { readBundle, writeBundle } from "../files/bundle.ts";
import { findStoredPack, PACKS_FOLDER, storedPackFolder } from "../files/find_pack.ts";
import { stageNumber } from "../files/stage_names.ts";
import type { Store } from "../files/store.ts";
import type { Stages, Storage } from "../ports.ts";
import { counted } from "../words.ts";
import { storedFolder } from "./changes.ts";
import { compareNames } from "./convert.ts";
import { contentsOf, filesOf, nextStageName } from "./folder.ts";
import type { PackFile } from "./pack_file.ts";
import { pinStoredStars } from "./pin_stars.ts";

/** By their titles. */
export function listPacks(storage: Storage): Stages[] {
  return storage.folders(PACKS_FOLDER)
    .flatMap((folder) => findStoredPack(storage, folder.slice(PACKS_FOLDER.length + 1)) ?? [])
    .sort((a, b) => compareNames(a.pack.title ?? "", b.pack.title ?? ""));
}

/** A stored pack, with the words that Recently deleted shows for it. */
export function deletedPack(store: Store, id: string): Deleted | undefined {
  const bundle = readBundle(store, storedPackFolder(id));
  if (!bundle) return undefined;
  const { info, stages } = contentsOf(storedFolder(store.ports.storage, id));
  return {
    deleted: info.title ?? id,
    detail: `A pack of ${counted(stages.length, "stage")}`,
    ...bundle,
  };
}

/**
 * Writes a pack, replacing any with that id. The new stage files get names that the old files don't
 * have, so the old pack stays whole until the new `pack.json` is written.
 */
export function writePack(store: Store, id: string, pack: PackFile): void {
  const folder = storedFolder(store.ports.storage, id);
  const first = stageNumber(nextStageName(folder.names()));
  const files = [...filesOf({ ...pack, info: { ...pack.info, id } }, first)];
  pinStoredStars(store, id, folder);
  writeBundle(store, {
    name: storedPackFolder(id),
    files: Object.fromEntries(files.map(([name, text]) => [`/${name}`, text])),
  });
}
