import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { tricade } from "../../testing/command.ts";
import { tempFolder } from "../../testing/folder.ts";
import { siteTest } from "./testing.ts";

siteTest(
  "a contest's page ranks its bots, and each game can be watched",
  async ({ host, open }) => {
    using folder = tempFolder({ "<b>.js": 'export default () => { throw "<i>"; };' });
    const line = "match castle --bot 3 --bot <b>.js --games 2 --ms 60000 --record out";
    assert.equal((await tricade(folder.path, line)).status, 0);
    assert.match((await tricade(folder.path, line)).error, /out: it has files in it already/);
    const player = await open("");
    for (const name of readdirSync(folder.at("out"), { recursive: true })) {
      const path = folder.at(`out/${name}`);
      if (Deno.statSync(path).isFile) host.files.set(`class/${name}`, Deno.readFileSync(path));
    }
    const { page } = player;
    await page.goto(`${host.url}class/index.html`);
    assert.match(
      await page.innerText("main"),
      /1\s+level 3\s+100\.0%[^]*<b>\.js threw at move 3: "<i>"/,
    );
    await page.setViewportSize({ width: 360, height: 640 });
    for (const cell of await page.locator("td").all()) {
      const { x, width } = await cell.boundingBox();
      assert.ok(x + width <= 360, `a phone must scroll to see ${await cell.innerText()}`);
    }
    await page.getByRole("link", { name: "Watch 1" }).click();
    await player.sees("Study");
  },
);
