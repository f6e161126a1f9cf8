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
