import assert from "node:assert/strict";
import { MARCH } from "../../../assets/tunes.ts";
import { fireUntil, startApp } from "../../../testing/app.ts";
import { tempFolder } from "../../../testing/folder.ts";
import { easyStage, fatalStage } from "../../../testing/samples.ts";
import { diskStages } from "../../disk/stage_folder.ts";

const CHEAT =
  "ArrowUp ArrowUp ArrowDown ArrowDown ArrowLeft ArrowRight ArrowLeft ArrowRight b A Enter";

async function playing(folder, route = "/battle-city", options) {
  const player = startApp(folder, options);
  await player.go(route);
  return player;
}

Deno.test("stages play in the order of their names' numbers, past a broken one, to victory", async () => {
  using folder = tempFolder({
    "levels/level10.json": easyStage({ stage_name: "Ten" }),
    "levels/level2.JSON": easyStage({ stage_name: "Two" }),
    "levels/level03.json": easyStage().replace('"enemy_count": 1', '"enemy_count": 0'),
    "levels/level01.json~": "a backup",
  });
  const player = await playing(folder);
  assert.deepEqual([player.stat("Name"), player.tune], ["Two", MARCH]);
  await fireUntil(player, "Stage 1 cleared");
  assert.match(
    player.view.notices.at(-1),
    /level03\.json:4:18: enemy_count must be .*; that stage is skipped/,
  );
  await player.press("Enter");
  assert.equal(player.stat("Name"), "Ten");
  await fireUntil(player, "Victory!");
  assert.deepEqual(player.heard.filter((it) => it === "win").length, 2);
});

Deno.test("a stage with a warning plays, and shows the warning as check words it", async () => {
  using folder = tempFolder({ "levels/level01.json": easyStage({ tutorial: 42 }) });
  const player = await playing(folder);
  assert.match(player.view.notices[0], /level01\.json:6:15: warning: there is no tutorial 42/);
  assert.deepEqual(player.view.play.notes, []);
});

Deno.test("a save goes on with the next higher file number, whatever its level key shows", async () => {
  const stages = ["A", "B", "C"].map((
    stage_name,
    i,
  ) => [`levels/level0${i + 4}.json`, easyStage({ stage_name })]);
  using folder = tempFolder(Object.fromEntries(stages));
  const player = await playing(folder, "/battle-city?stage=5");
  await player.press("p s l");
  await fireUntil(player, "Next stage");
  await player.press("Enter");
  assert.equal(player.stat("Name"), "C");
});

Deno.test("when every later stage is broken, the player is told, and can try again", async () => {
  using folder = tempFolder({
    "levels/level01.json": easyStage(),
    "levels/level02.json": "<html>",
  });
  const player = await playing(folder);
  await fireUntil(player, "this is a web page");
  folder.write("levels/level02.json", easyStage({ level: 2 }));
  await player.choose("Try again");
  await player.choose("Next stage");
  assert.equal(player.stat("Stage"), "2");
});

Deno.test("a hit is explained, and R or the button respawns", async () => {
  using folder = tempFolder({ "levels/level01.json": easyStage() });
  const player = await playing(folder);
  await player.until("Respawn");
  assert.match(player.view.play.message, /^Your tank was hit by (a regular|an armoured) tank\.$/);
  await player.choose("Respawn");
  await player.until(() => player.view.play.scene.tanks.at(-1).aura === "shield", 1);
  assert.equal(player.stat("Lives"), "1");
});

Deno.test("the cheat matches the latest presses, within five seconds, and no repeats", async () => {
  using folder = tempFolder({ "levels/level01.json": fatalStage() });
  const player = await playing(folder);
  await player.press(`ArrowUp ArrowDown ArrowUp ${CHEAT}`);
  assert.equal(player.stat("Lives"), "3");
  await player.press(CHEAT.replace(" Enter", ""));
  await player.wait(4200);
  await player.press("Enter");
  for (let i = 0; i < 9; i++) await player.key("Enter", "typed", { code: "NumpadEnter" });
  assert.equal(player.stat("Lives"), "3");
});

Deno.test("Delete five times is debug mode, with its stages, keys and log, and no autosave", async () => {
  using folder = tempFolder();
  const player = await playing(folder);
  const regular = player.stat("Name");
  await player.press("Delete Delete Delete Delete Delete");
  const debug = player.stat("Name");
  assert.notEqual(debug, regular);
  assert.equal(player.stat("Lives"), "99");
  await player.press("t F1");
  assert.ok(player.logged.some((line) => /^[^ ]{5,}$/.test(line) && line.includes(">")));
  assert.match(player.view.play.log.join(), /player-destroyed .*by=debug/);
  assert.equal(player.stat("Lives"), "98");
  await player.press("=");
  assert.equal(player.stat("Stage"), "2");
  await player.press("- ArrowUp");
  assert.equal(player.stat("Name"), debug);
  await player.press("i ArrowUp");
  assert.deepEqual([player.stat("Name"), player.stat("Lives")], [regular, "99"]);
  player.app.close();
  assert.deepEqual(folder.list(), []);
});

