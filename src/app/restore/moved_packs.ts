/**
 * If a backup's pack differs from the stored pack with the same id, it is restored under a new id.
 * Its games, scores, stars and progress must follow it there.
 */
import { makeJson } from "../../core/canonical.ts";
import { type Bundle, MAIN } from "../files/bundle.ts";
import { jsonOf } from "../files/store.ts";

/** Maps a pack's id in the backup to its id in the store, for the packs whose id has changed. */
export type MovedPacks = Map<string, string>;

/** The name of a pack's stars, progress or score, with the pack's id as its second group. */
const OWNED = /^(stars\/|progress\/battle-city-|scores\/battle-city-(?:solo|coop)-)([^/]+)/;

export function nameAfterMoves(name: string, moved: MovedPacks): string {
  return name.replace(OWNED, (_, start, id) => start + (moved.get(id) ?? id));
}

/**
 * Gives a game's save its pack's new id. The save's hash leaves out `pack`, so this doesn't count
 * as an edit.
 */
export function filesAfterMoves(files: Bundle["files"], moved: MovedPacks): Bundle["files"] {
  const json = moved.size > 0 ? jsonOf(files[MAIN]) : {};
  const pack = typeof json.pack === "string" ? moved.get(json.pack) : undefined;
  return pack ? { ...files, [MAIN]: makeJson({ ...json, pack }) } : files;
}
