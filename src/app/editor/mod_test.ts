import assert from "node:assert/strict";
import { startApp } from "../../../testing/app.ts";
import { tempFolder } from "../../../testing/folder.ts";
import { easyStage } from "../../../testing/samples.ts";
import { parseStage } from "../../games/battle_city/mod.ts";
import { fileEditor } from "./file_editor.ts";

const STAGE = `// keep me\n${easyStage()}`;

async function editing(folder) {
  const player = startApp(folder);
  const file = {
    name: "mine.json",
    read: () => folder.read("mine.json"),
    write: (text) => folder.write("mine.json", text),
  };
  await player.app.open(
    (shell) =>
      Promise.resolve([
        fileEditor(shell, file, { identity: "mine", onLeave: shell.ports.terminal.quit }),
      ]),
    0,
  );
  await player.settle();
  return player;
}

const rowsOf = (player) => player.view.play.scene.map.map((row) => row.join("")).join(" ");

Deno.test("drawing, undoing and saving keep the file's comments", async () => {
  using folder = tempFolder({ "mine.json": STAGE });
  const player = await editing(folder);
  await player.press("9 l ArrowDown Space ArrowLeft ArrowLeft Space 8 b ArrowDown Space u u y s q");
  assert.equal(rowsOf(player), "00044 10824 00044 99900 00000");
  assert.equal(folder.read("mine.json"), STAGE.replace("[0,0,0,0,0]", "[9,9,9,0,0]"));
  assert.deepEqual([player.hasQuit, folder.list("home/drafts/files")], [true, []]);
});

Deno.test("a drag is one stroke, and leaves no gaps however fast it is", async () => {
  using folder = tempFolder({ "mine.json": STAGE });
  const player = await editing(folder);
  for (const [phase, x] of [["down", 0], ["drag", 9], ["up", 9]]) {
    await player.send({ type: "cell", phase, x, y: 4 });
  }
  assert.match(rowsOf(player), / 55555$/);
  await player.press("u");
  assert.match(rowsOf(player), / 00000$/);
});

Deno.test("problems show as they are made, and keep the stage from being played", async () => {
  using folder = tempFolder({ "mine.json": STAGE });
  const player = await editing(folder);
  await player.click(0, 1);
  assert.match(player.view.play.message, /^Error: Place a Start/);
  await player.press("t");
  assert.equal(player.view.menu.title, "It can't be played yet");
});

Deno.test("a bullet is traced from the cursor, through mirrors", async () => {
  using folder = tempFolder({ "mine.json": STAGE });
  const player = await editing(folder);
  await player.press("7 ArrowUp ArrowUp Space ArrowDown v");
  assert.deepEqual(player.view.play.scene.drafting.trace.map(({ x, y }) => `${x},${y}`), [
    "2,0",
    "1,0",
    "0,0",
  ]);
});

Deno.test("T goes to test play and back, which stores nothing, and nor does a rating", async () => {
  using folder = tempFolder({ "mine.json": STAGE });
  const player = await editing(folder);
  await player.press("t ArrowDown");
  assert.equal(player.view.play.title, "Test play");
  await player.press("t w");
  await player.until("About as hard as stage");
  player.app.close();
  assert.deepEqual(folder.list(), ["mine.json"]);
});

Deno.test("the stage's keys and size can be set", async () => {
  using folder = tempFolder({ "mine.json": STAGE });
  const player = await editing(folder);
  await player.press("k Enter H i Enter");
  await player.choose("Width");
  await player.choose("Spawn every");
  await player.press("1 . 5 Enter");
  await player.choose("Pickups");
  await player.press("ArrowRight Escape");
  await player.choose("Mix of enemies");
  await player.choose("Heavy");
  await player.press("Escape Escape s");
  const stage = JSON.parse(folder.read("mine.json").replace("// keep me", ""));
  assert.deepEqual(
    [stage.stage_name, stage.map[0].length, stage.spawn_every, stage.pickups, stage.enemies],
    ["Hi", 6, 90, ["gun"], { regular: 2, armoured: 1, heavy: 1 }],
  );
});

