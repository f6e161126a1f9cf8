/** Reading a file within a limit, and writing one whole or not at all. */
import { basename, dirname, join } from "node:path";
import { StorageFull } from "../app/ports.ts";
import { decodeText, type Limit, tooLarge } from "../core/limit.ts";
import { messageOf } from "../core/problem.ts";

/** The system's cause alone, such as "no space left on device", without its number or call. */
function causeOf(error: unknown): string {
  const cause = messageOf(error).replace(/ \(os error \d+\).*/s, "");
  return cause[0].toLowerCase() + cause.slice(1);
}

/**
 * Runs a file operation. If it fails, the error has only the system's cause, prefixed by `about` if
 * that is given. A full disk throws `StorageFull`.
 */
export function plainly<T>(act: () => T, about?: string): T {
  try {
    return act();
  } catch (error) {
    const message = `${about ? `${about}: ` : ""}${causeOf(error)}`;
    const isFull = ["ENOSPC", "EDQUOT"].includes(Object(error).code);
    throw isFull ? new StorageFull(message) : new Error(message);
  }
}

/** Undefined if nothing is there. */
export function statOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch (error) {
    const absent = [Deno.errors.NotFound, Deno.errors.NotADirectory];
    if (absent.some((kind) => error instanceof kind)) return undefined;
    throw error;
  }
}

/** The names in a folder, sorted; none if it isn't there. */
export function namesIn(folder: string): string[] {
  if (!statOf(folder)?.isDirectory) return [];
  return [...Deno.readDirSync(folder)].map((entry) => entry.name).sort();
}

/** Throws a short message if the file is missing, too large or not UTF-8. */
export function readText(path: string, limit: Limit): string {
  return plainly(() => {
    const { isFile, size } = Deno.statSync(path);
    if (!isFile) throw new Error("this is not a file");
    if (size > limit.bytes) throw new Error(tooLarge(limit));
    return decodeText(Deno.readFileSync(path), limit);
  });
}

/**
 * Writes a temporary file and renames it, so that a kill or a full disk leaves the old file whole.
 * It also waits for the disk, to survive a power cut. `hurry` skips that wait, which can take
 * longer than a frame.
 */
export function writeAtomically(
  path: string,
  content: string | Uint8Array,
  { hurry = false } = {},
): void {
  plainly(() => {
    const old = statOf(path);
    if (old && !old.isFile) throw new Error("this is not a file");
    // Renaming would replace a link, so it is the link's target that is written.
    const target = old ? Deno.realPathSync(path) : path;
    const temporary = join(dirname(target), `.${basename(target)}.${Deno.pid}.tmp`);
    Deno.mkdirSync(dirname(target), { recursive: true });
    try {
      Deno.writeFileSync(
        temporary,
        typeof content === "string" ? new TextEncoder().encode(content) : content,
        { mode: old?.mode ?? undefined },
      );
      using file = Deno.openSync(temporary, { write: true });
      if (!hurry) file.syncDataSync();
    } catch (error) {
      if (statOf(temporary)) Deno.removeSync(temporary);
      throw error;
    }
    Deno.renameSync(temporary, target);
  });
}

/** No write takes this long, so an older temporary file was left by a program that died. */
const STALE_MS = 3_600_000;

/** Removes what `writeAtomically` has left in a folder. */
export function removeStaleTemporaries(folder: string): void {
  for (const name of namesIn(folder).filter((it) => /^\..+\.\d+\.tmp$/.test(it))) {
    const written = statOf(join(folder, name))?.mtime?.getTime() ?? Infinity;
    if (Date.now() - written > STALE_MS) Deno.removeSync(join(folder, name));
  }
}

/** The first of `game.json`, `game.1.json`, `game.2.json` and so on that no file has. */
export function unusedPath(path: string): string {
  let unused = path;
  for (let number = 1; statOf(unused); number++) {
    unused = path.replace(/(\.replay)?\.json$|$/i, `.${number}$&`);
  }
  return unused;
}
