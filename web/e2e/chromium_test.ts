import assert from "node:assert/strict";
import { CHROMIUM, NO_CHROMIUM } from "./chromium.ts";

const skipped = !CHROMIUM && !Deno.env.get("CI");
if (skipped) console.warn(`The browser tests are skipped. ${NO_CHROMIUM}`);

Deno.test("there is a browser to test the site in", { ignore: skipped }, () => {
  assert.ok(CHROMIUM, NO_CHROMIUM);
});
