import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { tricade } from "../../testing/command.ts";
import { tempFolder } from "../../testing/folder.ts";
import { easyStage } from "../../testing/samples.ts";
import { eventually } from "../../testing/wait.ts";
import { seeded } from "./player.ts";
import { siteTest } from "./testing.ts";

const driven = true;

siteTest("Back closes the top screen, and Forward opens it again", async ({ open }) => {
  const player = await open("", { driven });
  const { page } = player;
  await player.choose("Space Invaders", "Arcade");
  await player.isAt(/^#\/invaders\/arcade\?seed=\d+$/);
  assert.equal(await page.title(), "Space Invaders · Tricade");
  await player.hold("Space", () => player.wait(3));
  await player.choose("Pause", "Options");
  await player.isAt(/^#\/play\/invaders\/\w+\/pause\/options$/);

  await page.goBack();
  await player.sees("Resume");
  const score = await player.stat("Score");
  await player.choose("Leave");
  await player.isAt(/^#\/menu\/invaders$/);
  await page.goBack();
  await player.sees("Guard the base");
  await page.goForward();
  await player.sees("High scores");
  await page.goForward();
  await player.sees("Move or fire to go on");
  assert.equal(await player.stat("Score"), score);
});

siteTest("from a link, Back goes through the menus, and then leaves the site", async ({ open }) => {
  const player = await open("#/castle/two-players");
  await player.sees("Black to move");
  for (const words of ["New game for two", "Guard the base"]) {
    await player.page.goBack();
    await player.sees(words);
  }
  await player.page.goBack();
  assert.equal(player.page.url(), "about:blank");
});

for (const game of ["battle-city", "invaders"]) {
  siteTest(`a tab that is reloaded in play goes on with ${game}`, async ({ open }) => {
    const player = await open(`#/${game}`, { driven });
    await player.hold("ArrowLeft", () => player.wait(2));
    await player.page.reload();
    await player.sees(/Move or fire to go on|Paused/);
    assert.equal((await player.exportSave()).tick, 120);
  });
}

siteTest(
  "a reload returns to a result and its initials, and Back closes them",
  async ({ host, open }) => {
    host.setStages(easyStage());
    const player = await open("#/battle-city", { driven });
    await player.firesUntil("Victory");
    await player.choose("Sign");
    await player.isAt(/\/initials$/);
    await player.page.reload();
    await player.sees("Initials");
    await player.page.goBack();
    await player.isAt(/^#\/play\/battle-city\/\w+$/);
    await player.page.reload();
    await player.sees("Victory");
    await player.choose("Sign", "OK");
    await player.sees("Choose a row");
    await player.page.goBack();
    await player.isAt(/^#\/play\/battle-city\/\w+$/);
    await player.sees("Sign high score #1");
  },
);

siteTest("a reload keeps the moves made since a Castle link", async ({ open }) => {
  const player = await open("#/castle?moves=c8-c9");
  await player.stroke(await player.square("c12"), await player.square("c11"));
  await player.sees("White played c12-c11");
  await player.page.reload();
  await player.sees("White played c12-c11");
});

siteTest("an address typed into an open tab is followed, or refused", async ({ host, open }) => {
  const player = await open("");
  await player.page.goto(seeded(`${host.url}#/battle-city?stage=3`));
  await player.sees("Stage3");
  await player.page.goto(seeded(`${host.url}#/tetris`));
  await player.sees("There is no page at /tetris");
});

siteTest(
  "a link opens when its # has been escaped, or a full stop added",
  async ({ host, open }) => {
    const player = await open("");
    for (const start of ["%23", "index.html%23", "?mute%23", "?utm_source=chat#"]) {
      await player.page.goto("about:blank");
      await player.page.goto(`${host.url}${start}/battle-city?stage=12.`);
      await player.sees("Stage12");
      assert.equal(await player.page.locator(".notices").textContent(), "");
    }
  },
);

siteTest("a parameter before the # that can't be used is named", async ({ open }) => {
  const player = await open("?seed=lucky&stage=3#/battle-city");
  await player.sees(/"stage=3" was left out: it goes after the #.*"seed=lucky" was left out/);
});

siteTest("the page's icons and link preview are pictures of the sizes given", async ({ open }) => {
  const { page } = await open("");
  const sizes = await page.evaluate(async () => {
    const { icons } = await (await fetch(document.querySelector("[rel=manifest]").href)).json();
    const paths = [
      document.querySelector("[rel=icon]").href,
      document.querySelector("[property='og:image']").content,
      ...icons.map((icon) => icon.src),
    ];
    return Promise.all(paths.map(async (path) => {
      const { width, height } = await createImageBitmap(await (await fetch(path)).blob());
      return `${width}x${height}`;
    }));
  });
  assert.deepEqual(sizes, ["32x32", "1200x630", "32x32", "192x192", "512x512"]);
});

siteTest("opened from disk, the page says how to serve it", async ({ open }) => {
  using out = tempFolder();
  await tricade(out.path, "build --out .");
  const { page } = await open("");
  const fromDisk = await page.context().browser().newPage();
  await fromDisk.goto(pathToFileURL(out.at("index.html")).href);
  const advice = fromDisk.getByText("deno task serve");
  await eventually(async () =>
    assert.ok(await advice.evaluate((it) => it.checkVisibility({ opacityProperty: true })))
  );
  await fromDisk.close();
});
