import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { CORRIDOR, stageText, YARD } from "../../testing/samples.ts";
import { eventually } from "../../testing/wait.ts";
import { DEVICES, siteTest } from "./testing.ts";

const PHONE = { ...DEVICES.iPhone, driven: true };

const button = (label) => `:is(.menu, main:not([inert])) button:has-text("${label}")`;

/** Puts a thumb on the pad. Gives its fingers, and a way to tap with a second one meanwhile. */
async function thumbOnPad(player, across, down) {
  const touch = await player.fingers();
  const thumb = await player.placeOn(".pad", across, down);
  await touch(thumb);
  async function tap(label) {
    await touch(thumb, await player.placeOn(button(label)));
    await touch(thumb);
  }
  return { touch, tap };
}

siteTest("with a thumb on the pad, a second finger respawns and pauses", async ({ open }) => {
  const player = await open("?debug#/battle-city", PHONE);
  await player.press("F1");
  const { touch, tap } = await thumbOnPad(player, 0.1, 0.5);
  await tap("Respawn");
  await player.wait(0.1);
  await player.sees("player-respawned");
  await tap("Pause");
  await touch(await player.placeOn(".pad", 0.5, 0.9));
  assert.match(await player.page.locator(".selected").textContent(), /Resume/);
  await touch();
  assert.equal(await player.page.locator(".on").count(), 0);
});

siteTest("a thumb that stays on the pad steers on after a pause", async ({ host, open }) => {
  host.setStages(stageText(YARD));
  const player = await open("#/battle-city", PHONE);
  const { touch, tap } = await thumbOnPad(player, 0.1, 0.5);
  await tap("Pause");
  await tap("Resume");
  await player.wait(1);
  await touch();
  assert.equal((await player.exportSave()).tank.x, 0);
});

siteTest("a thumb that stays on Fire fires on in the next stage", async ({ host, open }) => {
  host.setStages(stageText(CORRIDOR), stageText(CORRIDOR, { level: 2 }));
  const player = await open("?seed=1#/battle-city", PHONE);
  const touch = await player.fingers();
  const thumb = await player.placeOn(".fire");
  await touch(thumb);
  await player.playsUntil("Next stage");
  await touch(thumb, await player.placeOn(button("Next stage")));
  await touch(thumb);
  await player.playsUntil("Victory");
});

siteTest("two thumbs that spread anywhere in a game never zoom the page", async ({ open }) => {
  const player = await open("#/battle-city", PHONE);
  const touch = await player.fingers();
  const { height } = PHONE.viewport;
  for (const y of [height - 6, height - 180, height / 2, 80]) {
    for (const gap of [10, 40, 80, 140]) await touch({ x: 200 - gap, y }, { x: 200 + gap, y });
    await touch();
    assert.equal(await player.page.evaluate(() => visualViewport.scale), 1, `at ${y}`);
  }
});

siteTest("a lost game on a phone speaks of no key", async ({ open }) => {
  const player = await open("?seed=1#/invaders", PHONE);
  await player.playsUntil("GAME OVER");
  assert.doesNotMatch(await player.page.locator(".banner").textContent(), /restarts/);
  assert.equal(await player.page.locator("kbd:visible").count(), 0);
  await player.press("ArrowLeft");
  await player.sees("R restarts");
});

for (const device of ["iPhone", "phone on its side", "desktop"]) {
  siteTest(`on the ${device}, each field fills its room`, async ({ open }) => {
    const player = await open("", { ...DEVICES[device], driven: true });
    const { viewport } = DEVICES[device];
    for (const game of ["battle-city", "invaders/classic", "invaders/arcade", "castle"]) {
      await player.visit(`#/${game}`);
      const field = await player.page.locator(".stage :is(.pixels, .board)").boundingBox();
      const share = Math.max(field.width / viewport.width, field.height / viewport.height);
      assert.ok(share > (device === "iPhone" ? 0.99 : 0.8), `${game} takes ${share}`);
    }
  });
}

/** Runs in the page: keeps the width in CSS pixels of the narrowest shot that the field draws. */
function measureShots() {
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (image, x, y, ...size) {
    const scale = this.canvas.clientWidth / this.canvas.width;
    if (image.width === 4 && image.height === 8) globalThis.shotWidth = scale * (size[0] ?? 4);
    drawImage.call(this, image, x, y, ...size);
  };
}

siteTest("a shot is three pixels wide on a phone, even on the largest field", async ({ open }) => {
  const player = await open("", { ...DEVICES.phone, driven: true, prepare: measureShots });
  await player.choose("Options", "Classic field: previous");
  await player.sees("132×44");
  for (const mode of ["classic", "arcade"]) {
    await player.visit(`?seed=1#/invaders/${mode}`);
    await eventually(async () => {
      await player.wait(0.5);
      assert.ok(await player.page.evaluate(() => globalThis.shotWidth) >= 3);
    });
  }
});

/** Runs in the page: keeps the width in CSS pixels of the red body of an enemy's bullet. */
function measureBullets() {
  const { fillRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillRect = function (x, y, width, height) {
    const scale = this.canvas.clientWidth / this.canvas.width;
    if (this.fillStyle === "#ff5f5f") globalThis.shotWidth = scale * width;
    fillRect.call(this, x, y, width, height);
  };
}

siteTest("a bullet is three pixels wide, even on the widest stage", async ({ host, open }) => {
  host.setStages(stageText(CORRIDOR.map((row) => row.padEnd(60, "4"))));
  const player = await open("?seed=1#/battle-city", { ...PHONE, prepare: measureBullets });
  await eventually(async () => {
    await player.wait(0.5);
    assert.ok(await player.page.evaluate(() => globalThis.shotWidth) >= 3);
  });
});

siteTest("in Castle, a doubtful tap shows its move and waits for a second", async ({ open }) => {
  const player = await open("#/castle?moves=c8-c9,q12-q11", DEVICES.iPhone);
  const c12 = await player.square("c12");
  await player.stroke(await player.square("c9"));
  await player.stroke(c12);
  await player.stroke(await player.square("c9"));
  await player.stroke({ x: c12.x, y: c12.y + 8 });
  await player.sees("Tap again for c9-c11");
  const [ghost, c11] = [await player.placeOn(".ghost"), await player.square("c11")];
  assert.ok(Math.hypot(ghost.x - c11.x, ghost.y - c11.y) < 1);
  await player.stroke({ x: c11.x + 8, y: c11.y });
  await player.sees("Black played c9-c11");
  assert.equal(await player.page.locator(":is(.files, .ranks) span:visible").count(), 38);
});

siteTest("the file picker's input is in the document, and takes a file twice", async ({ open }) => {
  const player = await open("#/menu/castle/games", DEVICES.iPhone);
  for (const _ of [1, 2]) {
    const opened = player.page.waitForEvent("filechooser");
    await player.choose("Import");
    const picker = await opened;
    assert.ok(await picker.element().evaluate((it) => it.isConnected && it.value === ""));
    await picker.setFiles({ name: "a.json", mimeType: "text/plain", buffer: Buffer.from("[") });
    await player.sees("a.json");
    await player.choose("OK");
  }
});
