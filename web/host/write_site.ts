/** Writes a site into a folder, and never over anything that a build didn't write. */
import { join, resolve, sep } from "node:path";
import { makeJson } from "../../src/core/canonical.ts";
import { statOf, writeAtomically } from "../../src/disk/files.ts";
import { digestOf, type Files } from "./files.ts";
import { NOT_FOUND_NAME, PAGE } from "./page.ts";

/** The digest of each file as the last build wrote it. */
const LEDGER = ".tricade-build.json";

function readLedger(path: string): Record<string, string> {
  if (!statOf(path)) return {};
  const text = Deno.readTextFileSync(path);
  try {
    return { ...JSON.parse(text) };
  } catch {
    throw new Error(`${LEDGER} is damaged; build into an empty folder with --out`);
  }
}

/** `isOwnSource` is whether the stages come from the site's own folder. */
export function writeSite(out: string, files: Files, isOwnSource: boolean): void {
  const pathOf = (name: string) => join(out, name);
  const digestAt = (name: string) =>
    statOf(pathOf(name)) && digestOf(Deno.readFileSync(pathOf(name)));
  const old = readLedger(pathOf(LEDGER));

  const ledger: Record<string, string> = {};
  const changed = [...files].filter(([name, content]) => {
    const there = digestAt(name);
    const wanted = digestOf(content);
    if (there && there !== wanted && there !== old[name]) {
      // If the folder has its own 404 page, that is kept, since the site works without ours.
      if (name === NOT_FOUND_NAME) return false;
      const whose = name in old
        ? "has been edited since the last build"
        : "wasn't written by a build";
      throw new Error(`${name} ${whose}; move it away, or build into another folder with --out`);
    }
    // A file that we didn't write stays out of the ledger, so that no build removes it. If the site
    // is built from its own stages, an edited stage exists nowhere else. It keeps its old digest,
    // so that it still counts as edited.
    if (there !== wanted) ledger[name] = wanted;
    else if (name in old) ledger[name] = isOwnSource ? old[name] : wanted;
    return there !== wanted;
  });

  // The page goes last, so that a host serving this folder never names a script that isn't there.
  changed.sort(([a], [b]) => Number(a === PAGE) - Number(b === PAGE));
  for (const [name, content] of changed) writeAtomically(pathOf(name), content);
  for (const name of Object.keys(old)) {
    const inside = resolve(pathOf(name)).startsWith(resolve(out) + sep);
    if (inside && !files.has(name) && digestAt(name) === old[name]) Deno.removeSync(pathOf(name));
  }
  writeAtomically(pathOf(LEDGER), makeJson(ledger));
}
