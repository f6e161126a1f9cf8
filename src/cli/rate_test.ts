import assert from "node:assert/strict";
import { tricade } from "../../testing/command.ts";
import { tempFolder } from "../../testing/folder.ts";
import { easyStage } from "../../testing/samples.ts";

const SEALED = { map: ["10042", "00044", "00000", "00000", "00000"] };

Deno.test("rate gives a row for each stage of a pack, and names one that is broken", async () => {
  using folder = tempFolder({
    "war/level01.json": easyStage(),
    "war/level02.json": { map: ["00002", ...SEALED.map.slice(1)] },
    "war/level03.json": SEALED,
  });
  const { status, json, error } = await tricade(folder.path, "rate war --seeds 2 --json");
  const [easy, sealed] = json();
  assert.deepEqual([easy.stage, easy.normal, easy.easy, easy.seconds < 20], [1, 1, 1, true]);
  const never = { normal: 0, easy: 0, seconds: null, par: null, like: null };
  assert.deepEqual(sealed, { stage: 3, name: "Untitled", ...never });
  assert.match(error, /level02\.json:.*no player's start/);
  assert.equal(status, 1);
});

Deno.test("rate prints a table for one file, and refuses a wrong number of seeds", async () => {
  using folder = tempFolder({ "moat.json": easyStage({ stage_name: "Moat" }) });
  const { status, out } = await tricade(folder.path, "rate moat.json --seeds 1");
  assert.match(out, /^Stage +Normal +Easy +Time .*\n1 Moat +100% +100% +0:\d\d .* stage \d+\n$/);
  assert.equal(status, 0);
  assert.equal((await tricade(folder.path, "rate moat.json --seeds 0")).status, 2);
});
