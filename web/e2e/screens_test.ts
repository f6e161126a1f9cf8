import assert from "node:assert/strict";
import { eventually } from "../../testing/wait.ts";
import { wear } from "./fit.ts";
import { DEVICES, siteTest } from "./testing.ts";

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

siteTest("at 400% zoom, Castle's news is in sight with the whole board", async ({ open }) => {
  for (const classes of ["", "large-text"]) {
    const { page } = await open("#/castle", { viewport: { width: 320, height: 256 } });
    await page.evaluate(wear, classes);
    const board = await page.locator(".stage .board").boundingBox();
    const news = await page.locator("#message").boundingBox();
    assert.ok(board.y >= 0 && news.y + news.height <= 256, JSON.stringify({ board, news }));
  }
});

siteTest("at 400% zoom, the reason for refusing a typed move is in sight", async ({ open }) => {
  const player = await open("#/castle", { viewport: { width: 320, height: 256 } });
  await player.press("t");
  await player.page.locator(".prompt input").fill("c8-d10");
  await player.press("Enter");
  const reason = await player.page.locator(".readout", { hasText: "can't be played" })
    .boundingBox();
  assert.ok(reason.y >= 0 && reason.y + reason.height <= 256, JSON.stringify(reason));
});

siteTest("in a low window, the editor shows that it has more tools below", async ({ open }) => {
  const { page } = await open("#/edit", { viewport: { width: 568, height: 320 } });
  await page.locator(".side[data-more]").waitFor();
  await page.locator(".tray button").last().scrollIntoViewIfNeeded();
  await page.locator(".side:not([data-more])").waitFor();
});

siteTest(
  "with larger text, a narrow phone has the same layout after a reload",
  async ({ open }) => {
    const phone = { ...DEVICES.phone, viewport: { width: 320, height: 568 } };
    const { page } = await open("#/options/accessibility", phone);
    await page.locator('[data-id="Larger text"] button').last().tap();
    await page.locator("html.large-text").waitFor();
    await page.evaluate(() => location.hash = "#/battle-city?stage=12");
    const fieldWidth = async () => (await page.locator(".stage .pixels").boundingBox()).width;
    await eventually(async () => assert.ok(await fieldWidth() > 280));
    await page.reload();
    await eventually(async () => assert.ok(await fieldWidth() > 280));
  },
);

siteTest(
  "on a phone on its side, larger text leaves the editor's tools in sight",
  async ({ open }) => {
    for (const [width, height] of [[740, 340], [667, 375]]) {
      const phone = { ...DEVICES.phone, viewport: { width, height } };
      const { page } = await open("#/edit", phone);
      await page.evaluate(wear, "large-text");
      const tool = await page.getByRole("button", { name: "Rectangle" }).boundingBox();
      const side = await page.locator(".side").boundingBox();
      assert.ok(tool.y + 30 <= side.y + side.height, JSON.stringify({ tool, side }));
    }
  },
);
