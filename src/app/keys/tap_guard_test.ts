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

/** Wins by tapping Fire at 200, after steering at 0. Every press is at time 0. */
async function winByTouch(folder) {
  const player = startApp(folder);
  await player.go("/battle-city");
  async function press(button, x) {
    const event = { type: "pad", player: 0, button, touch: true, tap: tapAt(x, 0) };
    for (const phase of ["down", "up"]) await player.send({ ...event, phase });
    await player.wait(400);
  }
  await press("right", 0);
  while (!player.view.play.card) await press("fire", 200);
  assert.equal(player.view.play.card.title, "Victory!");
  return player;
}

Deno.test("thumbs that go on playing after a win work no button that comes under them", async () => {
  using folder = tempFolder({ "levels/level01.json": easyStage() });
  const player = await winByTouch(folder);
  for (const [x, time] of [[200, 300], [10, 900], [220, 1500], [0, 2400]]) {
    await player.send({ type: "choose", id: "Leave", tap: tapAt(x, time) });
    assert.equal(player.view.play?.card.title, "Victory!", `after ${time} ms`);
  }
  await player.send({ type: "choose", id: "Leave", tap: tapAt(0, 2600) });
  assert.equal(player.view.play, undefined);
});

Deno.test("after a win, a tap where no thumb was playing counts at once", async () => {
  using folder = tempFolder({ "levels/level01.json": easyStage() });
  const player = await winByTouch(folder);
  await player.send({ type: "choose", id: "Leave", tap: tapAt(100, 300) });
  assert.equal(player.view.play, undefined);
});

Deno.test("after a loss, tapping that never stops is ignored for four seconds, and then counts", async () => {
  using folder = tempFolder({ "levels/level01.json": fatalStage() });
  const player = startApp(folder);
  await player.go("/battle-city");
  while (!player.view.play.card) {
    await player.press("Space");
    await player.wait(100);
  }
  let waited = 0;
  for (; player.view.play.card && waited < 10_000; waited += 250) {
    await player.wait(250);
    await player.send({ type: "choose", id: "Retry stage 1, score 0", tap: tapAt(0, waited) });
  }
  assert.ok(waited >= 3750 && waited <= 4250, `${waited} ms`);
});
