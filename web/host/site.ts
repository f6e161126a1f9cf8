/** The files that make up the site, for `build` to write and for `serve` to serve. */
import { createHash } from "node:crypto";
import { basename } from "node:path";
import { DEBUG_FOLDER } from "../../src/app/files/stage_names.ts";
import { makeJson } from "../../src/core/canonical.ts";
import { stageFiles } from "../../src/disk/stage_folder.ts";
import { bundle, bundleServiceWorker, stopBundler } from "./bundle.ts";
import {
  ICON_SIDES,
  iconName,
  MANIFEST_NAME,
  manifestJson,
  pageHtml,
  PREVIEW_NAME,
} from "./page.ts";
import { iconPng, previewPng } from "./png.ts";

/** Contents by their paths in the site. */
export type Files = Map<string, Uint8Array>;

export const PAGE = "index.html";
const DIGEST_LENGTH = 16;

export function digestOf(...contents: Uint8Array[]): string {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  return hash.digest("hex").slice(0, DIGEST_LENGTH);
}

const bytesOf = (text: string) => new TextEncoder().encode(text);

/** Everything but the stages. A live site has no service worker. */
export async function programFiles(facts: { live: boolean; chosen: boolean }): Promise<Files> {
  try {
    const bundled = await bundle();
    const { files } = bundled;
    files.set(MANIFEST_NAME, bytesOf(manifestJson()));
    for (const side of ICON_SIDES) files.set(iconName(side), iconPng(side));
    const offline = [...files.keys()];
    files.set(PAGE, bytesOf(pageHtml(bundled, facts)));
    if (facts.live) return files;
    const id = digestOf(...files.values());
    return files
      .set(
        "service_worker.js",
        await bundleServiceWorker({ id, script: bundled.script, files: offline }),
      )
      .set(PREVIEW_NAME, previewPng());
  } finally {
    await stopBundler();
  }
}

/** Where each stage is on disk, by its path under the site's `levels/`. */
export function stageSources(levels: string | undefined): Map<string, string> {
  // A single stage file may have any name, even the index's.
  const nameOf = (path: string) => basename(path).replace(/^index\.json$/i, "level01.json");
  return new Map([
    ...stageFiles(levels, false).map((path) => [nameOf(path), path] as const),
    ...stageFiles(levels, true).map((path) => [`${DEBUG_FOLDER}/${basename(path)}`, path] as const),
  ]);
}

export function stageIndex(sources: Map<string, string>): Uint8Array {
  return bytesOf(makeJson([...sources.keys()]));
}
