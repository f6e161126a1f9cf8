/** What a test of the site in real Chromium starts from. */
import type { Browser } from "playwright-core";
import { launch } from "./chromium.ts";
import { CHROMIUM, HEADLESS_SHELL } from "./programs.ts";
import { type Setting, withSite } from "./site.ts";

export { DEVICES } from "./site.ts";

let shared: Promise<Browser> | undefined;
Deno.test.afterAll(async () => await (await shared)?.close());

/** The tests of one file share a browser, which outlives each of them. */
export function siteTest(name: string, test: (setting: Setting) => Promise<void>): void {
  const options = { ignore: !CHROMIUM, sanitizeOps: false, sanitizeResources: false };
  Deno.test(
    name,
    options,
    async () => withSite(await (shared ??= launch([], HEADLESS_SHELL)), test),
  );
}
