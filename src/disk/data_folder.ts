/** The folder that holds a player's settings, saves, scores and drafts. */
import { join, resolve } from "node:path";
import type { Storage } from "../app/ports.ts";
import { BACKUP_LIMIT, type Limit, REPLAY_LIMIT, SAVE_LIMIT } from "../core/limit.ts";
import { plainly, readText, removeStaleTemporaries, statOf, writeAtomically } from "./files.ts";

/** `$TRICADE_HOME`, else the platform's usual place for user data. */
export function dataFolder(): string {
  const { env, build } = Deno;
  const chosen = env.get("TRICADE_HOME");
  if (chosen) return resolve(chosen);
  if (build.os === "windows") return resolve(env.get("APPDATA") ?? "", "tricade");
  const home = env.get("HOME") ?? "";
  if (build.os === "darwin") return resolve(home, "Library", "Application Support", "tricade");
  return resolve(env.get("XDG_DATA_HOME") || join(home, ".local", "share"), "tricade");
}

/** A file in the bin holds a whole game or pack, so it may be as large as a backup. */
function limitOf(name: string): Limit {
  if (name.startsWith("bin/")) return BACKUP_LIMIT;
  return name.endsWith(".replay.json") ? REPLAY_LIMIT : SAVE_LIMIT;
}

export function folderStorage(root: string): Storage {
  const pathOf = (name: string) => join(root, name);

  /**
   * A folder that can't be read counts as empty. The player hears of the fault when a write fails.
   */
  function list(folder: string, isWanted: (entry: Deno.DirEntry) => boolean): string[] {
    try {
      return [...Deno.readDirSync(pathOf(folder))].filter(isWanted)
        .map((entry) => `${folder}/${entry.name}`).sort();
    } catch {
      return [];
    }
  }

  return {
    read(name) {
      const info = plainly(() => statOf(pathOf(name)));
      return info &&
        { text: readText(pathOf(name), limitOf(name)), time: info.mtime?.getTime() ?? 0 };
    },
    write: (name, text, options) => writeAtomically(pathOf(name), text, options),
    move: (from, to) => plainly(() => Deno.renameSync(pathOf(from), pathOf(to))),
    remove: (name) => plainly(() => statOf(pathOf(name)) && Deno.removeSync(pathOf(name))),
    list: (folder) => list(folder, (entry) => /\.json$/i.test(entry.name)),
    folders: (folder) => list(folder, (entry) => entry.isDirectory),
    describe: pathOf,
  };
}

/** Clears up after any run that was killed in the middle of a write. */
export function tidyDataFolder(root: string): void {
  const { folders } = folderStorage(root);
  const outer = folders(".");
  try {
    for (const folder of [".", ...outer, ...outer.flatMap(folders)]) {
      removeStaleTemporaries(join(root, folder));
    }
  } catch {
    // They only take up room, and the next run tries again.
  }
}
