import assert from "node:assert/strict";
import { CORRIDOR, stageText } from "../../testing/samples.ts";
import { DEVICES, siteTest } from "./testing.ts";

const driven = true;

siteTest("the browser's own menu lets go of a held key", async ({ open }) => {
  const player = await open("?debug&seed=1#/invaders", { driven });
  const ship = async () => (await player.page.locator(".log").textContent()).match(/ship \S+/)[0];
  await player.page.keyboard.down("d");
  await player.wait(0.2);
  await player.page.locator(".stage").click({ button: "right" });
  await player.settle();
  const stopped = await ship();
  await player.wait(0.5);
  assert.equal(await ship(), stopped);
});

siteTest("Enter signs a score even though the mouse has crossed Cancel", async ({ host, open }) => {
  host.setStages(stageText(CORRIDOR));
  const player = await open("?seed=1#/battle-city", { driven });
  await player.firesUntil("Victory");
  await player.choose("Sign");
  await player.press("a", "b");
  await player.page.getByRole("button", { name: "Cancel" }).hover();
  await player.press("c", "Enter");
  await player.sees(/1 ABC/);
});

for (const device of ["desktop", "phone", "phone on its side"]) {
  siteTest(`on a ${device}, help's arrows stay put from page to page`, async ({ open }) => {
    const player = await open("", { ...DEVICES[device], driven });
    for (const game of ["battle-city", "castle"]) {
      await player.visit(`#/menu/${game}`);
      await player.choose("Rules");
      const boxes = new Set();
      for (let page = 0; page < 4; page++) {
        const parts = await player.page.locator(".menu, .arrow").all();
        boxes.add(JSON.stringify(await Promise.all(parts.map((it) => it.boundingBox()))));
        await player.choose("Page: next");
      }
      assert.equal(boxes.size, 1, [...boxes].join("\n"));
    }
  });
}

/** Runs in the page. */
function shutClipboard() {
  if (navigator.clipboard) {
    navigator.clipboard.writeText = () => Promise.reject(new Error("not allowed"));
  }
}

siteTest("a link that could not be copied is shown, and not called copied", async ({ open }) => {
  const player = await open("#/castle?moves=c8-c9", { prepare: shutClipboard });
  await player.choose("Pause", "Copy a link");
  await player.sees(/wouldn't copy it.*moves=c8-c9/);
  assert.doesNotMatch(await player.page.locator(".menu").textContent(), /copied/);
});
