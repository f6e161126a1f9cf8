import assert from "node:assert/strict";
import { stageText, YARD } from "../../testing/samples.ts";
import { BUTTON, mockGamepads, plugIn } from "./gamepads.ts";
import { DEVICES, siteTest } from "./testing.ts";

const WITH_PADS = { driven: true, prepare: mockGamepads };
const TWO_STARTS = stageText(YARD.with(3, "0001001"));

async function placesOfTanks(player) {
  const { tank, partner } = await player.exportSave();
  return [[tank.x, tank.y], [partner.tank.x, partner.tank.y]];
}

siteTest("a gamepad works the menus, and two play co-op", async ({ host, open }) => {
  host.setStages(TWO_STARTS);
  const player = await open("", WITH_PADS);
  const { set, tap } = await plugIn(player);
  await tap(BUTTON.a);
  await player.sees("Two players");
  await tap(BUTTON.b);
  await player.sees("Space Invaders");
  await tap(BUTTON.a);
  await player.sees("Two players");
  for (const button of [BUTTON.right, BUTTON.a]) await tap(button);
  await player.sees(/Stick A.*Stick A/);

  await set(1, [], [-0.9, 0.2]);
  await set(3, [BUTTON.down]);
  await player.wait(1);
  await set(3, []);
  await tap(BUTTON.start);
  await player.sees("Paused");
  await player.choose("Resume");
  assert.deepEqual(await placesOfTanks(player), [[0, 3], [6, 5]]);
});

siteTest("a headset neither scrolls a menu nor chooses from it", async ({ open }) => {
  const player = await open("", WITH_PADS);
  const { set } = await plugIn(player);
  await set(0, [BUTTON.a, BUTTON.down], [-1, 1]);
  assert.match(await player.page.locator(".home .selected").textContent(), /Battle City/);
});

siteTest("seats go to gamepads as they first press a button, and stay", async ({ host, open }) => {
  host.setStages(TWO_STARTS);
  const player = await open("#/battle-city/coop", WITH_PADS);
  const { set, tap, unplug } = await plugIn(player);
  await tap(BUTTON.b, 3);
  await tap(BUTTON.b, 1);
  await unplug(3);
  await player.sees("Player 1's gamepad is disconnected.");
  await player.choose("Resume");
  await set(1, [BUTTON.down]);
  await player.wait(1);
  await set(1, []);
  assert.deepEqual(await placesOfTanks(player), [[3, 3], [6, 5]]);
});

siteTest("a gamepad fires, and unplugging it lets go", async ({ open }) => {
  const player = await open("?debug&seed=1#/invaders", WITH_PADS);
  const { set, unplug } = await plugIn(player);
  await set(1, [BUTTON.a], [1, 0]);
  await player.wait(0.1);
  await player.sees(/ship 29,\d+ +laser \d/);
  await unplug(1);
  await player.choose("Resume");
  await player.wait(0.5);
  await player.sees("ship 29,");
});

siteTest("a phone offers two players only once it has two gamepads", async ({ open }) => {
  const offered = (player) => player.page.getByRole("button", { name: "Two players" }).count();
  const alone = await open("", DEVICES.phone);
  await alone.choose("Battle City");
  assert.equal(await offered(alone), 0);
  const equipped = await open("", { ...DEVICES.phone, ...WITH_PADS });
  await equipped.choose("Battle City");
  assert.equal(await offered(equipped), 1);
});
