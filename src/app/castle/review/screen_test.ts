import assert from "node:assert/strict";
import { startApp } from "../../../../testing/app.ts";
import { tempFolder } from "../../../../testing/folder.ts";
import { typeMove } from "../testing.ts";

const GAME = "/castle?moves=c8-c9,c12-c11,c9-c11&resigned=white";

async function reviewing(folder, ports) {
  const player = startApp(folder, { ports });
  await player.go(GAME);
  await player.choose("Review");
  return player;
}

Deno.test("a review marks the mistake, draws the better move, and lets it be tried", async () => {
  using folder = tempFolder();
  const player = await reviewing(folder);
  await player.until("1 mistake in this game.");
  assert.match(player.view.play.moves[1].label, /^c12-c11\?/);
  await player.send({ type: "seek", fraction: 0.7 });
  const { message, scene, timeBar } = player.view.play;
  const [, better] = message.match(/^White played c12-c11, .* loses a stone\. Better was (.*)\.$/);
  assert.ok(scene.arrow && timeBar.graph.chances[2] > timeBar.graph.chances[1]);

  await player.choose("Try it");
  const reloaded = startApp(folder);
  await reloaded.go(player.route, true);
  await reloaded.until(`Try ${better}`);
  await typeMove(reloaded, better);
  assert.match(reloaded.view.play.message, /^Black played .* White to move/);
  await reloaded.press("Escape Escape");
  assert.equal(reloaded.view.play.message, message);
});

Deno.test("Your games opens a review, at an address of its own", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  await player.go(GAME);
  await player.press("Escape");
  for (const label of ["Your games", "2 moves", "Review"]) await player.choose(label);
  const reloaded = startApp(folder);
  await reloaded.go(player.route, true);
  await reloaded.until("1 mistake in this game.");
});

Deno.test("a review shows its progress, and stopping it ends the thread", async () => {
  using folder = tempFolder();
  const thinker = { asked: 0, ended: 0, end: () => thinker.ended++ };
  thinker.ask = () => new Promise(() => thinker.asked++);
  const player = await reviewing(folder, { startThinker: () => thinker });
  assert.equal(player.view.play.timeBar.label, "Thinking: 0%");
  await player.choose("Stop");
  assert.deepEqual([thinker.asked, thinker.ended], [1, 1]);
  await player.choose("Go on");
  await player.press("Escape");
  assert.deepEqual([thinker.asked, thinker.ended], [2, 2]);
});
