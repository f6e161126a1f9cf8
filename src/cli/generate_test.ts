import assert from "node:assert/strict";
import { tricade } from "../../testing/command.ts";
import { tempFolder } from "../../testing/folder.ts";

Deno.test("generate writes a clean pack, adds to it, and never replaces other stages", async () => {
  using folder = tempFolder();
  const run = (line) => tricade(folder.path, line);
  assert.equal((await run("generate --seed 7 --count 2 --out run")).status, 0);
  const written = (await run("generate --seed 7 --count 3 --out run --json")).json();
  const checked = (await run("check run --json")).json().filter((it) => it.kind === "stage");
  assert.deepEqual(checked.flatMap((it) => it.problems), []);
  assert.deepEqual(written, checked.map(({ file, hash }) => ({ file, hash })));
  assert.equal(written.length, 3);

  const before = folder.read("run/level01.json");
  const other = await run("generate --seed 8 --out run");
  assert.equal(other.status, 1);
  assert.match(other.error, /run: it already has a different pack.json/);
  assert.equal(folder.read("run/level01.json"), before);
});
