import assert from "node:assert/strict";
import { tempFolder } from "../testing/folder.ts";
import { browserFaults } from "./browser_check.ts";

const TOO_NEW = [
  "Map.groupBy([1], String);",
  "Promise.withResolvers();",
  "new Set().union(new Set());",
  "[1].values().map(String);",
  "/[a--b]/v;",
  'URL.canParse("a:");',
  "AbortSignal.any([]);",
  "requestIdleCallback(() => {});",
  "document.body.checkVisibility();",
  "const { startViewTransition } = document;",
  "new URLSearchParams().size;",
  "new CloseWatcher();",
  "new Intl.Segmenter();",
  '"share" in navigator ? 0 : (navigator as Navigator).share();',
];
const OLD_ENOUGH = [
  "[2, 1].toSorted();",
  "new Intl.Collator();",
  "structuredClone(1);",
  "AbortSignal.timeout(1);",
  "new Response().body;",
  '"share" in navigator ? navigator.share() : 0;',
];

Deno.test("the check refuses each thing that a promised browser lacks, and nothing else", () => {
  using folder = tempFolder();
  folder.write("sample.ts", [...TOO_NEW, ...OLD_ENOUGH].join("\n"));
  const lines = browserFaults([`${folder.path}/sample.ts`]).map((it) => it.match(/:(\d+):/)[1]);
  assert.deepEqual(new Set(lines), new Set(TOO_NEW.map((_, i) => `${i + 1}`)));
});
