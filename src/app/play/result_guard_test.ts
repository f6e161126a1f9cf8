import assert from "node:assert/strict";
import { startApp } from "../../../testing/app.ts";
import { tempFolder } from "../../../testing/folder.ts";
import { fatalStage } from "../../../testing/samples.ts";

async function justLost(folder) {
  const player = startApp(folder);
  await player.go("/battle-city");
  await player.key(" ", "down");
  await player.until("Retry");
  await player.key(" ", "up");
  return player;
}

async function tapPad(player, button, touch) {
  for (const phase of ["down", "up"]) {
    await player.send({ type: "pad", player: 0, button, phase, touch });
  }
  await player.wait(200);
}

const isShown = (player) => player.view.play.offers.length > 0;

Deno.test("a result ignores play keys for a second and a half", async () => {
  using folder = tempFolder({ "levels/level01.json": fatalStage() });
  const player = await justLost(folder);
  await player.wait(1200);
  await player.press("r");
  assert.deepEqual(player.view.play.card.lines, ["Your own bullet hit the base."]);
  await player.wait(600);
  await player.press("r");
  assert.deepEqual([isShown(player), player.stat("Time")], [false, "0:00"]);
});

Deno.test("it goes on ignoring them until the player has let go", async () => {
  using folder = tempFolder({ "levels/level01.json": fatalStage() });
  const player = await justLost(folder);
  for (let i = 0; i < 20; i++) await tapPad(player, "fire");
  assert.equal(isShown(player), true);
  await player.wait(600);
  await tapPad(player, "fire");
  assert.equal(isShown(player), false);
});

Deno.test("Fire on a touch screen never restarts", async () => {
  using folder = tempFolder({ "levels/level01.json": fatalStage() });
  const player = await justLost(folder);
  await player.wait(5000);
  await tapPad(player, "fire", true);
  assert.deepEqual([isShown(player), player.view.play.card.title], [true, "Game over"]);
});

Deno.test("taps that go on after a loss choose nothing, until the player has let go", async () => {
  using folder = tempFolder({ "levels/level01.json": fatalStage() });
  const player = await justLost(folder);
  for (let tap = 0; tap < 8; tap++) {
    await player.choose("Leave");
    await player.wait(300);
    assert.ok(isShown(player));
  }
  await player.wait(600);
  await player.choose("Leave");
  assert.equal(player.view.play, undefined);
});

Deno.test("a thumb or a key that rests keeps neither a tap nor R from restarting", async () => {
  const resting = [
    { type: "pad", player: 0, button: "left", phase: "repeat", touch: true },
    { type: "key", key: { code: "Space", name: " " }, phase: "repeat" },
  ];
  for (const event of resting) {
    for (const restart of [(it) => it.choose("Re"), (it) => it.press("r")]) {
      using folder = tempFolder({ "levels/level01.json": fatalStage() });
      const player = await justLost(folder);
      for (let i = 0; i < 20; i++) {
        await player.wait(100);
        await player.send(event);
      }
      await restart(player);
      assert.equal(isShown(player), false);
    }
  }
});
