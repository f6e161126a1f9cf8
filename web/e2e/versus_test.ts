import assert from "node:assert/strict";
import { DEVICES, siteTest } from "./testing.ts";

siteTest(
  "a phone plays the computer, with a row of figures for each side, and has a rematch",
  async ({ open }) => {
    const player = await open("#/menu/battle-city", { ...DEVICES.phone, driven: true });
    await player.choose("Versus", "Play the computer");
    const rows = await player.page.locator(".stats [data-side]").evaluateAll((all) =>
      all.map((it) => Math.round(it.offsetTop + it.offsetHeight / 2))
    );
    assert.deepEqual(rows.map((middle) => rows.findIndex((it) => Math.abs(it - middle) < 3)), [
      0,
      0,
      0,
      3,
      3,
      3,
    ]);
    await player.playsUntil("The computer won 3-0");
    await player.wait(2);
    await player.choose("Rematch");
    assert.equal(await player.stat("2 CPU"), "0 won");
  },
);
