import assert from "node:assert/strict";
import { startApp } from "../../../testing/app.ts";
import { tricade } from "../../../testing/command.ts";
import { tempFolder } from "../../../testing/folder.ts";

Deno.test("a friend's seed gives the stages that generate writes, and a result in Endless's own table", async () => {
  using folder = tempFolder();
  await tricade(folder.path, "generate --seed 123456 --count 1 --out run");
  const player = startApp(folder);
  await player.go("/menu/battle-city/endless/seed");
  await player.send({ type: "text", text: "many" });
  await player.press("Enter");
  assert.match(player.text, /A seed is a whole number/);
  await player.send({ type: "text", text: " Seed 123,456" });
  await player.press("Enter Enter");
  assert.equal(player.route, "/battle-city/solo?pack=endless-1-123456");
  const name = folder.json("run/level01.json").stage_name;
  assert.deepEqual([player.stat("Seed"), player.stat("Name")], ["123456", name]);

  await player.key(" ", "down");
  for (let i = 0; !player.text.includes("New seed"); i++) {
    assert.ok(i < 600, player.text);
    await player.press(["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"][i >> 2 & 3] + " r");
    await player.wait(600);
  }
  await player.key(" ", "up");
  await player.wait(1600);
  const score = player.stat("Score");
  await player.choose("New seed");
  assert.notEqual(player.stat("Seed"), "123456");

  await player.go("/menu/battle-city/endless/scores-solo");
  assert.equal(player.view.menu.title, "Endless: high scores");
  await player.choose("1 ");
  const table = Object.fromEntries(player.view.menu.table);
  assert.deepEqual([table.Score, table.Seed], [score, "123456"]);
  await player.go("/menu/battle-city/scores-solo");
  assert.match(player.text, /No games yet/);
});

Deno.test("a run keeps its seed in a save, and one from a later generator says so", async () => {
  using folder = tempFolder();
  await tricade(folder.path, "autoplay --endless --seed 5 --ticks 3000 --save run.json");
  const player = startApp(folder);
  await player.open("run.json", folder.read("run.json"));
  assert.deepEqual([player.stat("Seed"), player.stat("Stage")], [
    "5",
    `${folder.json("run.json").number}`,
  ]);
  assert.ok(folder.json("run.json").number > 1);
  await player.go("/battle-city?pack=endless-2-5");
  assert.match(player.text, /from a newer Tricade; update/);
});
