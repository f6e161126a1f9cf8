import assert from "node:assert/strict";
import axe from "axe-core";
import { DEVICES, siteTest } from "./testing.ts";
import { TOUR } from "./tour.ts";

async function violations({ page }) {
  if (!await page.evaluate(() => "axe" in globalThis)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}

/** Runs in the page: the parts of a game's screen that stick out, overlap or are clipped. */
function misplaced() {
  for (const animation of document.getAnimations()) animation.finish();
  const parts = [...document.querySelectorAll(
    "header, .stage .pixels, .stage .board, .news p, .buttons:not(.moves) button, .pad, .fire, .rewind",
  )].filter((it) => it.checkVisibility() && it.clientWidth > 0);
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const within = (a, b) =>
    a.left > b.left - 1 && a.top > b.top - 1 && a.right < b.right + 1 && a.bottom < b.bottom + 1;
  const boxOf = (it) => it.getBoundingClientRect();

  return [...parts, ...document.querySelectorAll(".menu, .card")].filter((it) =>
    !within(boxOf(it), boxOf(it.closest(".side") ?? document.body)) ||
    it.scrollWidth > it.clientWidth + 1 && !it.matches(".pixels, .pad, .fire") ||
    parts.includes(it) && parts.some((other) => other !== it && overlap(boxOf(it), boxOf(other)))
  ).map((it) => `misplaced: ${it.className} ${it.textContent.slice(0, 30)}`);
}

/** Runs in the page: a game's menu or a page of thumbnails, if it must be scrolled. */
function scrolling() {
  return [...document.querySelectorAll(".menu.game, .tiles")]
    .filter((it) => it.scrollHeight > it.clientHeight)
    .map((it) => `scrolls: ${it.scrollHeight} pixels in ${it.clientHeight}`);
}

/** Runs in the page: the words that are shown in less than 12 pixels. */
function tooSmall() {
  const hasWords = (it) => [...it.childNodes].some((node) => node.data?.trim());
  return [...document.querySelectorAll("#page *")]
    .filter((it) => hasWords(it) && it.checkVisibility())
    .filter((it) => parseFloat(getComputedStyle(it).fontSize) < 12)
    .map((it) => `too small: ${it.textContent.slice(0, 30)}`);
}

for (const device of ["desktop", "phone", "phone on its side"]) {
  const audited = device === "desktop";
  for (const [name, leg] of Object.entries(TOUR)) {
    const claim = `on a ${device}, every screen of ${name} fits${audited ? " and passes axe" : ""}`;
    siteTest(claim, async ({ host, open }) => {
      const player = await open("", { ...DEVICES[device], deviceScaleFactor: 1, driven: true });
      const faults = [];
      await leg(player, async (screen) => {
        const found = await player.page.evaluate(misplaced);
        found.push(...await player.page.evaluate(scrolling));
        found.push(...await player.page.evaluate(tooSmall));
        if (audited) found.push(...await violations(player));
        faults.push(...found.map((fault) => `${screen}: ${fault}`));
      }, host);
      assert.deepEqual(faults, []);
    });
  }
}
