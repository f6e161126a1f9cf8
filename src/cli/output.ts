/** What the commands print and write. */
import { kindOf } from "../app/files/file_kind.ts";
import type { Report } from "../app/play/autoplay.ts";
import { ANY_LIMIT } from "../core/limit.ts";
import { plainly, readText, statOf, unusedPath, writeAtomically } from "../disk/files.ts";
import { type Call, isOn } from "./call.ts";

export function printReport(call: Call, report: Report): void {
  const { game, outcome, ticks, score, hash } = report;
  const line = `${game}: ${outcome}, ticks ${ticks}, score ${score}, hash ${hash}`;
  console.log(isOn(call, "json") ? JSON.stringify(report) : line);
}

/** `game.json` and `2` give `game-2.json`. */
export function pathBeside(path: string, suffix: string): string {
  return path.replace(/(\.json)?$/i, `-${suffix}$1`);
}

/** Copies a file that is about to be replaced by another text, and says where the copy is. */
function keepBeside(path: string, text: string): string | undefined {
  if (!statOf(path)?.size || readText(path, ANY_LIMIT) === text) return undefined;
  const beside = unusedPath(path);
  Deno.copyFileSync(path, beside);
  return `The earlier ${path} is now ${beside}`;
}

/**
 * Returns a function that writes the file for `--save`, `--record` or a backup. That function
 * returns a message if it kept a copy of an earlier file. If the path holds another kind of file,
 * `outputFile` itself throws, so that the fault comes before any play.
 */
export function outputFile(
  path: string,
  kind: "save" | "replay" | "backup",
): (text: string) => string | undefined {
  plainly(() => {
    if (!statOf(path)?.size || kindOf(readText(path, ANY_LIMIT)) === kind) return;
    throw new Error(`this is not a ${kind}, so it won't be overwritten`);
  }, path);
  let isOurs = false;
  return (text) =>
    plainly(() => {
      const kept = isOurs ? undefined : keepBeside(path, text);
      writeAtomically(path, text);
      isOurs = true;
      return kept;
    }, path);
}
