import assert from "node:assert/strict";
import { siteTest } from "./testing.ts";
import { BUDGET, WAYS, weigh } from "./weigh.ts";

for (const way of WAYS) {
  siteTest(`${way.game} ${way.mode.id} is within the budget, by its ${way.by}`, async (setting) => {
    const { bytes, requests, names } = await weigh(setting, way);
    assert.ok(bytes <= BUDGET.bytes, `${bytes} gzipped bytes`);
    assert.ok(requests <= BUDGET.requests, `${requests} requests: ${names.join(" ")}`);
  });
}
