/** The site's figures: what a first visit costs, and how it feels on a slow phone. */
import type { Browser } from "playwright-core";
import { GAME_IDS, GAMES } from "../../src/app/games.ts";
import { launch } from "../../web/e2e/chromium.ts";
import type { Player } from "../../web/e2e/player.ts";
import { type Setting, withSite } from "../../web/e2e/site.ts";
import { BUDGET, type Way, WAYS, weigh } from "../../web/e2e/weigh.ts";
import type { Row } from "./mod.ts";

const PHONE = {
  viewport: { width: 390, height: 664 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 94_000,
};
const CPU_SLOWDOWN = 4;
const RUNS = 5;
/** The countdown is over by then, and the tanks may fire. */
const WARM_UP_MS = 4000;
const KEY_MS = 250;
const KEYS_TO_A_RUN = 40;
const KEYS_TO_A_RESPAWN = 4;
/** A frame is late if it comes this long after the last, which is half a frame too long at 60 Hz. */
const LATE_MS = 25;

const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;

/** The worst of each game's modes, by address and through the menu. */
async function weights(browser: Browser): Promise<Row[]> {
  // Each visit has a host of its own. Otherwise a late request from one visit could count in the next.
  const weighAlone = (way: Way, thinking?: boolean) =>
    withSite(browser, (setting) => weigh(setting, way, thinking));
  const rows: Row[] = [];
  for (const game of GAME_IDS) {
    const loads = [];
    for (const way of WAYS.filter((it) => it.game === game)) loads.push(await weighAlone(way));
    const { title } = GAMES[game];
    rows.push({
      measure: `${title}: gzipped bytes until it is in play`,
      figure: kilobytes(Math.max(...loads.map((it) => it.bytes))),
      target: kilobytes(BUDGET.bytes),
    }, {
      measure: `${title}: requests until it is in play`,
      figure: `${Math.max(...loads.map((it) => it.requests))}`,
      target: `${BUDGET.requests}`,
    });
  }
  const watching = WAYS.find((it) => it.address === "#/castle/watch")!;
  const { bytes, requests } = await weighAlone(watching, true);
  const figure = `${kilobytes(bytes)}, ${requests} requests`;
  return [...rows, { measure: "Castle: until the computer has moved", figure, target: "none" }];
}

/** A first visitor on a slow phone with a slow network, at a blank page. */
async function slowVisitor({ host, open }: Setting): Promise<Player> {
  host.gzips = true;
  const player = await open("", PHONE);
  await player.page.goto("about:blank");
  const session = await player.page.context().newCDPSession(player.page);
  await session.send("Network.enable");
  await session.send("Network.clearBrowserCache");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  return player;
}

/** Runs in the page: the time since it was asked for, once the field has been painted. */
async function timeOfField(): Promise<number> {
  do await new Promise(requestAnimationFrame); while (!document.querySelector(".stage canvas"));
  // A frame's callbacks run before its layout and painting, and a timer runs after them.
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now();
}

/** Runs in the page: the gaps between its frames, for a while. */
async function frameGaps(ms: number): Promise<number[]> {
  const times = [await new Promise(requestAnimationFrame)];
  while (times.at(-1)! < times[0] + ms) times.push(await new Promise(requestAnimationFrame));
  return times.slice(1).map((time, index) => time - times[index]);
}

/** One visit to stage 36, in which the player drives to and fro, firing, with sound on. */
async function visit(setting: Setting): Promise<{ seconds: number; late: number }> {
  const player = await slowVisitor(setting);
  const { page } = player;
  await page.goto(`${setting.host.url}?seed=1#/battle-city?stage=36&difficulty=easy`, {
    waitUntil: "commit",
  });
  const seconds = await page.evaluate(timeOfField) / 1000;

  await page.keyboard.down("Space");
  await page.waitForTimeout(WARM_UP_MS);
  const watching = page.evaluate(frameGaps, KEYS_TO_A_RUN * KEY_MS);
  for (let press = 0; press < KEYS_TO_A_RUN; press++) {
    await player.hold(press % 2 ? "ArrowLeft" : "ArrowRight", () => page.waitForTimeout(KEY_MS));
    // Held fire doesn't bring a destroyed tank back.
    if (press % KEYS_TO_A_RESPAWN === 0) await page.keyboard.press("r");
  }
  const gaps = await watching;
  if (await page.locator(".card, .menu").count() > 0) {
    throw new Error("Play stopped during the run, so some of its frames drew nothing.");
  }
  await page.context().close();
  return { seconds, late: gaps.filter((gap) => gap > LATE_MS).length / gaps.length };
}

async function feel(setting: Setting): Promise<Row[]> {
  const runs = [];
  while (runs.length < RUNS) runs.push(await visit(setting));
  return [{
    measure: "From a first visit to Battle City's field, in each run",
    figure: `${runs.map((it) => it.seconds.toFixed(2)).join(", ")} s`,
    target: "under 2 s",
  }, {
    measure: "Late frames in stage 36, in each run",
    figure: runs.map((it) => `${(100 * it.late).toFixed(1)}%`).join(", "),
    target: "under 1%",
  }];
}

export async function measure(): Promise<Row[]> {
  const browser = await launch();
  try {
    return [...await weights(browser), ...await withSite(browser, feel)];
  } finally {
    await browser.close();
  }
}
