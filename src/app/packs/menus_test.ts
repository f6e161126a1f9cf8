import assert from "node:assert/strict";
import { fireUntil, startApp } from "../../../testing/app.ts";
import { tempFolder } from "../../../testing/folder.ts";
import { asQuarters, asTokens } from "../../../testing/foreign.ts";
import { easyStage } from "../../../testing/samples.ts";
import { browserPorts, storedGames } from "../../../testing/store.ts";
import { NOT_UTF8 } from "../../core/limit.ts";
import { diskStages } from "../../disk/stage_folder.ts";
import { makeLink } from "../editor/link.ts";

const stagesNamed = (...names) =>
  names.map((stage_name, index) => JSON.parse(easyStage({ stage_name, level: index + 1 })));
const PACK = {
  id: "winter",
  title: "Winter",
  author: "Ada",
  ending: "Spring!",
  stages: stagesNamed("A", "B"),
};
const labels = (player) => player.view.menu.items.map((item) => item.label);

async function choose(player, ...labels) {
  for (const label of labels) await player.choose(label);
}

async function type(player, label, text) {
  await player.choose(label);
  await player.send({ type: "text", text });
  await player.choose("OK");
}

Deno.test("an imported pack stays in the list, with its own progress, scores and ending", async () => {
  using folder = tempFolder();
  const first = startApp(folder, { ports: browserPorts(folder) });
  await first.open("winter.json", JSON.stringify(PACK));
  assert.deepEqual([first.view.menu.title, first.view.menu.lines], ["Winter", [
    "By Ada. 2 stages.",
  ]]);
  await first.choose("New game");
  await fireUntil(first, "Next stage");

  const player = startApp(folder, { ports: browserPorts(folder) });
  await player.go(first.route, true);
  await player.until("Next stage");
  await player.choose("Next stage");
  await fireUntil(player, "Spring!");
  await choose(player, "Leave", "High scores");
  assert.deepEqual(player.view.menu.lines, ["No games yet."]);
  await choose(player, "Back", "Stages");
  assert.match(player.view.menu.title, /^Stages: 1 of/);
  await choose(player, "Back", "Packs", "Winter", "Stages");
  assert.equal(player.view.menu.title, "Stages: 2 of 2 reached");
  await choose(player, "Back", "High scores");
  await player.go(player.route);
  assert.deepEqual(
    [player.view.menu.title, player.view.menu.items.filter((it) => it.cells).length],
    ["Winter: high scores", 1],
  );
});

Deno.test("the same pack twice is one, and a changed one asks before it replaces anything", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  for (const _ of [1, 2]) await player.open("a.json", JSON.stringify(PACK));
  assert.deepEqual([player.view.menu.title, folder.list("home/packs")], ["Winter", ["winter"]]);
  const changed = JSON.stringify({ ...PACK, stages: stagesNamed("C") });
  await player.open("b.json", changed);
  await player.choose("Keep both");
  assert.equal(folder.json("home/packs/winter/level01.json").stage_name, "A");
  await player.open("b.json", changed);
  await player.choose("Replace mine");
  assert.deepEqual([folder.list("home/packs").length, player.view.menu.lines], [2, [
    "By Ada. 1 stage.",
  ]]);
  await player.choose("Delete");
  assert.deepEqual(labels(player).filter((it) => it === "Winter"), ["Winter"]);

  await player.go("/menu/battle-city/games/deleted");
  const details = player.view.menu.items.slice(0, 2).map((it) => it.detail);
  assert.deepEqual(details.sort(), ["A pack of 1 stage.", "A pack of 2 stages."]);
  await choose(player, "Winter", "Winter");
  assert.equal(
    folder.list("home/packs").filter((it) => folder.list(`home/packs/${it}`).length).length,
    3,
  );
});

Deno.test("a deleted stage goes back to its place, by Undo or from Recently deleted", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  await player.open("a.json", JSON.stringify(PACK));
  await choose(player, "Edit", "1 A", "Delete", "Undo");
  assert.deepEqual(labels(player).slice(0, 2), ["1 A", "2 B"]);
  await choose(player, "1 A", "Delete");
  assert.equal(labels(player)[0], "1 B");
  await player.go("/menu/castle/games/deleted");
  await player.choose("A");
  await player.go("/menu/battle-city/packs/winter/edit");
  assert.deepEqual(labels(player).slice(0, 2), ["1 A", "2 B"]);
});

Deno.test("several files become one pack, in the order of their names, with what went wrong", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  const texts = { "10": asQuarters(), "2.json": asTokens({ name: "Two" }), "notes.txt": "hello" };
  const files = Object.entries(texts).map(([name, text]) => ({
    name,
    text: Promise.resolve(text),
  }));
  await player.send({ type: "files", files });
  assert.equal(player.view.menu.title, "2 stages imported");
  assert.match(
    player.view.menu.lines.join("\n"),
    /^Not imported: notes\.txt: this is not a stage.*\nPartly filled tiles.*\(2 stages\)/,
  );
  await choose(player, "OK", "Edit");
  assert.deepEqual(labels(player).slice(0, 2), ["1 Two", "2 Stage 10"]);
});

