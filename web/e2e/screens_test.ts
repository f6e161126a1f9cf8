import assert from "node:assert/strict";
import axe from "axe-core";
import { faultsOfFit } from "./fit.ts";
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
    sizes: [[1280, 720], [320, 256], [560, 420], [1920, 1080]],
  },
  "a touch screen": {
    options: { hasTouch: true, isMobile: true },
    sizes: [
      [360, 640],
      [740, 340],
      [768, 1024],
      [320, 256],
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

/** Runs in the page. The page sets its own classes at every frame, so this does so after each one. */
function wear(classes) {
  const root = document.documentElement;
  globalThis.wearing?.disconnect();
  const put = () => root.className === classes || (root.className = classes);
  put();
  if (classes) (globalThis.wearing = new MutationObserver(put)).observe(root, { attributes: true });
}

async function faultsAt(page, [width, height, options = ""]) {
  await page.setViewportSize({ width, height });
  await page.evaluate(wear, options);
  const faults = await page.evaluate(faultsOfFit);
  if (!options && height > 256) faults.push(...await page.evaluate(scrolling));
  return faults.map((fault) => `at ${width}×${height} ${options}: ${fault}`);
}

siteTest("arrows go to the button that the page has drawn in their direction", async ({ open }) => {
  const player = await open("#/battle-city", { driven: true });
  const selected = () => player.page.locator(".selected").boundingBox();
  await player.choose("Pause");
  await player.press("ArrowDown");
  const first = await selected();
  await player.press("ArrowRight", "ArrowDown", "ArrowLeft");
  const below = await selected();
  await player.press("ArrowUp", "ArrowRight");
  const beside = await selected();
  assert.ok(below.x === first.x && below.y > first.y && below.y < first.y + 2 * first.height);
  assert.ok(beside.y === first.y && beside.x > first.x);
});

siteTest(
  "Down from the last item goes to the first, however the columns fall",
  async ({ open }) => {
    const player = await open("#/battle-city", { viewport: { width: 740, height: 340 } });
    await player.choose("Pause");
    await player.page.getByRole("button", { name: "Leave" }).focus();
    await player.settle();
    await player.press("ArrowDown");
    assert.match(await player.page.locator(".selected").textContent(), /^Resume/);
  },
);

siteTest("in versus, each player's figures have rows of their own", async ({ open }) => {
  const player = await open("#/battle-city/versus", { viewport: { width: 900, height: 560 } });
  const boxesOf = async (side) =>
    Promise.all(
      (await player.page.locator(`.stats [data-side="${side}"]`).all()).map((it) =>
        it.boundingBox()
      ),
    );
  const bottomOfFirst = Math.max(...(await boxesOf(0)).map((it) => it.y + it.height));
  assert.deepEqual((await boxesOf(1)).map((it) => it.y >= bottomOfFirst), [true, true, true]);
});

siteTest(
  "at 400% zoom, help shows that it has more, and arrows scroll to its end",
  async ({ open }) => {
    const player = await open("#/help", { viewport: { width: 320, height: 256 } });
    await player.page.locator(".menu[data-more]").waitFor();
    await player.press(...Array(8).fill("ArrowDown"));
    await player.page.locator(".menu:not([data-more])").waitFor();
    const lastRow = await player.page.locator(".menu tr").last().boundingBox();
    const back = await player.page.locator(".selected").boundingBox();
    assert.ok(lastRow.y > 0 && lastRow.y + lastRow.height <= back.y);
  },
);

siteTest(
  "at 400% zoom, the field is most of the window, over the score and lives",
  async ({ open }) => {
    for (const classes of ["", "large-text"]) {
      const player = await open("#/battle-city", { viewport: { width: 320, height: 256 } });
      await player.page.evaluate(wear, classes);
      const field = await player.page.locator(".stage .pixels").boundingBox();
      const lives = await player.page.locator(".stats .tank").boundingBox();
      assert.ok(
        field.width > 240 && lives.y + lives.height <= 256,
        JSON.stringify({ field, lives }),
      );
    }
  },
);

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
