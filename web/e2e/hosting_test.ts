import assert from "node:assert/strict";
import { serve } from "../../testing/command.ts";
import { tempFolder } from "../../testing/folder.ts";
import { stageText, YARD } from "../../testing/samples.ts";
import { eventually } from "../../testing/wait.ts";
import { siteTest } from "./testing.ts";

const CACHING = { serviceWorkers: "allow" };

const named = (stage_name) => stageText(YARD, { stage_name });

const cached = ({ page }) =>
  eventually(async () =>
    assert.ok(await page.evaluate(() => navigator.serviceWorker.controller?.state === "activated"))
  );

const workerStates = ({ page }) =>
  page.evaluate(async () => {
    const { installing, waiting } = await navigator.serviceWorker.getRegistration();
    return { installing: Boolean(installing), waiting: Boolean(waiting) };
  });

/** Puts a second build on the host. As after a real change, every script has a new name. */
function release({ files }) {
  const renamed = (text) => text.replace(/-[A-Z\d]{8}(?=\.(js|css))/g, "$&-NEW");
  for (const [name, content] of [...files]) {
    if (!/\.(js|css|html)$/.test(name)) continue;
    const text = renamed(new TextDecoder().decode(content))
      .replaceAll("Black took", "Black has taken")
      .replace(/id:"[\da-f]{16}"/, 'id:"second"');
    files.delete(name);
    files.set(renamed(name), text);
  }
}

siteTest("after one visit, everything plays offline", async ({ host, open }) => {
  const player = await open("", CACHING);
  await cached(player);
  await host.stop();
  for (
    const [address, words] of [
      ["#/battle-city?stage=36", "Stage36"],
      ["?debug#/battle-city", "Lives99"],
      ["index.html#/invaders/arcade", "Wave1"],
      ["#/castle/watch", "Black played"],
      ["#/edit", "No problems"],
    ]
  ) {
    await player.visit(address);
    await player.sees(words);
  }
});

siteTest("Chromium finds nothing against installing the site as an app", async ({ open }) => {
  const { page } = await open("", CACHING);
  const session = await page.context().newCDPSession(page);
  assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter((it) => it.errorId !== "in-incognito"), []);
});

siteTest("a new build comes with the next load, and never in mid-game", async ({ host, open }) => {
  const player = await open("#/invaders", CACHING);
  await cached(player);
  release(host);
  await player.page.evaluate(async () =>
    (await navigator.serviceWorker.ready).update().then(() => {})
  );
  await eventually(async () => assert.ok((await workerStates(player)).waiting));

  // The open page has not loaded Castle yet, and the host no longer has its Castle.
  await player.choose("Pause", "Leave", "Back", "Castle", "Watch the computer");
  await player.sees("Black took");
  await player.sees("Black played");

  await player.page.reload();
  await player.sees("Black has taken");
  await host.stop();
  await player.visit("#/castle/watch");
  await player.sees("Black has taken");
  await player.sees("Black played");
});

siteTest("a build that is only half on the host is never cached", async ({ host, open }) => {
  const player = await open("", CACHING);
  await cached(player);
  release(host);
  host.files.delete([...host.files.keys()].find((name) => name.includes("/castle-")));
  host.fallback = "index.html";
  await player.page.evaluate(async () =>
    (await navigator.serviceWorker.ready).update().then(() => {})
  );
  await eventually(async () =>
    assert.deepEqual(await workerStates(player), { installing: false, waiting: false })
  );
  await host.stop();
  await player.visit("#/castle");
  await player.sees("Black took");
});

siteTest("a stage edited on the host comes with the next visit", async ({ host, open }) => {
  host.setStages(named("Before"));
  const player = await open("#/battle-city", { ...CACHING, driven: true });
  await cached(player);
  host.setStages(named("After"), named("Added"));
  host.asked.length = 0;
  await player.wait(10);
  await player.settle();
  assert.equal(await player.stat("Name"), "Before");
  assert.deepEqual(host.asked.filter((name) => name.startsWith("levels/")), []);

  await player.visit("#/battle-city?stage=2");
  assert.equal(await player.stat("Name"), "Added");
  await player.visit("#/battle-city");
  assert.equal(await player.stat("Name"), "After");
  await host.stop();
  await player.visit("#/battle-city");
  assert.equal(await player.stat("Name"), "After");
});

siteTest("under serve, a saved stage reloads, and nothing is cached", async ({ open }) => {
  using stages = tempFolder();
  const file = stages.write("level01.json", named("First"));
  await using server = await serve("--levels", stages.path);
  const player = await open("#/battle-city", { ...CACHING, site: server.url });
  await player.page.waitForResponse(/level01/);

  Deno.renameSync(stages.write("level01.json~", named("Second")), file);
  await player.sees("NameSecond");
  stages.write("level01.json", named("Third").replace("[2,4,", "[2,12,"));
  await player.sees("12 is not a cell");
  assert.equal(await player.stat("Name"), "Second");
  assert.deepEqual(
    await player.page.evaluate(() => navigator.serviceWorker.getRegistrations()),
    [],
  );
});
