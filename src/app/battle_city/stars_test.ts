import assert from "node:assert/strict";
import { fireUntil, startApp } from "../../../testing/app.ts";
import { tempFolder } from "../../../testing/folder.ts";
import { easyStage } from "../../../testing/samples.ts";
import { newTimeline, playTurn } from "../../core/timeline.ts";
import { newGame, rules } from "../../games/battle_city/mod.ts";
import { stageOf } from "../../games/battle_city/testing.ts";
import { drawStars, starsEarned } from "./stars.ts";

/** Plays the stage, with `meanwhile` before the first shot, and gives the card's line of stars. */
async function win(folder, meanwhile = () => {}) {
  const player = startApp(folder);
  await player.go("/battle-city");
  await meanwhile(player);
  await fireUntil(player, "Victory");
  await player.until("★");
  return player.view.play.card.lines.at(-1);
}

async function pickerStars(folder) {
  const player = startApp(folder);
  await player.go("/");
  await player.choose("Battle City");
  await player.choose("Stages");
  await player.until(() => player.view.menu.items[0].value);
  return player.view.menu.items[0].value;
}

Deno.test("a win shows its stars, and the picker shows the best of every win", async () => {
  using folder = tempFolder({ "levels/level01.json": easyStage({ par: 1 }) });
  assert.equal(await pickerStars(folder), "☆☆☆");
  assert.equal(await win(folder), "★★☆ Now win under 0:00.");
  assert.equal(await pickerStars(folder), "★★☆");

  folder.write("levels/level01.json", easyStage({ par: 3600 }));
  const rewind = async (player) => {
    await player.wait(500);
    await player.press("Backspace");
  };
  assert.equal(await win(folder, rewind), "★☆☆ One star at most: assisted.");
  assert.equal(await pickerStars(folder), "★★☆");
  assert.equal(await win(folder), "★★★ No life lost, and under 1:00.");
  assert.equal(await pickerStars(folder), "★★★");
});

Deno.test("a file of stars that can't be read is moved aside, not lost", async () => {
  using folder = tempFolder({ "levels/level01.json": easyStage() });
  await win(folder);
  const [name] = folder.list("home/stars");
  folder.write(`home/stars/${name}`, "{");
  assert.equal(await pickerStars(folder), "☆☆☆");
  await win(folder);
  assert.deepEqual([await pickerStars(folder), folder.list("home/stars").length], ["★★★", 2]);
});

Deno.test("only a life lost in this stage costs the star, and so does not knowing", () => {
  const stage = stageOf("P.S", { enemy_count: 1, par: 9999 });
  const starsAfter = (timeline) => {
    while (timeline.state.outcome === "unfinished") playTurn(timeline, "Fs");
    return drawStars(starsEarned(timeline, []));
  };
  const timeline = newTimeline(rules, newGame(stage));
  playTurn(timeline, "-");
  const midStage = newTimeline(rules, rules.copy(timeline.state));
  playTurn(timeline, { command: "destroy" });
  assert.equal(starsAfter(timeline), "★☆★");
  playTurn(timeline, { command: "stage", number: 2, stage });
  assert.equal(starsAfter(timeline), "★★★");
  assert.equal(starsAfter(midStage), "★☆★");
});

Deno.test("the picker opens on the furthest stage reached", async () => {
  using folder = tempFolder({ "home/progress/battle-city.json": { format: 1, stage: 9 } });
  const player = startApp(folder);
  await player.go("/menu/battle-city/stages");
  await player.press("Enter");
  assert.equal(player.stat("Stage"), "9");
});
