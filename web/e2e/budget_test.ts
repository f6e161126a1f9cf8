import assert from "node:assert/strict";
import { siteTest } from "./testing.ts";
import { BUDGET, WAYS, weigh } from "./weigh.ts";

for (const way of WAYS) {
  siteTest(`${way.address || way.buttons.join(", ")} is within the budget`, async (setting) => {
    const { bytes, requests, names } = await weigh(setting, way);
    assert.ok(bytes <= BUDGET.bytes, `${bytes} gzipped bytes`);
    assert.ok(requests <= BUDGET.requests, `${requests} requests: ${names.join(" ")}`);
  });
}

siteTest("a link's stage is asked for while the game's code is on its way", async ({ open }) => {
  const { page } = await open("#/help");
  const site = page.url().split("#")[0];
  await page.goto("about:blank");
  const stage = page.waitForRequest(/level36/);
  await page.route(/assets\/battle_city/, (route) => stage.then(() => route.continue()));
  await page.goto(`${site}#/battle-city?stage=36`, { waitUntil: "commit" });
  await page.locator(".stage .pixels").waitFor();
});
