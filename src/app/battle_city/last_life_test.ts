import assert from "node:assert/strict";
import { startApp } from "../../../testing/app.ts";
import { tempFolder } from "../../../testing/folder.ts";
import { stageText } from "../../../testing/samples.ts";

/** Enemies come down a corridor at player one. Player two is walled in. */
const STAGE = stageText(["44444", "10002", "44444", "14444", "44444"], { enemy_count: 20 });

async function loseBothLives(folder, route) {
  const player = startApp(folder);
  await player.go(route);
  await player.until("Respawn");
  assert.doesNotMatch(player.view.play.message, /last life/);
  await player.choose("Respawn");
  await player.until("That was the last life.");
  return player;
}

Deno.test("a game that is lost with the last life says so", async () => {
  using folder = tempFolder({ "levels/level01.json": STAGE });
  const player = await loseBothLives(folder, "/battle-city");
  assert.match(player.view.play.card.lines[0], /^Your tank was hit by .*\. That was the last life/);
});

Deno.test("in co-op, a player's last life is told of, and stays told", async () => {
  using folder = tempFolder({ "levels/level01.json": STAGE });
  const player = await loseBothLives(folder, "/battle-city/coop");
  assert.match(player.view.play.message, /^Player 1 was hit by .*\. That was the last life/);
  await player.wait(10_000);
  assert.equal(player.view.play.message, "Player 1 has no lives left.");
});

Deno.test("a reload still says why a tank is down, and why the game is over", async () => {
  using folder = tempFolder({ "levels/level01.json": STAGE });
  const player = startApp(folder);
  await player.go("/battle-city");
  await player.press("w");
  await player.until("Respawn");
  const { route } = player;
  player.app.close();
  const second = startApp(folder);
  await second.go(route, true);
  await second.press("w");
  assert.equal(second.view.play.message, "Your tank was hit by a regular tank.");
  await second.choose("Respawn");
  await second.until("Game over");
  const third = startApp(folder);
  await third.go(route, true);
  assert.deepEqual(third.view.play.card.lines, [
    "Your tank was hit by a regular tank. That was the last life.",
  ]);
});

Deno.test("a player who has won a life back is not told that it was the last", async () => {
  using folder = tempFolder({ "levels/level01.json": STAGE });
  const player = await loseBothLives(folder, "/battle-city/coop");
  await player.press(
    "ArrowUp ArrowUp ArrowDown ArrowDown ArrowLeft ArrowRight ArrowLeft ArrowRight b a Enter",
  );
  assert.match(player.view.play.message, /^Player 1 was hit by [\w ]+ tank\.$/);
});

Deno.test("a fresh press of Fire brings a tank back, and a held one doesn't", async () => {
  using folder = tempFolder({ "levels/level01.json": STAGE });
  const player = startApp(folder);
  await player.go("/battle-city");
  await player.press("w");
  await player.key(" ", "down");
  await player.until("Respawn");
  await player.wait(1000);
  await player.key(" ", "repeat");
  await player.wait(100);
  assert.match(player.text, /Respawn/);
  await player.key(" ", "up");
  await player.press("Space");
  assert.doesNotMatch(player.text, /Respawn/);
});
