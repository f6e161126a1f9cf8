/** `build`: puts the static site together from the program and the stages. */
import { join, sep } from "node:path";
import { STAGE_INDEX } from "../../src/app/files/stage_names.ts";
import { makePackText, PACK_NAME } from "../../src/app/packs/pack_file.ts";
import type { Stages } from "../../src/app/ports.ts";
import { type Call, UsageError } from "../../src/cli/call.ts";
import { complain } from "../../src/cli/main.ts";
import { openStages } from "../../src/cli/stages.ts";
import { plainly, statOf } from "../../src/disk/files.ts";
import { bytesOf, type Files } from "./files.ts";
import { readSiteUrl } from "./flags.ts";
import { levelFiles } from "./levels.ts";
import { minifyScripts } from "./minify.ts";
import { type Facts, fitsPolicy } from "./page.ts";
import { buildProgram } from "./site.ts";
import { writeSite } from "./write_site.ts";

/**
 * The `pack.json` that goes beside the site's stages, so that the folder is the same pack when it
 * is played or built from.
 */
function packFile({ pack, isOrdered }: Stages, levels: Files): Uint8Array {
  const names = [...levels.keys()].filter((name) => name !== STAGE_INDEX)
    .map((name) => name.slice("levels/".length)).filter((name) => !name.includes("/"));
  return bytesOf(makePackText({ info: pack, names: isOrdered ? names : undefined }));
}

function isInside(folder: string, path: string): boolean {
  return Boolean(statOf(folder)) &&
    Deno.realPathSync(path).startsWith(Deno.realPathSync(folder) + sep);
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
