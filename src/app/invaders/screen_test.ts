import assert from "node:assert/strict";
import { fireUntil, startApp } from "../../../testing/app.ts";
import { tempFolder } from "../../../testing/folder.ts";
import { browserPorts } from "../../../testing/store.ts";

Deno.test("the field follows the window, unless Options or a flag choose it", async () => {
  using folder = tempFolder();
  const fieldOf = async (options) => {
    const player = startApp(folder, options);
    await player.go("/invaders");
    return Object.values(player.view.play.scene.field).join("x");
  };
  const size = () => ({ width: 150, height: 60 });
  assert.equal(await fieldOf(), "60x30");
  assert.equal(await fieldOf({ ports: { size } }), "100x40");
  assert.equal(await fieldOf({ ports: { size, ...browserPorts(folder) } }), "60x30");
  folder.write("home/settings.json", '{"options": {"invaders": {"field": "72x32"}}}');
  assert.equal(await fieldOf({ ports: { size } }), "72x32");
  assert.equal(await fieldOf({ flags: { field: { width: 90, height: 40 } } }), "90x40");
});

Deno.test("a lost game has a red border and a bouncing banner, and R restarts", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  await player.go("/invaders");
  await player.until("You lost");
  const { border, banner } = player.view.play.scene;
  assert.deepEqual([border, banner.lines[0], banner.lines[2]], ["hit", "GAME OVER", "Score 0"]);
  assert.deepEqual([player.heard[0], player.heard.at(-1)], ["start", "loss"]);
  assert.deepEqual(player.view.play.scene.shots, []);
  await player.wait(1600);
  assert.notEqual(player.view.play.scene.banner.across, banner.across);
  await player.press("r");
  assert.deepEqual([player.view.play.scene.banner, player.stat("Lives")], [undefined, "3"]);
});

Deno.test("the status line tells the sound and, in arcade, the wave", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  await player.go("/invaders/arcade");
  await player.press("M");
  assert.deepEqual(player.view.play.stats.map((it) => it.slice(0, 2)), [
    ["Lives", "3"],
    ["Sound", "off"],
    ["Wave", "1"],
    [
      "Score",
      "0",
    ],
    ["Best", "0"],
  ]);
});

Deno.test("debug mode overlays the facts", async () => {
  using folder = tempFolder();
  const player = startApp(folder, { flags: { debug: true } });
  await player.go("/invaders");
  await player.press("Space");
  assert.match(
    player.view.play.log.join(" "),
    /window 80x24 +field 60x30 +tick \d+ key Space +ship \d+,\d+ +laser \d+,\d+ alien lasers .* direction right +status playing/,
  );
});

Deno.test("a stall is dropped, so that the game doesn't race afterwards", async () => {
  using folder = tempFolder();
  const player = startApp(folder, { flags: { debug: true } });
  await player.go("/invaders");
  await player.key(" ", "down");
  player.app.update(60_000);
  assert.match(player.view.play.log[0], /tick 1$/);
});

Deno.test("the clock holds for Ready at the start, and after each lost life whatever is pressed", async () => {
  using folder = tempFolder();
  const player = startApp(folder, { flags: { debug: true } });
  const tick = () => Number(player.view.play.log[0].match(/\d+$/));
  await player.go("/invaders");
  await player.wait(1500);
  assert.deepEqual([player.view.play.message, tick()], ["Ready", 0]);
  for (const lives of ["2", "1"]) {
    await player.until(() => player.stat("Lives") === lives);
    const [before, { x }] = [tick(), player.view.play.scene.ship];
    await player.press("ArrowLeft ArrowLeft Space");
    assert.deepEqual([player.view.play.message, tick()], ["Ready", before]);
    await player.until(() => tick() > before);
    assert.deepEqual([player.view.play.message, player.view.play.scene.ship.x], [undefined, x]);
  }
});

Deno.test("a key starts the game at once, and classic shows its clock", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  await player.go("/invaders");
  await player.press("ArrowLeft");
  await player.wait(1000);
  assert.equal(player.stat("Time"), "0:01");
});

Deno.test("arcade shows the score to beat", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  await player.go("/invaders/arcade");
  await fireUntil(player, "You lost");
  const score = player.stat("Score");
  assert.notEqual(score, "0");
  await player.press("r");
  assert.deepEqual([player.stat("Score"), player.stat("Best")], ["0", score]);
});