Deno.test("a pack is made from nothing: stages added, copied, moved, deleted, tested and exported", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  await player.go("/menu/battle-city/packs");
  await type(player, "A new pack", "Зима");
  for (const name of ["One", "Two"]) {
    await choose(player, "Add a stage", "Settings");
    await type(player, "Name", name);
    await player.press("Escape q Escape");
  }
  await choose(player, "1 One", "Copy");
  await player.choose("Place", 1);
  await choose(player, "Back", "1 One", "Delete", "1 Two", "Test play");
  assert.deepEqual([player.stat("Name"), player.stat("Stage")], ["Two", "1"]);
  await player.press("t Escape");
  await type(player, "Ending", "Bye");

  // Work that is only drawn is not lost to a reload.
  await choose(player, "2 One", "Draw");
  await player.press("4 Space");
  await player.send({ type: "hide" });
  const reloaded = startApp(folder);
  await reloaded.go(encodeURI(player.route), true);
  assert.equal(reloaded.stat("Saved"), "One 2");
  await choose(reloaded, "Leave", "Back", "Export");

  const stages = diskStages(reloaded.view.menu.lines[0]);
  const read = await Promise.all(
    (await stages.list(false)).map((it) => stages.read(it).then(JSON.parse)),
  );
  assert.deepEqual(read.map((it) => [it.level, it.stage_name, it.map[8][12]]), [[1, "Two", 0], [
    2,
    "One 2",
    4,
  ]]);
  assert.deepEqual([stages.pack.title, stages.pack.ending, [stages.pack.id]], [
    "Зима",
    "Bye",
    folder.list("home/packs"),
  ]);
});

Deno.test("with --levels, the menus name the pack, its order holds, and skipped stages are told of", async () => {
  using folder = tempFolder({
    "levels/pack.json": { title: "Winter", author: "Ada", stages: ["boss.json", "level01.json"] },
    "levels/boss.json": easyStage({ stage_name: "Boss" }),
    "levels/level01.json": easyStage(),
    "levels/level02.json": easyStage(),
  });
  const player = startApp(folder);
  await player.go("/menu/battle-city");
  assert.deepEqual(player.view.menu.lines, ["Winter, by Ada."]);
  assert.match(player.view.notices.join(), /level02\.json:1:1: warning: this is not played/);
  await player.choose("New game");
  assert.equal(player.stat("Name"), "Boss");
});

Deno.test("a link opens on the stage, to play or to copy, and leaves the player's own draft alone", async () => {
  using folder = tempFolder();
  const player = startApp(folder, { ports: browserPorts(folder) });
  await player.go("/edit");
  await player.press("Space");
  const drafts = folder.list("home/drafts");
  const link = await makeLink(easyStage({ stage_name: "Gift" }));
  await player.go(link);
  assert.deepEqual([player.view.menu.title, labels(player)], ["Gift", [
    "Play",
    "Edit a copy",
    "Back",
  ]]);
  assert.equal(player.view.preview.map.length, 5);
  await player.press("Space");
  await fireUntil(player, "Victory");
  assert.deepEqual([folder.list("home/drafts"), storedGames(folder, "battle-city").length], [
    drafts,
    1,
  ]);

  await player.go(link);
  await choose(player, "Edit a copy", "Open");
  assert.deepEqual(labels(player).slice(0, 2).sort(), ["Gift", "My stage"]);
});

Deno.test("a stage's preview shows where the player starts, in a pack and from a link", async () => {
  using folder = tempFolder();
  const player = startApp(folder, { ports: browserPorts(folder) });
  const text = JSON.stringify({
    stage_name: "A",
    map: ["00002", "00000", "00000", "01000", "00000"],
  });
  const tanks = () => player.view.preview.tanks.map(({ x, y }) => [x, y]);
  await player.go(await makeLink(text));
  assert.deepEqual(tanks(), [[1, 3]]);
  await player.open("winter.json", JSON.stringify({ ...PACK, stages: [JSON.parse(text)] }));
  await choose(player, "Edit", "1 A");
  assert.deepEqual(tanks(), [[1, 3]]);
});

Deno.test("a pack's editor names a broken stage, and its fault in the editor's words", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  await player.open("a.json", JSON.stringify(PACK));
  await choose(player, "Edit", "2 B", "Draw");
  await player.click(0, 1);
  await choose(player, "Leave", "Back", "Export");
  assert.match(player.view.menu.lines[0], /^B can't be played yet\. Place a Start/);
});

Deno.test("the longest title that can be typed, all in emoji, leaves a pack that opens", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  await player.open("a.json", JSON.stringify(PACK));
  await choose(player, "Edit", "Title");
  for (let i = 0; i < 50; i++) await player.key("🏰", "typed");
  await player.choose("OK");
  assert.equal(player.view.menu.title, `Editing ${"🏰".repeat(40)}`);
});