Deno.test("saving the stage restarts it within a second, and a mistake keeps the last good one", async () => {
  using folder = tempFolder({ "levels/level01.json": fatalStage() });
  const player = await playing(folder);
  await player.wait(2000);
  folder.write(
    "levels/level01.json",
    fatalStage({ stage_name: "Oops" }).replace("[1,0,3,0,0]", "[1,0,3]"),
  );
  await player.until("row 1 has 3 cells, the others have 5", 1);
  assert.deepEqual([player.stat("Name"), player.stat("Time")], ["Test", "0:02"]);
  await player.press("p");
  folder.write("levels/new", fatalStage({ stage_name: "Mended" }));
  Deno.renameSync(folder.at("levels/new"), folder.at("levels/level01.json"));
  await player.until("Mended", 1);
  assert.deepEqual([player.stat("Time"), player.view.play.message], ["0:00", undefined]);
});

Deno.test("in co-op each player has their own keys, and cruises where no release will come", async () => {
  using folder = tempFolder();
  const player = await playing(folder, "/battle-city/coop");
  const tanks = () => player.view.play.scene.tanks.filter((it) => it.kind.startsWith("player"));
  const [one, two] = tanks();
  await player.press("w");
  assert.deepEqual(tanks().map((it) => it.y), [one.y - 1, two.y]);
  await player.key("ArrowUp", "typed");
  await player.wait(300);
  assert.ok(tanks()[1].y < two.y - 1);
  assert.equal(player.stat("Player 2"), "0");
});

Deno.test("the picker offers the stages reached, with thumbnails", async () => {
  const stages = [1, 2, 3].map((level) => [`levels/level0${level}.json`, easyStage({ level })]);
  using folder = tempFolder(Object.fromEntries(stages));
  const ports = { stages: { ...diskStages(folder.at("levels")), pack: { id: "campaign" } } };
  const player = await playing(folder, "/battle-city", { ports });
  await fireUntil(player, "Next stage");
  await player.press("p q");
  await player.choose("Stages");
  const tiles = player.view.menu.items.filter((it) => it.picture);
  assert.deepEqual(tiles.map((it) => [it.label, it.picture.length]), [["1 Test", 5], [
    "2 Test",
    5,
  ]]);
  await player.press("ArrowLeft Enter");
  assert.equal(player.stat("Stage"), "1");
});

Deno.test("losing focus lets go of every key, and hiding pauses", async () => {
  using folder = tempFolder();
  const player = await playing(folder);
  const row = () => player.view.play.scene.tanks.at(-1).y;
  await player.key("ArrowUp", "down");
  await player.wait(50);
  await player.send({ type: "blur" });
  const before = row();
  await player.wait(500);
  assert.equal(row(), before);
  await player.send({ type: "hide" });
  assert.deepEqual([player.view.menu.title, player.tune], ["Paused", undefined]);
});

Deno.test("debug mode asks before it drops play, and stays out of the other games", async () => {
  using folder = tempFolder();
  const player = await playing(folder);
  await player.press("Delete Delete Delete Delete Delete ArrowUp p q");
  assert.equal(player.view.menu.title, "Leave?");
  await player.go("/invaders");
  assert.equal(player.view.play.log, undefined);
});

Deno.test("Enter retries the lost stage, and a restart after that still begins at the first", async () => {
  using folder = tempFolder({
    "levels/level01.json": easyStage(),
    "levels/level02.json": fatalStage({ level: 2 }),
  });
  const player = await playing(folder);
  await fireUntil(player, "Next stage");
  await player.press("Enter");
  await fireUntil(player, "Game over");
  await player.press("Enter");
  assert.equal(player.stat("Stage"), "2");
  await player.press("? ctrl+n");
  assert.deepEqual([player.stat("Stage"), player.view.menu], ["1", undefined]);
});

Deno.test("an edit made during the tally is played, and one that changes nothing is not", async () => {
  using folder = tempFolder({
    "levels/level01.json": easyStage(),
    "levels/level02.json": fatalStage(),
  });
  const player = await playing(folder);
  await fireUntil(player, "Next stage");
  const edited = fatalStage({ stage_name: "Edited" });
  folder.write("levels/level02.json", edited);
  await player.press("Enter");
  await player.until("Edited", 1);
  Deno.removeSync(folder.at("levels/level02.json"));
  await player.until("no such file", 1);
  await player.wait(1000);
  folder.write("levels/level02.json", `// back\n${edited}`);
  await player.until(() => !player.view.play.message, 1);
  assert.notEqual(player.stat("Time"), "0:00");
});

Deno.test("a file whose number is taken follows the rest, and moves none of them", async () => {
  const names = ["level01", "level1", "level02"];
  using folder = tempFolder(
    Object.fromEntries(names.map((it) => [`levels/${it}.json`, easyStage({ stage_name: it })])),
  );
  assert.equal((await playing(folder, "/battle-city?stage=2")).stat("Name"), "level02");
  assert.equal((await playing(folder, "/battle-city?stage=3")).stat("Name"), "level1");
});

Deno.test("the Respawn button works in a game that has just been loaded", async () => {
  using folder = tempFolder({ "levels/level01.json": easyStage() });
  const player = await playing(folder);
  await player.until("Respawn");
  await player.press("p s l");
  await player.choose("Respawn");
  await player.until(() => player.view.play.offers.length === 0, 1);
});
