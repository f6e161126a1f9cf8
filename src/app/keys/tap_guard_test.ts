import assert from "node:assert/strict";
import { startApp } from "../../../testing/app.ts";
import { tempFolder } from "../../../testing/folder.ts";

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

Deno.test("a thumb that goes on firing works no button that has come under it", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  await player.go("/invaders");
  const fire = { type: "pad", player: 0, button: "fire", touch: true, tap: tapAt(0, 0) };
  for (const phase of ["down", "up"]) await player.send({ ...fire, phase });
  for (const time of [0, 300, 600, 900]) {
    await player.send({ type: "choose", id: "Pause", tap: tapAt(5, time) });
    assert.equal(player.view.menu, undefined);
  }
  await player.send({ type: "choose", id: "Pause", tap: tapAt(5, 1500) });
  assert.equal(player.view.menu.title, "Paused");
});
