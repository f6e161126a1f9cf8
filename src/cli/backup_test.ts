import assert from "node:assert/strict";
import { tricade } from "../../testing/command.ts";
import { tempFolder } from "../../testing/folder.ts";
import { playing, storedGames } from "../../testing/store.ts";

Deno.test("backup and restore carry a store, and a damaged part is named with status 1", async () => {
  using from = tempFolder({ "home/settings.json": { music: 2 }, "notes.json": { a: 1 } });
  await playing(from, "castle");
  const name = storedGames(from, "castle")[0].name;
  assert.deepEqual((await tricade(from.path, "backup all.json --json")).json(), {
    file: "all.json",
    games: 1,
  });
  assert.match(
    (await tricade(from.path, "backup notes.json")).error,
    /not a backup, so it won't be overwritten/,
  );

  const backup = from.json("all.json");
  backup.backup.find((part) => part.name === "settings").hash = "0";
  using to = tempFolder({ "all.json": from.read("all.json"), "damaged.json": backup });
  const damaged = await tricade(to.path, "restore damaged.json --json");
  assert.deepEqual([damaged.status, damaged.json()], [1, [
    { name: "settings.json", result: "damaged" },
    { name, result: "added" },
  ]]);
  assert.match(damaged.error, /settings\.json: it is incomplete, or has been changed/);
  const checked = await tricade(to.path, "check all.json damaged.json --json");
  assert.deepEqual(checked.json().map((it) => it.ok), [true, false]);
  const whole = await tricade(to.path, "restore all.json");
  assert.deepEqual([whole.status, whole.out], [0, "Added: your settings.\n"]);
});
