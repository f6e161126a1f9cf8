/**
 * A bundle is what is stored whole or not at all: a game with its history, a result with its replay,
 * a pack with its stages, or any single file. It exists once its main file does.
 */
import { hashOf } from "../../core/canonical.ts";
import { namesIn, peek, type Store } from "./store.ts";

export interface Bundle {
  /** What its files' names begin with, such as `games/castle/ID` or `packs/ID`. */
  name: string;
  /**
   * Each file's text, by its suffix. That is what follows the bundle's name, such as `.replay.json`
   * or `/level01.json`.
   */
  files: Record<string, string>;
}

export const MAIN = ".json";
export const REPLAY = ".replay.json";
export const PACK_MAIN = "/pack.json";

/** The name of the bundle that a file belongs to, and the file's suffix. */
export function splitName(file: string): [name: string, suffix: string] {
  const name = file.match(/^packs\/[^/]+(?=\/)/)?.[0] ?? file.replace(/(\.replay)?\.json$/, "");
  return [name, file.slice(name.length)];
}

export function mainOf(name: string): string {
  return name.startsWith("packs/") ? PACK_MAIN : MAIN;
}

export function folderOf(name: string): string {
  return name.slice(0, Math.max(0, name.lastIndexOf("/")));
}

/** The last step of a name. For a game or a pack, that is its id. */
export function idIn(name: string): string {
  return name.slice(name.lastIndexOf("/") + 1);
}

/** The prefix that a bundle's name shares with the names of all its copies. */
export function familyOf(name: string): string {
  return name.replace(/(?<=^|\/)([^/-]{1,32})[^/]*$/u, "$1");
}

function suffixesOf(store: Store, name: string): string[] {
  if (mainOf(name) === MAIN) return [MAIN, REPLAY];
  return namesIn(store, name).map((file) => file.slice(name.length));
}

/** A file that can't be read is included with empty text. */
export function readBundle(store: Store, name: string): Bundle | undefined {
  const texts = suffixesOf(store, name).map((suffix) => [suffix, peek(store, name + suffix)?.text]);
  const files = Object.fromEntries(texts.filter(([, text]) => text !== undefined));
  return mainOf(name) in files ? { name, files } : undefined;
}

/**
 * The bundle's own name if nothing is stored under it. Otherwise a name for a copy, made from a
 * hash of the contents.
 */
export function freeName(store: Store, { name, files }: Bundle): string {
  if (!peek(store, name + mainOf(name))) return name;
  return freeName(store, { name: `${familyOf(name)}-${hashOf([name, files])}`, files });
}

/**
 * Writes a bundle, replacing any of the same name. The main file is written last, so that a failure
 * leaves the old bundle. It never deletes a stored game or replay to make room.
 */
export function writeBundle(store: Store, { name, files }: Bundle): void {
  const { storage } = store.ports;
  const main = mainOf(name);
  const before = suffixesOf(store, name).filter((suffix) => peek(store, name + suffix));
  const suffixes = [...Object.keys(files).filter((suffix) => suffix !== main), main];
  try {
    for (const suffix of suffixes) {
      storage.write(name + suffix, files[suffix], {
        hurry: before.length === 0,
        sparesGames: true,
      });
    }
  } catch (error) {
    removeFiles(store, name, suffixes.filter((suffix) => !before.includes(suffix)));
    throw error;
  }
  for (const suffix of suffixes) store.unstored.delete(name + suffix);
  removeFiles(store, name, before.filter((suffix) => !suffixes.includes(suffix)));
}

export function removeBundle(store: Store, name: string): void {
  removeFiles(store, name, [mainOf(name), ...suffixesOf(store, name)]);
}

function removeFiles({ ports, unstored }: Store, name: string, suffixes: string[]): void {
  for (const suffix of suffixes) {
    unstored.delete(name + suffix);
    ports.storage.remove(name + suffix);
  }
}
