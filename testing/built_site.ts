/** The site as `build` writes it. It is built once for a whole run of the tests. */
import assert from "node:assert/strict";
import { readdirSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import { INSTALL } from "../src/disk/stage_folder.ts";
import { tricade } from "./command.ts";

const CACHE = join(INSTALL, ".cache");
const SITE = join(CACHE, "tricade-site");
/** Test files share no modules, but they do share one process and its environment. */
const IS_BUILT = "TRICADE_TEST_SITE_IS_BUILT";

/** The site's files, by their paths inside it. The caller may change the map. */
export async function builtSite(): Promise<Map<string, Uint8Array<ArrayBuffer> | string>> {
  // Keeps out other test files that run at the same time.
  Deno.mkdirSync(CACHE, { recursive: true });
  using lock = Deno.createSync(`${SITE}.lock`);
  await lock.lock(true);

  if (!Deno.env.has(IS_BUILT)) {
    rmSync(SITE, { recursive: true, force: true });
    const { status, error } = await tricade(CACHE, "build --out", SITE);
    assert.equal(status, 0, error);
    Deno.env.set(IS_BUILT, "1");
  }
  const paths = readdirSync(SITE, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(paths.map((path) => [
    relative(SITE, path).replaceAll("\\", "/"),
    Deno.readFileSync(path),
  ]));
}
