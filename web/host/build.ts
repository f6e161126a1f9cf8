/** `build`: writes the static site, and never over anything that it didn't write. */
import { join, resolve, sep } from "node:path";
import { STAGE_INDEX } from "../../src/app/files/stage_names.ts";
import { makePackText, PACK_NAME } from "../../src/app/packs/pack_file.ts";
import type { Stages } from "../../src/app/ports.ts";
import { type Call, UsageError } from "../../src/cli/call.ts";
import { complain } from "../../src/cli/main.ts";
import { openStages } from "../../src/cli/stages.ts";
import { makeJson } from "../../src/core/canonical.ts";
import { plainly, statOf, writeAtomically } from "../../src/disk/files.ts";
import { bytesOf, digestOf, type Files } from "./files.ts";
import { readSiteUrl } from "./flags.ts";
import { levelFiles } from "./levels.ts";
import { minifyScripts } from "./minify.ts";
import { type Facts, fitsPolicy, NOT_FOUND_NAME } from "./page.ts";
import { buildProgram, PAGE } from "./site.ts";

/** The digest of each file as the last build wrote it. */
const LEDGER = ".tricade-build.json";

/**
 * The `pack.json` that goes beside the site's stages, so that the folder is the same pack when it
 * is played or built from.
 */
function packFile({ pack, isOrdered }: Stages, levels: Files): Uint8Array {
  const names = [...levels.keys()].filter((name) => name !== STAGE_INDEX)
    .map((name) => name.slice("levels/".length)).filter((name) => !name.includes("/"));
  return bytesOf(makePackText({ info: pack, names: isOrdered ? names : undefined }));
}

function readLedger(path: string): Record<string, string> {
  if (!statOf(path)) return {};
  const text = Deno.readTextFileSync(path);
  try {
    return { ...JSON.parse(text) };
  } catch {
    throw new Error(`${LEDGER} is damaged; build into an empty folder with --out`);
  }
}

function isInside(folder: string, path: string): boolean {
  return Boolean(statOf(folder)) &&
    Deno.realPathSync(path).startsWith(Deno.realPathSync(folder) + sep);
}

/** `isOwnSource` is whether the stages come from the site's own folder. */
function writeSite(out: string, files: Files, isOwnSource: boolean): void {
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

function readRelay(text: string): Facts["relay"] {
  const url = readSiteUrl(text);
  if (fitsPolicy(url)) return { href: url, url };
  throw new UsageError(
    `a page can't be allowed to reach ${url}; give an IPv4 address, or a name with no underscore`,
  );
}

/** Gives how many files the site has. */
export async function buildSite(out: string, flags: Call["flags"]): Promise<number> {
  const { levels } = flags;
  const relay = flags.relay === undefined ? undefined : readRelay(flags.relay);
  const stages = openStages(levels);
  const stageFiles = await levelFiles(stages, { warn: complain });
  const own = join(levels ?? "", PACK_NAME);
  if (levels && statOf(own)) stageFiles.set(`levels/${PACK_NAME}`, Deno.readFileSync(own));
  else if (stages.pack.title) stageFiles.set(`levels/${PACK_NAME}`, packFile(stages, stageFiles));
  const program = await buildProgram({ live: false, stages, relay });
  const files = new Map([...minifyScripts(program.files), ...stageFiles]);
  plainly(() => writeSite(out, files, levels !== undefined && isInside(out, levels)), out);
  return files.size;
}

export async function run({ flags }: Call): Promise<void> {
  const { out = "dist" } = flags;
  console.log("%s", `Wrote the site to ${out}: ${await buildSite(out, flags)} files.`);
}