Deno.test("a pack with a broken stage warns before play, and leads to the editor", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  await player.open("a.json", JSON.stringify(PACK));
  await choose(player, "Edit", "2 B", "Draw");
  await player.click(0, 1);
  await choose(player, "Leave", "Back", "Back", "New game");
  assert.equal(player.view.menu.title, "Stage 2 can't be played yet");
  await player.choose("Edit it");
  assert.match(player.view.play.message, /Place a Start/);

  await choose(player, "Leave", "Back", "Back", "New game", "Play without it");
  await fireUntil(player, "Stage 2 has errors");
  await player.choose("Edit the pack");
  assert.deepEqual([player.view.menu.title, player.view.menu.items[1].value], [
    "Editing Winter",
    "has errors",
  ]);
});

Deno.test("a broken stage in a folder is told of as the game starts", async () => {
  const broken = easyStage().replace("[1,", "[0,");
  using folder = tempFolder({ "levels/level01.json": easyStage(), "levels/level02.json": broken });
  const player = startApp(folder);
  await player.go("/battle-city");
  await player.until("Stage 2 can't be played yet", 1);
});

Deno.test("one stage file joins Packs, or the pack being edited, and a pack's stage has a link", async () => {
  using folder = tempFolder();
  const player = startApp(folder, { ports: browserPorts(folder) });
  await player.go("/menu/battle-city/packs");
  await player.open("moat.json", easyStage({ stage_name: "Moat" }));
  assert.deepEqual([player.view.menu.title, player.view.menu.lines], ["Moat", ["1 stage."]]);
  await player.choose("Edit");
  await player.open("7", asQuarters());
  await player.choose("OK");
  assert.deepEqual(labels(player).slice(0, 2), ["1 Moat", "2 Stage 7"]);
  await player.choose("1 Moat");
  assert.ok(labels(player).includes("Link"));
  await choose(player, "Back", "Back", "Back");
  await player.open("game.js", "const stages = [];");
  assert.match(player.view.menu.lines[0], /not a stage in any format.*\.lvl/);
});

Deno.test("a stage with no name takes its file's, and one that isn't UTF-8 is told so", async () => {
  using folder = tempFolder();
  const player = startApp(folder, { ports: browserPorts(folder) });
  await player.go("/menu/battle-city/packs");
  for (const name of ["1.lvl", "7"]) {
    await player.send({ type: "file", name, text: Promise.reject(new Error(NOT_UTF8)) });
    assert.match(player.view.menu.lines[0], /save it with the UTF-8 encoding/);
    await player.choose("OK");
  }
  await player.open("Moat.json", JSON.stringify({ map: JSON.parse(easyStage()).map }));
  assert.equal(player.view.menu.title, "Moat");
});

Deno.test("a draft joins a pack from the editor or from the pack, and so does a generated stage", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  await player.go("/edit");
  await choose(player, "Open", "A generated stage");
  const [{ label: name, picture }] = player.view.menu.items;
  await choose(player, name, "To a pack");
  await type(player, "A new pack", "Mine");
  assert.deepEqual([player.view.menu.title, player.view.menu.picture], [name, picture]);
  await choose(player, "Back", "Add from", "My stage", "Back", "Add from", "A generated stage");
  await player.press("Enter");
  await choose(player, "Leave", "Back");
  const rows = labels(player).filter((it) => /^\d/.test(it));
  assert.deepEqual([rows.length, ...rows.slice(0, 2)], [3, `1 ${name}`, "2 My stage"]);
});

Deno.test("a copy gets the next free number, and its name still fits", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  await player.open("a.json", JSON.stringify({ stages: stagesNamed("Stage 1", "Kaleidoscope") }));
  await choose(player, "Edit", "2 Kal", "Copy", "Back", "1 Stage", "Copy", "Copy", "Back");
  assert.deepEqual(labels(player).slice(0, 5), [
    "1 Stage 1",
    "2 Stage 2",
    "3 Stage 3",
    "4 Kaleidoscope",
    "5 Kaleidosco 2",
  ]);
});

Deno.test("a pack's list shows how hard each stage is", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  const hopeless = { map: ["14444", "44444", "38824", "44444", "44444"] };
  await player.open("a.json", JSON.stringify({ stages: [PACK.stages[0], hopeless] }));
  await choose(player, "Edit", "How hard?");
  await player.until(() => !player.text.includes("Stop rating"));
  const [first, second] = player.view.menu.items;
  assert.deepEqual([first.value, second.value], ["█░░░░░░░░░", "██████████"]);
  assert.match(first.detail, /^About as hard as stage/);
});

Deno.test("looking away saves a pack's stage without a word", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  await player.open("a.json", JSON.stringify(PACK));
  await choose(player, "Edit", "1 A", "Draw");
  await player.press("Space");
  await player.send({ type: "blur" });
  assert.deepEqual([player.stat("Saved"), player.view.notices], ["A", []]);
});
