import assert from "node:assert/strict";
import { fireUntil, startApp } from "../../../testing/app.ts";
import { tempFolder } from "../../../testing/folder.ts";
import { easyStage, fatalStage } from "../../../testing/samples.ts";

const easy = (level) => easyStage({ level, waves: [{ kinds: ["regular"], count: 1 }] });
const PACK = {
  "levels/level01.json": easy(1),
  "levels/level02.json": easy(2),
  "levels/level03.json": easy(3),
};

const labelsOf = ({ view }) => (view.menu?.items ?? view.play.offers).map((it) => it.label);
const storedGames = (folder) =>
  [...Deno.readDirSync(folder.at("home/games/battle-city"))]
    .filter(({ name }) => !name.includes("replay"))
    .map(({ name }) => folder.json(`home/games/battle-city/${name}`));

Deno.test("Play again begins a new game at the stage just won, which can earn every star", async () => {
  using folder = tempFolder(PACK);
  const player = startApp(folder);
  await player.go("/battle-city");
  await fireUntil(player, "Stage 1 cleared");
  await player.press("Enter");
  await fireUntil(player, "Stage 2 cleared");
  assert.deepEqual(labelsOf(player), ["Next stage", "Play again", "Share"]);
  await player.press("r");
  await fireUntil(player, "Stage 2 cleared");
  assert.match(player.text, /★★★/);
  assert.deepEqual(storedGames(folder).map((it) => it.score).sort(), [100, 200]);
});

Deno.test("Pause has Restart stage above Save, and New game only where that differs", async () => {
  using folder = tempFolder(PACK);
  const player = startApp(folder);
  await player.go("/battle-city");
  await player.press("p");
  assert.deepEqual(labelsOf(player).slice(0, 4), ["Resume", "Restart stage", "Save", "Load"]);
  assert.ok(!labelsOf(player).includes("New game"));
  await player.press("p");
  await fireUntil(player, "Stage 1 cleared");
  await player.press("Enter p");
  assert.ok(labelsOf(player).includes("New game"));
  await player.press("r y");
  await fireUntil(player, "Stage 2 cleared");
  assert.deepEqual(player.view.play.card.scores[0].slice(0, 2), ["Score", "100"]);
});

Deno.test("a loss at the first stage offers one way to begin again", async () => {
  using folder = tempFolder({
    "levels/level05.json": fatalStage(),
  });
  const player = startApp(folder);
  await player.go("/battle-city");
  await fireUntil(player, "Game over");
  assert.equal(labelsOf(player).filter((it) => /^Re/.test(it)).length, 1);
});