Deno.test("unsaved work survives a crash, and a file changed meanwhile is asked about", async () => {
  using folder = tempFolder({ "mine.json": STAGE });
  await (await editing(folder)).press("Space");
  const theirs = STAGE.replace("keep me", "changed elsewhere");
  folder.write("mine.json", theirs);

  const player = await editing(folder);
  assert.equal(rowsOf(player), "00044 10824 00544 00000 00000");
  await player.press("s");
  assert.equal(player.view.menu.title, "Overwrite the file?");
  await player.press("Enter");
  assert.equal(folder.read("mine.json"), theirs);
  await player.press("q d");
  assert.equal(rowsOf(await editing(folder)), "00044 10824 00044 00000 00000");
});

Deno.test("a stage begun in the menu is saved in the data folder, and each draft is kept", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  await player.go("/edit");
  await player.press("Space s o");
  await player.choose("A new stage");
  await player.press("s o");
  assert.deepEqual(folder.list("home/my_levels"), ["level01.json", "level02.json"]);
  assert.equal(folder.json("home/my_levels/level02.json").level, 2);
  const name = "home/my_levels/level01.json";
  folder.write(name, folder.read(name).replace("My stage", "By hand"));
  await player.send({
    type: "choose",
    id: player.view.menu.items.find((it) => it.detail?.includes("level01")).id,
  });
  await player.choose("Open");
  assert.equal(player.stat("Saved"), "By hand");
  assert.equal(player.view.play.scene.map[8][12], 5);
});

Deno.test("ice and cracked brick are drawn, and saved as text rows", async () => {
  using folder = tempFolder({ "mine.json": STAGE });
  const player = await editing(folder);
  await player.press("i Space c ArrowLeft Space s");
  assert.equal(player.view.play.message, "No problems.");
  assert.ok(folder.read("mine.json").includes('\n    "0ci44",\n'));
});

Deno.test("waves are added, changed, moved and removed, and the count of enemies follows", async () => {
  using folder = tempFolder({ "mine.json": STAGE });
  const player = await editing(folder);
  const saved = async () => {
    while (player.view.menu) await player.press("Escape");
    await player.press("s");
    return parseStage(folder.read("mine.json")).value;
  };
  await player.press("k");
  for (const label of ["Waves", "Add a wave", "Back", "Add a wave"]) await player.choose(label);
  for (const label of ["Tanks", "Clear", "Fast", "Ram", "Gunner"]) await player.choose(label);
  await player.choose("Ram", -1);
  assert.deepEqual(player.view.menu.lines, ["In order: fast, gunner."]);
  assert.equal(player.view.menu.items[2].scene.tanks[0].kind, "fast");
  for (const label of ["Back", "Spawns", "Spawn 1", "Back"]) await player.choose(label);
  await player.choose("Place", -1);
  const stage = await saved();
  assert.deepEqual([stage.enemy_count, stage.waves], [5, [
    { kinds: ["fast", "gunner"], spawns: [1] },
    { kinds: ["regular"], count: 3 },
  ]]);

  await player.press("k");
  for (const label of ["Waves", "Wave 1", "Remove", "Wave 1"]) await player.choose(label);
  await player.choose("Remove");
  assert.equal((await saved()).waves, undefined);
});

Deno.test("whatever the map shows is saved, though it was never put down", async () => {
  for (
    const [keys, rows] of [
      ["a ArrowUp Space Space x p ArrowDown ArrowDown", "00044 10024 00044 00800 00000"],
      ["a ArrowUp Space Space Space ArrowDown", "00044 10024 00844 00000 00000"],
      ["9 l Space ArrowLeft", "00044 10824 09944 00000 00000"],
    ]
  ) {
    for (const way of ["s", "q s", "a closed window"]) {
      using folder = tempFolder({ "mine.json": STAGE });
      const player = await editing(folder);
      await player.press(keys);
      assert.deepEqual([rowsOf(player), player.stat("Unsaved")], [rows, "Test"]);
      if (way === "a closed window") {
        player.app.close();
        await (await editing(folder)).press("s");
      } else await player.press(way);
      const saved = parseStage(folder.read("mine.json")).value;
      assert.equal(saved.map.map((row) => row.join("")).join(" "), rows, `${keys}, ${way}`);
    }
  }
});
