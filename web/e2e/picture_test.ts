import assert from "node:assert/strict";
import { PALETTE, rgbOf } from "../../assets/palette.ts";
import { stageText, YARD } from "../../testing/samples.ts";
import { eventually } from "../../testing/wait.ts";
import { siteTest } from "./testing.ts";

const driven = true;

siteTest("a game runs at the same speed at 30, 60, 120 and 144 Hz", async ({ open }) => {
  const player = await open("", { driven });
  const saves = [];
  for (const hertz of [30, 60, 120, 144]) {
    await player.visit("?seed=1#/battle-city");
    await player.wait(5, hertz);
    const { id: _, ...save } = await player.exportSave();
    saves.push(save);
  }
  assert.equal(saves[0].tick, 300);
  for (const save of saves) assert.deepEqual(save, saves[0]);
});

siteTest("a tank glides between ticks on a fast display", async ({ open }) => {
  const player = await open("?seed=1#/battle-city", { driven });
  await player.wait(1);
  await player.press("ArrowRight");
  const pictures = new Set();
  for (let frame = 0; frame < 12; frame++) {
    await player.wait(1 / 144, 144);
    pictures.add(
      await player.page.locator(".stage canvas + canvas").evaluate((it) => it.toDataURL()),
    );
  }
  assert.ok(pictures.size > 7, `${pictures.size} pictures in five ticks`);
});

/** Runs in the page: the colours in a PNG. */
async function coloursIn(bytes) {
  const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
  return [...new Set(pixels)].map((it) => `${[it & 255, it >> 8 & 255, it >> 16 & 255]}`);
}

/** The first stage's ground. */
const FIELD = "15,31,15";
const ART_COLOURS = [FIELD, ...Object.values(PALETTE).map((colour) => `${rgbOf(colour)}`)];

for (const deviceScaleFactor of [1, 1.25, 1.5, 2, 3]) {
  siteTest(`no pixel is blurred at a ratio of ${deviceScaleFactor}`, async ({ open }) => {
    const player = await open("?seed=1#/battle-city", { driven, deviceScaleFactor });
    const { page } = player;
    await player.wait(4.1);
    for (const viewport of [{ width: 1001, height: 703 }, { width: 801, height: 555 }]) {
      await page.setViewportSize(viewport);
      await player.settle();
      await player.settle();
      const { x, y, width, height } = await page.locator(".stage .pixels").boundingBox();
      const clip = { x: x + 2, y: y + 2, width: width - 4, height: height - 4 };
      const colours = await page.evaluate(coloursIn, [...await page.screenshot({ clip })]);
      assert.ok(colours.length > 8);
      assert.deepEqual(colours.filter((it) => !ART_COLOURS.includes(it)), []);
    }
  });
}

siteTest("forest hides a tank", async ({ host, open }) => {
  host.setStages(stageText(YARD.with(3, "0001999")));
  const player = await open("#/battle-city", { driven });
  const goldSeen = async () => {
    const picture = await player.page.locator(".stage .pixels").screenshot();
    return (await player.page.evaluate(coloursIn, [...picture])).includes(`${rgbOf(PALETTE.y)}`);
  };
  await player.wait(4.1);
  assert.ok(await goldSeen());
  await player.hold("ArrowRight", () => player.wait(1));
  assert.ok(!await goldSeen());
});

siteTest("Options goes to full screen", async ({ open }) => {
  const player = await open("");
  await player.choose("Options", "Full screen");
  await eventually(async () =>
    assert.ok(await player.page.evaluate(() => document.fullscreenElement !== null))
  );
});

/** How many frames the page asks for in the next ten seconds. */
async function framesAsked(player) {
  const before = await player.page.evaluate(() => pageClock.asked);
  await player.wait(10);
  return await player.page.evaluate(() => pageClock.asked + document.getAnimations().length) -
    before;
}

async function showPreview(player) {
  await player.wait(1);
  await player.page.locator(".preview .pixels").waitFor();
}

siteTest("a preview plays for a while, and then the menu asks for no frames", async ({ open }) => {
  const player = await open("", { driven });
  await showPreview(player);
  assert.ok(await framesAsked(player) > 100);
  assert.equal(await framesAsked(player), 0);
});

siteTest("a Castle board and a paused game ask for no frames", async ({ open }) => {
  const player = await open("#/castle", { driven });
  assert.equal(await framesAsked(player), 0);
  await player.visit("#/invaders");
  await player.press("p");
  assert.equal(await framesAsked(player), 0);
});

siteTest("with reduced motion, the preview is still and stones don't glide", async ({ open }) => {
  const player = await open("", { driven, reducedMotion: "reduce" });
  await showPreview(player);
  assert.equal(await framesAsked(player), 0);

  const glide = () =>
    player.page.locator(".stone").first().evaluate((it) => getComputedStyle(it).transitionDuration);
  await player.visit("#/castle");
  assert.equal(await glide(), "0s");
  await player.page.emulateMedia({ reducedMotion: "no-preference" });
  assert.notEqual(await glide(), "0s");
});

/** Runs in the page: keeps each source of sound that is started. */
function recordSounds() {
  globalThis.heard = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    heard.push(this);
    start.call(this);
  };
}

siteTest("the march starts at the first gesture, unless ?mute is given", async ({ open }) => {
  const player = await open("#/battle-city", { driven, prepare: recordSounds });
  const sounding = () =>
    player.page.evaluate(() =>
      heard.map((it) => ({
        loop: it.loop,
        state: it.context.state,
        audible: it.buffer.getChannelData(0).some((sample) => sample > 0.01),
      }))
    );
  await player.wait(1);
  assert.deepEqual(await sounding(), []);
  await player.press("ArrowUp");
  await eventually(async () =>
    assert.deepEqual(await sounding(), [{ loop: true, state: "running", audible: true }])
  );

  await player.visit("?mute#/battle-city");
  await player.hold("Space", () => player.wait(5));
  assert.deepEqual(await sounding(), []);
});
