import assert from "node:assert/strict";
import { CORRIDOR, stageText, YARD } from "../../testing/samples.ts";
import { DEVICES, siteTest } from "./testing.ts";

const driven = true;

for (const device of ["phone", "phone on its side"]) {
  siteTest(`on a ${device}, a sliding thumb steers while another fires`, async ({ host, open }) => {
    host.setStages(stageText(YARD));
    const player = await open("#/battle-city", { ...DEVICES[device], driven });
    await player.wait(4);
    const touch = await player.fingers();
    const fire = await player.placeOn(".fire");
    await touch(fire);
    await touch(fire, await player.placeOn(".pad", 0.1, 0.5));
    await player.wait(1);
    await touch(fire, await player.placeOn(".pad", 0.5, 1.05));
    await player.wait(1);
    assert.equal(await player.page.locator(".fire.on, .pad .down.on").count(), 2);
    await touch();
    assert.equal(await player.page.locator(".on").count(), 0);

    const { tank } = await player.exportSave();
    assert.deepEqual([tank.x, tank.y], [0, 5]);
    assert.deepEqual(await player.page.evaluate(() => [scrollY, visualViewport.scale]), [0, 1]);
  });
}

siteTest("a stage is won, left, saved and loaded with no keyboard", async ({ host, open }) => {
  host.setStages(stageText(CORRIDOR), stageText(YARD, { level: 2 }));
  const player = await open("?seed=1", { ...DEVICES.phone, driven });
  await player.choose("Battle City", "New game");
  const touch = await player.fingers();
  await touch(await player.placeOn(".fire"));
  await player.playsUntil("Next stage");
  await touch();
  await player.choose("Next stage", "Pause", "Save", "Leave", "Continue");
  await player.sees("Stage2");
});

siteTest("a tap brings a destroyed tank back", async ({ open }) => {
  const player = await open("?debug#/battle-city", { ...DEVICES.phone, driven });
  await player.press("F1");
  await player.choose("Respawn");
  await player.wait(0.1);
  await player.sees("player-respawned");
});

siteTest("in a menu, the focus follows the arrows and the choice follows Tab", async ({ open }) => {
  const player = await open("");
  const focused = () => player.page.locator(".selected > :focus").textContent();
  await player.press("ArrowDown");
  assert.match(await focused(), /Space Invaders/);
  await player.press("Tab");
  assert.match(await focused(), /Castle/);
  await player.press("Enter");
  await player.isAt(/^#\/menu\/castle$/);
});

siteTest("a rebound key is shown, works, and is remembered", async ({ open }) => {
  const player = await open("", { driven });
  await player.choose("Options", "Keys", "Player 1 fire");
  await player.press("j");
  await player.visit("?debug#/invaders");
  await player.sees("FireJ");
  await player.press("j");
  await player.wait(0.1);
  await player.sees(/ship \S+ +laser \d/);
});

/** Runs in the page. */
function reportAzerty() {
  const layout = new Map([["KeyW", "z"], ["KeyA", "q"]]);
  if (navigator.keyboard) navigator.keyboard.getLayoutMap = () => Promise.resolve(layout);
}

siteTest("on AZERTY, the sidebar names the keys as they are marked", async ({ open }) => {
  const player = await open("#/battle-city", { driven, prepare: reportAzerty });
  await player.sees("MoveZQSD");
});
