/** The folder that holds a player's settings, saves, scores and drafts. */
import { join, resolve } from "node:path";
import type { Storage } from "../app/ports.ts";
import { REPLAY_LIMIT, SAVE_LIMIT } from "../core/limit.ts";
import { namesIn, plainly, readText, statOf, writeAtomically } from "./files.ts";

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

export function folderStorage(root: string): Storage {
  const pathOf = (name: string) => join(root, name);
  return {
    read(name) {
      const info = plainly(() => statOf(pathOf(name)));
      const limit = name.endsWith(".replay.json") ? REPLAY_LIMIT : SAVE_LIMIT;
      return info && { text: readText(pathOf(name), limit), time: info.mtime?.getTime() ?? 0 };
    },
    write: (name, text) => writeAtomically(pathOf(name), text),
    move: (from, to) => plainly(() => Deno.renameSync(pathOf(from), pathOf(to))),
    remove: (name) => plainly(() => statOf(pathOf(name)) && Deno.removeSync(pathOf(name))),
    list(folder) {
      try {
        return namesIn(pathOf(folder)).filter((it) => it.endsWith(".json")).map((it) =>
          `${folder}/${it}`
        );
      } catch {
        return [];
      }
    },
    describe: pathOf,
  };
}
