import assert from "node:assert/strict";
import { FONT_FILE, makeFont } from "./font.ts";

Deno.test("the site's font is the one that `deno task font` writes", () => {
  assert.deepEqual(Deno.readFileSync(FONT_FILE), makeFont());
});
