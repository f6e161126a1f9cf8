/** The built site on a host of its own, and its visitors in real Chromium. */
import assert from "node:assert/strict";
import type { Browser, BrowserContext, BrowserContextOptions } from "playwright-core";
import { installClock, spaceOutTaps } from "./clock.ts";
import { type Host, startHost } from "./host.ts";
import { type Player, playerAt } from "./player.ts";

const PATIENCE_MS = 30_000;

const handheld = (width: number, height: number) => (
  { viewport: { width, height }, deviceScaleFactor: 2, hasTouch: true, isMobile: true }
);

export const DEVICES = {
  "desktop": { viewport: { width: 1280, height: 720 } },
  "tablet": handheld(768, 1024),
  "tablet on its side": handheld(1024, 768),
  "phone": handheld(360, 640),
  "iPhone": { ...handheld(390, 664), deviceScaleFactor: 3 },
  "phone on its side": handheld(740, 340),
} satisfies Record<string, BrowserContextOptions>;

export interface Visit extends BrowserContextOptions {
  /** Whether time stands still until `wait` moves it. */
  driven?: boolean;
  /** Runs in each page before its own scripts. */
  prepare?(): void;
  /** The site's address, if it isn't the test's host. */
  site?: string;
}

export interface Setting {
  host: Host;
  /** A new visitor, on a desktop and with no service worker unless told otherwise. */
  open(address: string, visit?: Visit): Promise<Player>;
}

/** Fails on any uncaught error, breach of the host's policy, or request outside the site. */
export async function withSite<T>(
  browser: Browser,
  use: (setting: Setting) => Promise<T>,
): Promise<T> {
  const host = await startHost();
  const contexts: BrowserContext[] = [];
  const faults: string[] = [];

  async function open(address: string, visit: Visit = {}) {
    const { driven, prepare, site = host.url, ...options } = visit;
    const context = await browser.newContext({
      ...DEVICES.desktop,
      serviceWorkers: "block",
      ...options,
    });
    contexts.push(context);
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (it) => faults.push(it.error().stack || it.error().message));
    context.on("console", (it) => /Content Security/.test(it.text()) && faults.push(it.text()));
    context.on("request", (it) => it.url().startsWith(site) || faults.push(it.url()));
    if (driven) await context.addInitScript(installClock);
    await context.addInitScript(spaceOutTaps);
    if (prepare) await context.addInitScript(prepare);
    const player = playerAt(await context.newPage(), site, Boolean(options.hasTouch));
    await player.visit(address);
    return player;
  }

  try {
    const result = await use({ host, open });
    assert.deepEqual([...faults, ...host.strays], []);
    return result;
  } finally {
    for (const context of contexts) await context.close();
    await host.stop();
  }
}
