import assert from "node:assert/strict";
import { launch } from "./chromium.ts";
import { CHROMIUM } from "./programs.ts";
import { withSite } from "./site.ts";
import { siteTest } from "./testing.ts";

/** Runs in the page: how light a screenshot is at some places, from 0 to 255. */
async function lightnessAt([bytes, places]) {
  const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  return places.map(({ x, y }) => {
    const [red, green, blue] = context.getImageData(x, y, 1, 1).data;
    return (red + green + blue) / 3;
  });
}

async function assertBoardIsPlain(player) {
  const places = await Promise.all(["c8", "c12", "a10", "e8"].map(player.square));
  // The middle of a wall is a line of mortar.
  places[3].y -= 6;
  const picture = [...await player.page.screenshot()];
  const [black, white, ground, wall] = await player.page.evaluate(lightnessAt, [picture, places]);
  const seen = JSON.stringify({ black, white, ground, wall });
  assert.ok(black < 70 && white > 200, seen);
  assert.ok(ground - black > 25 && white - wall > 25 && Math.abs(wall - ground) > 15, seen);
}

for (const colorScheme of ["light", "dark"]) {
  siteTest(`in ${colorScheme} forced colours, Castle's board and stones show`, async ({ open }) => {
    await assertBoardIsPlain(await open("#/castle", { forcedColors: "active", colorScheme }));
  });
}

const options = { ignore: !CHROMIUM, sanitizeOps: false, sanitizeResources: false };

Deno.test("in Chromium's forced dark mode, White's stones stay white", options, async () => {
  await using browser = await launch(["--enable-features=WebContentsForceDark"]);
  await withSite(browser, async ({ open }) => {
    await assertBoardIsPlain(await open("#/castle", { colorScheme: "light" }));
  });
});
