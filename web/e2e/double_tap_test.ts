import assert from "node:assert/strict";
import { CORRIDOR, OWN_GOAL, stageText } from "../../testing/samples.ts";
import { DEVICES, siteTest } from "./testing.ts";

const button = (label) => `:is(.menu, main:not([inert])) button:has-text("${label}") >> nth=0`;

/** Runs in the page: where it is, what it says of the stage, and all that it has stored. */
function everything() {
  return [location.hash, document.querySelector(".stats")?.textContent, { ...localStorage }];
}

/** Taps or clicks a button twice, and fails if the second time changes anything. */
async function doubleTap(player, label) {
  const { page } = player;
  await page.locator(button(label)).scrollIntoViewIfNeeded();
  const place = await player.placeOn(button(label));
  const results = [];
  for (const gap of [1000, 150]) {
    await page.evaluate((gap) => tapGapMs = gap, gap);
    await player.stroke(place);
    results.push(await page.evaluate(everything));
  }
  assert.deepEqual(results[1], results[0], label);
}

for (const device of ["desktop", "phone on its side"]) {
  siteTest(`on a ${device}, a second tap neither paints nor deletes`, async ({ open }) => {
    const player = await open("#/menu/battle-city", { ...DEVICES[device], driven: true });
    const steps = ["Packs", "A new pack", "OK", "Add a stage", "Leave", "Draw", "Leave", "Delete"];
    for (const label of steps) await doubleTap(player, label);
  });
}

siteTest("with a thumb resting on the pad, a second finger retries", async ({ host, open }) => {
  host.setStages(stageText(CORRIDOR), stageText(OWN_GOAL, { level: 2 }));
  const player = await open("#/battle-city?stage=2", { ...DEVICES.iPhone, driven: true });
  await player.firesUntil("Retry");
  const touch = await player.fingers();
  const thumb = await player.placeOn(".pad", 0.1, 0.5);
  await touch(thumb);
  for (let i = 0; i < 10; i++) await player.wait(0.2);
  await touch(thumb, await player.placeOn(button("Retry")));
  await touch(thumb);
  assert.equal(await player.page.locator(".card").count(), 0);
});

siteTest("in a tiny window, a firing thumb doesn't work the result's buttons", async (setting) => {
  setting.host.setStages(stageText(CORRIDOR), stageText(CORRIDOR));
  const tiny = { ...DEVICES.phone, viewport: { width: 320, height: 256 }, driven: true };
  const player = await setting.open("#/battle-city", tiny);
  const fire = await player.placeOn(".fire");
  await player.firesUntil("cleared");
  for (let tap = 0; tap < 4; tap++) await player.stroke(fire);
  assert.equal(await player.page.locator(".menu").count(), 0);
  // The same tap works the button once the player has had time to see it.
  await player.wait(3);
  await player.stroke(fire);
  await player.page.locator(".menu").getByText("Share", { exact: true }).waitFor();
});
