import assert from "node:assert/strict";
import { startApp } from "../../../testing/app.ts";
import { tempFolder } from "../../../testing/folder.ts";
import { easyStage, fatalStage } from "../../../testing/samples.ts";

const tapAt = (x, time) => ({ x, y: 0, time, slop: { x: 32, y: 32 } });

Deno.test("a second tap counts on the same button, or elsewhere, or later", async () => {
  const cases = [[0, 200, "/options"], [40, 200, "/"], [0, 600, "/"]];
  for (const [x, time, route] of cases) {
    using folder = tempFolder();
    const player = startApp(folder);
    await player.go("/options");
    await player.send({ type: "choose", id: "Music", tap: tapAt(0, -100) });
    await player.send({ type: "choose", id: "Music", tap: tapAt(0, 0) });
    assert.match(player.text, /"Music","value":"9 of 10"/);
    await player.send({ type: "choose", id: "Back", tap: tapAt(x, time) });
    assert.equal(player.route, route);
  }
});

Deno.test("a second tap doesn't work the pad, but a thumb that stays there does", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  await player.go("/invaders");
  await player.wait(3000);
  await player.choose("Pause");
  await player.send({ type: "choose", id: "Resume", tap: tapAt(0, 0) });
  const rewind = { type: "pad", player: 0, button: "rewind", touch: true, tap: tapAt(5, 200) };
  for (const phase of ["down", "repeat", "up"]) {
    await player.wait(100);
    await player.send({ ...rewind, phase });
    assert.equal(player.view.play.rewind.on, false);
  }
  await player.wait(300);
  assert.equal(player.handle({ ...rewind, button: "left", phase: "repeat" }), true);
});

/**
 * Ends the game by tapping Fire at 200, and waits for the card. To win, it first steers at 0. Every
 * press is at time 0. `sinceLoss` is how long ago the loss was heard.
 */
async function endByTouch(folder, title) {
  const player = startApp(folder);
  await player.go("/battle-city");
  let sinceLoss = 0;
  async function press(button, x) {
    const event = { type: "pad", player: 0, button, touch: true, tap: tapAt(x, 0) };
    for (const phase of ["down", "up"]) await player.send({ ...event, phase });
    for (let step = 0; step < 8 && !player.view.play.card; step++) {
      if (player.heard.includes("loss")) sinceLoss += 50;
      await player.wait(50);
    }
  }
  if (title === "Victory!") await press("right", 0);
  while (!player.view.play.card) await press("fire", 200);
  assert.equal(player.view.play.card.title, title);
  return { player, sinceLoss };
}

Deno.test("thumbs that go on playing after a win work no button that comes under them", async () => {
  using folder = tempFolder({ "levels/level01.json": easyStage() });
  const { player } = await endByTouch(folder, "Victory!");
  // The taps are dated long after the presses, as they are when Fire has been held.
  for (const [x, time] of [[200, 9000], [10, 9600], [220, 10_200], [0, 10_800], [200, 11_400]]) {
    await player.wait(600);
    await player.send({ type: "choose", id: "Leave", tap: tapAt(x, time) });
    assert.equal(player.view.play?.card.title, "Victory!", `at ${time} ms`);
  }
  await player.wait(1100);
  await player.send({ type: "choose", id: "Leave", tap: tapAt(0, 12_500) });
  assert.equal(player.view.play, undefined);
});

Deno.test("after a win, a tap where no thumb was playing counts at once", async () => {
  using folder = tempFolder({ "levels/level01.json": easyStage() });
  const { player } = await endByTouch(folder, "Victory!");
  await player.send({ type: "choose", id: "Leave", tap: tapAt(100, 300) });
  assert.equal(player.view.play, undefined);
});

Deno.test("tapping that goes on after a loss counts in four seconds, unless it is firing at Leave", async () => {
  const cases = [
    { id: "Retry stage 1, score 0", x: 200, gap: 300, isReached: true },
    { id: "Leave", x: 100, gap: 300, isReached: true },
    { id: "Leave", x: 200, gap: 300, isReached: false },
    { id: "Leave", x: 200, gap: 700, isReached: false },
  ];
  for (const { id, x, gap, isReached } of cases) {
    using folder = tempFolder({ "levels/level01.json": fatalStage() });
    const { player, sinceLoss } = await endByTouch(folder, "Game over");
    let waited = 0;
    while (player.view.play?.card && waited < 9000) {
      await player.wait(gap);
      waited += gap;
      await player.send({ type: "choose", id, tap: tapAt(x, waited) });
    }
    assert.ok(
      isReached ? Math.abs(sinceLoss + waited - 4000) <= 250 : waited >= 9000,
      `${id} after ${sinceLoss} + ${waited} ms`,
    );
  }
});
