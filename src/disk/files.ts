/** Reading a file within a limit, and writing one whole or not at all. */
import { basename, dirname, join } from "node:path";
import { decodeText, type Limit, tooLarge } from "../core/limit.ts";
import { messageOf } from "../core/problem.ts";

/** The system's cause alone, such as "no space left on device", without its number or call. */
function causeOf(error: unknown): string {
  const cause = messageOf(error).replace(/ \(os error \d+\).*/s, "");
  return cause[0].toLowerCase() + cause.slice(1);
}

/** Does something with files. A failure throws its plain cause, after `about` if that is given. */
export function plainly<T>(act: () => T, about?: string): T {
  try {
    return act();
  } catch (error) {
    throw new Error(`${about ? `${about}: ` : ""}${causeOf(error)}`);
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

/** Throws the plain cause if it is missing, too large or not UTF-8. */
export function readText(path: string, limit: Limit): string {
  return plainly(() => {
    const { isFile, size } = Deno.statSync(path);
    if (!isFile) throw new Error("this is not a file");
    if (size > limit.bytes) throw new Error(tooLarge(limit));
    return decodeText(Deno.readFileSync(path), limit);
  });
}

/** Writes beside the file and renames, so that a kill or a full disk leaves the old one whole. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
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
      file.syncDataSync();
    } catch (error) {
      if (statOf(temporary)) Deno.removeSync(temporary);
      throw error;
    }
    Deno.renameSync(temporary, target);
  });
}
