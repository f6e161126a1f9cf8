import assert from "node:assert/strict";
import { fireUntil, startApp } from "../../../testing/app.ts";
import { tempFolder } from "../../../testing/folder.ts";
import { easyStage, fatalStage } from "../../../testing/samples.ts";

/** Invaders, some seconds in. Debug mode's overlay tells the tick. */
async function invading(folder, seconds) {
  const player = startApp(folder, { flags: { debug: true } });
  await player.go("/invaders/arcade");
  await player.until(() => player.view.play.message !== "Ready");
  await player.wait(1000 * seconds);
  const tick = () => Number(player.view.play.log[0].match(/tick (\d+)/)[1]);
  return { player, tick };
}

async function holdRewind(player, ms) {
  await player.key("Backspace", "down");
  await player.wait(ms);
  await player.key("Backspace", "up");
}

Deno.test("a held key runs the game back tick by tick, in silence, until the next move", async () => {
  using folder = tempFolder();
  const { player, tick } = await invading(folder, 3);
  const [from, sounds] = [tick(), player.heard.length];
  await player.key("Backspace", "down");
  for (let back = 1; back <= 30; back++) {
    await player.wait(1);
    assert.equal(tick(), from - back);
  }
  assert.match(player.view.play.message, /Rewinding/);
  await player.key("Backspace", "up");
  player.rest();
  assert.deepEqual([tick(), player.heard.length], [from - 30, sounds]);
  await player.press("ArrowLeft");
  assert.ok(tick() > from - 30);
});

Deno.test("with no releases, a held key rewinds through the wait for repeats, and then stops", async () => {
  for (const interval of [30, 50]) {
    using folder = tempFolder();
    const { player, tick } = await invading(folder, 6);
    await player.key("Backspace", "typed");
    await player.wait(660);
    for (let i = 0; i < 10; i++) {
      assert.equal(player.view.play.rewind.on, true);
      await player.key("Backspace", "typed");
      await player.wait(interval);
    }
    await player.wait(200);
    assert.equal(player.view.play.rewind.on, false);
    assert.ok(tick() > 150 && tick() < 300, `${tick()}`);
  }
});

Deno.test("a pad rewinds too, and losing the focus lets go", async () => {
  using folder = tempFolder();
  const { player, tick } = await invading(folder, 3);
  const from = tick();
  await player.send({ type: "pad", player: 0, button: "rewind", phase: "down" });
  await player.wait(200);
  await player.send({ type: "blur" });
  const stopped = tick();
  await player.wait(500);
  assert.ok(stopped < from);
  assert.equal(tick(), stopped);
});

Deno.test("it stops at the start of the stage", async () => {
  using folder = tempFolder({
    "levels/level01.json": easyStage(),
    "levels/level02.json": fatalStage({ level: 2 }),
  });
  const player = startApp(folder);
  await player.go("/battle-city");
  await fireUntil(player, "Next stage");
  await player.press("Enter");
  await player.wait(2000);
  await holdRewind(player, 5000);
  await holdRewind(player, 1000);
  assert.deepEqual([player.stat("Stage"), player.view.play.scene.count], ["2", "3"]);
});

Deno.test("after a rewind from Game over, the table shows the better end, with its own replay", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  await player.go("/invaders");
  await fireUntil(player, "You lost");
  const score = player.stat("Score");
  await holdRewind(player, 60_000);
  assert.deepEqual([player.stat("Lives"), player.stat("Score")], ["3", "0"]);
  await player.press("ArrowLeft");
  await fireUntil(player, "You lost");
  assert.ok(Number(player.stat("Score")) < Number(score));
  await player.press("q");
  await player.choose("High scores");
  const rows = player.view.menu.items.filter((it) => it.cells);
  assert.deepEqual(rows.map((it) => it.cells.slice(1, 3)), [["YOU", score]]);
  await player.choose(rows[0].label);
  await player.choose("Watch");
  await player.send({ type: "seek", fraction: 1 });
  assert.equal(player.stat("Score"), score);
  assert.ok(player.view.play.timeBar.label.startsWith(rows[0].cells[4]));
});
