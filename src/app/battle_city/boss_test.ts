import assert from "node:assert/strict";
import { PALETTE } from "../../../assets/palette.ts";
import { BOSS_TUNE, MARCH } from "../../../assets/tunes.ts";
import { startApp } from "../../../testing/app.ts";
import { tempFolder } from "../../../testing/folder.ts";
import { CORRIDOR, stageText } from "../../../testing/samples.ts";
import { scene } from "../../games/battle_city/testing.ts";
import { drawListOf } from "./draw_list.ts";
import { groundOf } from "./grounds.ts";
import { battleCityPresenter } from "./presenter.ts";
import { stillScene } from "./scene.ts";

Deno.test("a boss comes with its name, its tune and a full bar, and is larger than its cell", async () => {
  using folder = tempFolder();
  const waves = [{ kinds: ["regular"] }, { kinds: ["warden"] }];
  folder.write(
    "levels/level01.json",
    stageText(CORRIDOR, { enemy_count: 2, waves, max_enemies: 1 }),
  );
  const player = startApp(folder);
  await player.go("/battle-city");
  assert.equal(player.tune, MARCH);
  const heightAtStart = drawListOf(player.view.play.scene).height;
  await player.key(" ", "down");
  await player.until(() => player.view.play.scene.bossName === "The warden");
  await player.key(" ", "up");
  await player.wait(1000);
  const shown = player.view.play.scene;
  assert.deepEqual([player.tune, shown.boss], [BOSS_TUNE, { name: "warden", left: 6, hits: 6 }]);
  assert.ok(player.heard.includes("bossComes"));
  assert.ok(drawListOf(shown).front.some((it) => it.facing && it.width === 24));
  const { front, height } = drawListOf(shown);
  const blocks = front.filter((it) => it.colour === PALETTE.R && it.height === 8);
  assert.deepEqual(blocks.map((it) => it.y >= 16 * shown.map.length), Array(6).fill(true));
  assert.equal(height, heightAtStart, "the field doesn't move when the boss comes");
});

Deno.test("the name of a boss that comes at once is clear of the countdown", () => {
  const map = Array(17).fill(Array(25).fill(0));
  const { front } = drawListOf(stillScene(map, { bossName: "The ram", count: "3" }));
  const [plate, , digit] = front;
  assert.ok(digit.y + digit.height <= plate.y);
});

Deno.test("points that are scored in a corner show whole", () => {
  const map = Array(17).fill(Array(25).fill(0));
  for (const [x, y] of [[0, 0], [24, 16]]) {
    const blasts = [{ x, y, kind: "points", text: "5000", age: 0.5, scale: 2 }];
    const [it] = drawListOf(stillScene(map, { blasts })).front;
    assert.ok(it.x >= 0 && it.y >= 0 && it.x + it.width <= 400 && it.y + it.height <= 272);
  }
});

Deno.test("a beaten boss's wreck bursts for over a second, and the result waits for it", () => {
  const state = { ...scene(">.."), tick: 500, enemies: [], outcome: "won" };
  const presenter = battleCityPresenter({ playSound() {}, reducedMotion: false });
  presenter.watch(state, [{ type: "enemy-destroyed", kind: "ram", x: 2, y: 0, points: 2000 }]);
  const frames = [];
  while (presenter.animate(state)) frames.push(presenter.show(state, 0));
  assert.ok(frames.slice(0, 60).every(({ scene, card }) => scene.wreck && !card));
  assert.deepEqual([frames.at(-1).scene.wreck, frames.at(-1).card.title], [
    undefined,
    "Stage 1 cleared",
  ]);
});

Deno.test("each third of the campaign has its own ground", () => {
  assert.deepEqual([1, 12, 13, 24, 25, 36, 37].map((level) => groundOf({ level })), [
    0,
    0,
    1,
    1,
    2,
    2,
    0,
  ]);
});

Deno.test("the end of a pack shows every stage of the run, and its totals", async () => {
  using folder = tempFolder();
  for (const level of [1, 2, 3]) {
    folder.write(`levels/level0${level}.json`, stageText(CORRIDOR, { level }));
  }
  const player = startApp(folder);
  await player.go("/battle-city");
  for (const end of ["Stage 1 cleared", "Stage 2 cleared", "Victory"]) {
    await player.key(" ", "down");
    await player.until(end);
    await player.key(" ", "up");
    if (end !== "Victory") await player.choose("Next stage");
  }
  const [fromFirst, fromHere] = player.view.play.offers;
  assert.deepEqual([fromFirst.label, fromHere.label], ["New game", "This stage again"]);
  const { table, illustration } = player.view.play.card;
  assert.deepEqual(table.map((row) => row.slice(0, 2)), [["Stages 1-3", "3 tanks"]]);
  assert.deepEqual([illustration[0].length, illustration.length], [3 * 7, 7]);
});
