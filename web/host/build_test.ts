import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { tricade } from "../../testing/command.ts";
import { tempFolder } from "../../testing/folder.ts";
import { stageText, YARD } from "../../testing/samples.ts";

const named = (stage_name) => stageText(YARD, { stage_name });

function workshop() {
  const folder = tempFolder();
  folder.write("stages/level01.json", named("One"));
  const build = () => tricade(folder.path, "build --out site --levels stages");
  return { ...folder, build, has: (name) => existsSync(folder.at(name)) };
}

Deno.test("a second build updates its own files, and removes only its own stale ones", async () => {
  using it = workshop();
  for (const name of ["level02", "level03"]) it.write(`stages/${name}.json`, named(name));
  it.write("site/CNAME", "mine");
  it.write("site/404.html", "mine");
  assert.equal((await it.build()).status, 0);
  assert.equal(it.read("site/404.html"), "mine");
  const page = it.read("site/index.html");

  it.write("stages/level01.json", named("Changed"));
  for (const name of ["level02", "level03"]) Deno.removeSync(it.at(`stages/${name}.json`));
  it.write("site/levels/level03.json", named("Host's"));
  assert.equal((await it.build()).status, 0);

  assert.equal(it.read("site/levels/level01.json"), named("Changed"));
  assert.ok(!it.has("site/levels/level02.json"));
  assert.equal(it.read("site/levels/level03.json"), named("Host's"));
  assert.equal(it.read("site/CNAME"), "mine");
  assert.equal(it.read("site/index.html"), page);
});

Deno.test("an edit in the site is still safe after a build from the site's own stages", async () => {
  using it = workshop();
  await it.build();
  it.write("site/levels/level01.json", named("Host's"));
  assert.equal((await tricade(it.path, "build --out site --levels site/levels")).status, 0);
  const { status, error } = await it.build();
  assert.equal(status, 1);
  assert.match(error, /^[^\n]*level01\.json has been edited[^\n]*\n$/);
  assert.equal(it.read("site/levels/level01.json"), named("Host's"));
});

Deno.test("check and build warn of the same skipped stages", async () => {
  using it = workshop();
  for (const name of ["boss", "level01 (1)", "level02_moat"]) {
    it.write(`stages/${name}.json`, stageText(YARD, { level: 2 }));
  }
  const warnings = (text) => text.match(/stages\/.*warning: this is not played.*/g);
  const built = warnings((await it.build()).error);
  assert.deepEqual([built.length, warnings((await tricade(it.path, "check stages")).out)], [
    2,
    built,
  ]);
  assert.deepEqual(JSON.parse(it.read("site/levels/index.json")).slice(0, 2), [
    "level01.json",
    "level02_moat.json",
  ]);
});

Deno.test("a broken stage is warned of and shipped, and a stray file is neither", async () => {
  using it = workshop();
  it.write("stages/level02.json", "{");
  it.write("stages/level01.json~", "backup");
  const { status, error } = await it.build();
  assert.equal(status, 0);
  assert.match(error, /^[^\n]*warning: .*level02\.json:1:[^\n]*\n$/);
  const listed = JSON.parse(it.read("site/levels/index.json"));
  assert.deepEqual(listed.filter((name) => !name.includes("/")), ["level01.json", "level02.json"]);
});
