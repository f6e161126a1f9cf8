import assert from "node:assert/strict";
import { tricade } from "../../testing/command.ts";
import { fireUntil, startApp } from "../../testing/app.ts";
import { playing } from "../../testing/store.ts";
import { tempFolder } from "../../testing/folder.ts";
import { easyStage } from "../../testing/samples.ts";

Deno.test("check tells every problem as file:line:column, and passes over what is no stage", async () => {
  using folder = tempFolder({
    "level01.json": easyStage(),
    "level02.json": easyStage(),
    "level03.json": easyStage({ level: 3 }).replace("enemy_count", "enemies_count").replace(
      "[0,0,0,0,0]",
      "[0,12,0,0]",
    ),
    "level04.json": Uint8Array.of(0xff, 0xfe, 0x7b, 0),
    "level01.json~": "{",
    ".#level01.json": "{",
    "level01 copy.json": easyStage(),
    "package.json": "{}",
    "debug_levels/debuglevel1.json": easyStage(),
  });
  const { status, out } = await tricade(folder.path, "check .");
  assert.equal(status, 1);
  assert.deepEqual(out.trim().split("\n"), [
    "level01 copy.json:1:1: warning: this is not played; to include it, rename it to level05.json, or list the stages in pack.json",
    "level02.json:2:12: warning: level 1 is also the number of level01.json",
    "level03.json:4:3: unknown key enemies_count; did you mean enemy_count?",
    "level03.json:11:5: row 4 has 4 cells, the others have 5",
    "level03.json:11:8: 12 is not a cell; cells are 0 to 9",
    "level04.json:1:1: the file is not UTF-8 text; save it with the UTF-8 encoding",
    "6 files, 4 errors, 2 warnings",
  ]);
});

Deno.test("a stage's hash is of what it means, and a warning is no failure", async () => {
  const typed = `\uFEFF// mine\r\n${easyStage().replace('"level": 1', '"LEVEL": "1", "by": "me"')}`;
  using folder = tempFolder({
    "a/x.json": easyStage(),
    "b/X.JSON": typed,
    "c/x.json": easyStage({ level: 2 }),
  });
  const { status, json } = await tricade(folder.path, "check --json a/x.json b/X.JSON c/x.json");
  const [clean, kind, other] = json();
  assert.deepEqual([status, kind.ok, kind.problems.length], [0, true, 1]);
  assert.ok(clean.hash === kind.hash && clean.hash !== other.hash);
});

Deno.test("a folder with no numbered stage has its other stages checked", async () => {
  using folder = tempFolder({ "mine.json": easyStage(), "notes.json": "[]" });
  assert.deepEqual((await tricade(folder.path, "check --json .")).json().map((it) => it.file), [
    "mine.json",
  ]);
});

Deno.test("a file past every limit is refused with each named", async () => {
  using folder = tempFolder({ "huge.json": " ".repeat(34_000_000) });
  assert.match(
    (await tricade(folder.path, "check huge.json")).out,
    /256 kB, .* 2 MB, .* 8 MB, .* 32 MB/,
  );
});

Deno.test("a missing file or an empty folder is a problem like any other", async () => {
  using folder = tempFolder();
  const { status, json } = await tricade(folder.path, "check --json . none.json");
  assert.deepEqual([status, ...json().map((it) => it.ok)], [1, false, false]);
});

Deno.test("every shipped stage is clean", async () => {
  assert.match((await tricade(".", "check levels")).out, /^\d+ files, 0 errors, 0 warnings\n$/);
});

Deno.test("a file's kind goes by its own keys, or failing those by its name", async () => {
  using folder = tempFolder({
    "castle.json": "",
    "mine.json": `// "lives": 3, "score": 0\n${easyStage()}`,
  });
  const checked = (await tricade(folder.path, "check --json .")).json();
  assert.deepEqual(checked.map((it) => [it.kind, it.ok]), [["save", false], ["stage", true]]);
});

Deno.test("every file that Tricade writes is known for what it is", async () => {
  using folder = tempFolder({ "levels/level01.json": easyStage() });
  const player = await playing(folder, "battle-city", "Space m p s p");
  await fireUntil(player, "Victory");
  await player.go("/edit");
  await player.press("Space");
  await player.go("/options");
  await player.choose("Back up everything");
  folder.write("home/progress/battle-city.json", { format: 2, stage: 3 });
  folder.write("home/stars/campaign.json", { format: 2, stars: { 1: { won: true } } });
  const { status, json } = await tricade(folder.path, "check home tricade-backup.json --json");
  const kinds = new Set(json().map((it) => it.kind));
  for (
    const kind of [
      "backup",
      "draft",
      "index",
      "progress",
      "replay",
      "save",
      "score",
      "settings",
      "stars",
    ]
  ) {
    assert.ok(kinds.has(kind), kind);
  }
  assert.deepEqual([status, json().flatMap((it) => it.problems)], [0, []]);
});

Deno.test("stages that have only a map are clean, and each takes the level of its place", async () => {
  const { map } = JSON.parse(easyStage());
  using folder = tempFolder({ "levels/level01.json": { map }, "levels/level02.json": { map } });
  assert.equal((await tricade(folder.path, "check levels")).out, "2 files, 0 errors, 0 warnings\n");
  const player = startApp(folder);
  await player.go("/menu/battle-city/stages");
  await player.choose("2 Untitled");
  assert.equal(player.stat("Stage"), "2");
});
