import assert from "node:assert/strict";
import axe from "axe-core";
import { faultsOfFit, wear } from "./fit.ts";
import { siteTest } from "./testing.ts";
import { TOUR } from "./tour.ts";

async function violations({ page }) {
  if (!await page.evaluate(() => "axe" in globalThis)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}

/** Each screen is looked at in these windows. The first is where the tour is played. */
const WINDOWS = {
  "a mouse": {
    options: {},
    sizes: [[1280, 720], [320, 256], [320, 568, "large-text"], [560, 420], [1920, 1080]],
  },
  "a touch screen": {
    options: { hasTouch: true, isMobile: true },
    sizes: [
      [360, 640],
      [740, 340],
      [768, 1024],
      [320, 256],
      [320, 256, "large-text"],
      [320, 568, "large-text left-handed"],
      [740, 340, "large-text"],
    ],
  },
};

/** Runs in the page: a game's menu or a page of thumbnails, if it must be scrolled. */
function scrolling() {
  return [...document.querySelectorAll(".menu.game, .tiles")]
    .filter((it) => it.scrollHeight > it.clientHeight)
    .map((it) => `scrolls: ${it.scrollHeight} pixels in ${it.clientHeight}`);
}

async function faultsAt(page, [width, height, options = ""]) {
  await page.setViewportSize({ width, height });
  await page.evaluate(wear, options);
  const faults = await page.evaluate(faultsOfFit);
  if (!options && height > 256) faults.push(...await page.evaluate(scrolling));
  return faults.map((fault) => `at ${width}×${height} ${options}: ${fault}`);
}

for (const [device, { options, sizes }] of Object.entries(WINDOWS)) {
  const audited = device === "a mouse";
  for (const [name, leg] of Object.entries(TOUR)) {
    const claim = `with ${device}, every screen of ${name} fits${audited ? " and passes axe" : ""}`;
    siteTest(claim, async ({ host, open }) => {
      const [[width, height]] = sizes;
      const player = await open("", { ...options, viewport: { width, height }, driven: true });
      const faults = [];
      await leg(player, async (screen) => {
        const found = [];
        for (const size of sizes.toReversed()) found.push(...await faultsAt(player.page, size));
        if (audited) found.push(...await violations(player));
        faults.push(...found.map((fault) => `${screen}: ${fault}`));
      }, host);
      assert.ok(faults.length === 0, faults.join("\n"));
    });
  }
}
