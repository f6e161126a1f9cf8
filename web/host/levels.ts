/** The site's `levels/` folder, made from a pack. `build` writes it, and the server gives it. */
import { basename } from "node:path";
import { stageFrom } from "../../src/app/battle_city/campaign.ts";
import { kindOf } from "../../src/app/files/file_kind.ts";
import { DEBUG_FOLDER, STAGE_INDEX } from "../../src/app/files/stage_names.ts";
import type { Stages } from "../../src/app/ports.ts";
import { makeJson } from "../../src/core/canonical.ts";
import { aboutFile, messageOf } from "../../src/core/problem.ts";
import { statOf } from "../../src/disk/files.ts";
import { bytesOf, type Files } from "./files.ts";

/** Where each stage is, by its path under the site's `levels/`. */
async function sourcesOf(stages: Stages): Promise<Map<string, string>> {
  // A single stage file may have any name. If it has the index's name, it is renamed.
  const nameOf = (path: string) => basename(path).replace(/^index\.json$/i, "level01.json");
  return new Map([
    ...(await stages.list(false)).map((path) => [nameOf(path), path] as const),
    ...(await stages.list(true)).map((path) =>
      [`${DEBUG_FOLDER}/${basename(path)}`, path] as const
    ),
  ]);
}

/** A link could lead to any file on the machine, so only one that leads to a stage is followed. */
async function readSource(stages: Stages, path: string): Promise<string> {
  const text = await stages.read(path);
  const isLink = statOf(path) && Deno.lstatSync(path).isSymlink;
  if (isLink && kindOf(text) !== "stage") throw new Error("this is a link to what is not a stage");
  return text;
}

/**
 * The site's stage files and their index. A stage with errors is included, so that it can be mended
 * on the host, but a stage that can't be read is left out. Both cause a warning. `only` names a
 * single file to return, which saves reading the rest.
 */
export async function levelFiles(
  stages: Stages,
  { warn, only = STAGE_INDEX }: { warn?(message: string): void; only?: string },
): Promise<Files> {
  const files: Files = new Map();
  const names: string[] = [];
  for (const [name, path] of await sourcesOf(stages)) {
    if (only !== STAGE_INDEX && only !== `levels/${name}`) continue;
    try {
      const text = await readSource(stages, path).catch((it) =>
        Promise.reject(aboutFile(path, it))
      );
      files.set(`levels/${name}`, statOf(path) ? Deno.readFileSync(path) : bytesOf(text));
      names.push(name);
      if (warn) await stageFrom({ path }, text);
    } catch (error) {
      warn?.(`warning: ${messageOf(error)}`);
    }
  }
  return files.set(STAGE_INDEX, bytesOf(makeJson(names)));
}
