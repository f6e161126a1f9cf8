import assert from "node:assert/strict";
import { PALETTE, rgbOf } from "../../assets/palette.ts";
import { CORRIDOR, OWN_GOAL, stageText, YARD } from "../../testing/samples.ts";
import { eventually } from "../../testing/wait.ts";
import { siteTest } from "./testing.ts";
import { winInvaders } from "./tour.ts";

const driven = true;

/** The colour in the middle of the top left cell of Invaders' border. */
const borderColour = ({ page }) =>
  page.locator(".stage [role=img]").evaluate((it) =>
    [...it.getContext("2d").getImageData(3, 4, 1, 1).data].slice(0, 3)
  );

siteTest("Battle City plays from the home page to a signed victory", async ({ host, open }) => {
  host.setStages(stageText(CORRIDOR), stageText(CORRIDOR, { level: 2 }));
  const player = await open("?seed=1", { driven });
  await player.press("Enter");
  await player.sees("Two players");
  await player.press("Enter");
  for (const offer of ["Next stage", "Victory!"]) {
    await player.sees("Enemies1");
    await player.hold("Space", () => player.playsUntil(offer));
    await player.wait(1);
    if (offer === "Next stage") await player.press("Enter");
  }
  assert.equal(await player.stat("Stage"), "2");
  await player.press("h");
  await player.press("a", "b", "c", "Enter");
  await player.sees(/1 ABC \d+ stage 2/);
  await player.press("Enter");
  await player.choose("Watch");
  await player.playsUntil("End of the replay");
});

siteTest("a lost base ends Battle City, and R starts again", async ({ host, open }) => {
  host.setStages(stageText(OWN_GOAL));
  const player = await open("?seed=1#/battle-city", { driven });
  await player.hold("Space", () => player.playsUntil("Your own bullet hit the base."));
  await player.wait(1);
  await player.press("r");
  await eventually(async () => assert.equal(await player.stat("Time"), "0:00"));
});

siteTest("the cheat gives a life, and Delete five times starts debug mode", async ({ open }) => {
  const player = await open("?seed=1#/battle-city", { driven });
  const logged = [];
  player.page.on("console", (message) => logged.push(message.text()));
  const arrows = "Up Up Down Down Left Right Left Right".split(" ").map((way) => `Arrow${way}`);
  await player.press(...arrows, "b", "a", "Enter");
  assert.equal(await player.stat("Lives"), "3");

  await player.press(...Array(5).fill("Delete"));
  await player.sees("Lives99");
  await player.press("F1");
  await player.sees("Respawn");
  assert.match(logged.join("\n"), /player-destroyed/);
  await player.press("=");
  await player.sees("Stage2");
});

siteTest("two players share a keyboard, which binds by position", async ({ host, open }) => {
  host.setStages(stageText(YARD.with(3, "0001001")));
  const player = await open("#/battle-city/coop", { driven });
  // On a French keyboard, the key in W's place types z.
  for (const type of ["keydown", "keyup"]) {
    await player.page.dispatchEvent("body", type, { code: "KeyW", key: "z" });
  }
  await player.press("ArrowDown");
  await player.wait(1);
  const save = await player.exportSave();
  assert.deepEqual([save.tank.y, save.partner.tank.y], [2, 4]);
});

siteTest("Invaders ends in a red border and a banner that bounces", async ({ open }) => {
  const player = await open("?seed=1#/invaders", { driven });
  assert.deepEqual(await borderColour(player), rgbOf(PALETTE.y));
  await player.playsUntil("GAME OVER");
  assert.deepEqual(await borderColour(player), rgbOf(PALETTE.R));
  const before = await player.placeOn(".banner");
  await player.wait(0.5);
  assert.notDeepEqual(await player.placeOn(".banner"), before);
  await player.press("q");
  await player.isAt(/^#\/menu\/invaders$/);
});

siteTest("shooting the last alien wins Invaders, in a green border", async ({ open }) => {
  const player = await open("", { driven });
  await winInvaders(player);
  assert.deepEqual(await borderColour(player), rgbOf(PALETTE.G));
});

siteTest("arcade Invaders plays to its end, with ?debug's overlay", async ({ open }) => {
  const player = await open("?debug&seed=1#/invaders/arcade", { driven });
  await player.sees(/window 1280x720 .* tick 0/);
  await player.hold("Space", () => player.playsUntil("GAME OVER"));
  assert.ok(Number(await player.stat("Score")) > 0);
  await player.sees("status lost");
});

siteTest(
  "losing the focus pauses and lets go of the keys, and so does hiding",
  async ({ host, open }) => {
    host.setStages(stageText(YARD));
    const player = await open("#/battle-city", { driven });
    await player.page.keyboard.down("ArrowLeft");
    await player.wait(0.05);
    await player.page.evaluate(() => dispatchEvent(new Event("blur")));
    await player.choose("Resume");
    await player.wait(1);
    assert.equal((await player.exportSave()).tank.x, 2);

    await player.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await player.sees("Paused");
    await player.wait(5);
    assert.equal(await player.stat("Time"), "0:01");
    assert.match(
      await player.page.evaluate(() => Object.keys(localStorage).join()),
      /games\/battle-city/,
    );
  },
);

siteTest("a game's keys never scroll the page, but F5 is still the browser's", async ({ open }) => {
  const { page } = await open("#/battle-city", { driven });
  const taken = (code, key) =>
    page.evaluate(([code, key]) => {
      const init = { code, key, bubbles: true, cancelable: true };
      return !document.body.dispatchEvent(new KeyboardEvent("keydown", init));
    }, [code, key]);
  assert.ok(await taken("Space", " "));
  assert.ok(await taken("ArrowDown", "ArrowDown"));
  assert.ok(!await taken("F5", "F5"));
});
