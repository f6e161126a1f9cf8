import assert from "node:assert/strict";
import { tempFolder } from "../../testing/folder.ts";
import { bytesOf } from "./files.ts";
import { writeSite } from "./write_site.ts";

function write(folder, texts) {
  const files = Object.entries(texts).map(([name, text]) => [name, bytesOf(text)]);
  writeSite(folder.path, new Map(files), false);
}

Deno.test("a file edited in the site stops a build before it writes anything", () => {
  using folder = tempFolder();
  write(folder, { "levels/level01.json": "one" });
  folder.write("levels/level01.json", "the host's");
  assert.throws(
    () => write(folder, { "levels/level02.json": "two", "levels/level01.json": "one" }),
    /level01\.json has been edited/,
  );
  assert.deepEqual(folder.list("levels"), ["level01.json"]);
  assert.equal(folder.read("levels/level01.json"), "the host's");
});

Deno.test("someone else's file is never written over", () => {
  using folder = tempFolder({ "index.html": "mine" });
  assert.throws(
    () => write(folder, { "icon.png": "ours", "index.html": "ours" }),
    /index\.html wasn't written by a build/,
  );
  assert.deepEqual([folder.list(), folder.read("index.html")], [["index.html"], "mine"]);
});

Deno.test("a damaged record of the last build is named", () => {
  using folder = tempFolder({ ".tricade-build.json": "<<<<<<< HEAD" });
  assert.throws(() => write(folder, { "index.html": "ours" }), /\.tricade-build\.json is damaged/);
});
