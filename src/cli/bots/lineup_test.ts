import assert from "node:assert/strict";
import { basename } from "node:path";
import { namedApart } from "./lineup.ts";

const NAMES = [
  [["a/ann.js", "b/bob.py"], ["ann.js", "bob.py"]],
  [["/class/ann/bot.js", "/class/bob/bot.py"], ["ann/bot.js", "bob/bot.py"]],
  [["ann/bot.js", "bob/bot.js", "cy/mine.js"], ["ann/bot.js", "bob/bot.js", "cy/mine.js"]],
  [["ann/bot.js", "ann/bot.js"], ["bot.js", "bot.js (2)"]],
  [["ann/bot.js", "./ann/bot.js"], ["bot.js", "bot.js (2)"]],
];

Deno.test("bots whose files are named alike go by their folders too", () => {
  for (const [files, names] of NAMES) {
    const entrants = [{ name: "easy" }, ...files.map((file) => ({ file, name: basename(file) }))];
    assert.deepEqual(namedApart(entrants).map((it) => it.name), ["easy", ...names]);
  }
});
