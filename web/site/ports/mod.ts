/** The app's ports, in a browser. */
import type { Browser, Ports, RelayAddress } from "../../../src/app/ports.ts";
import { sharedPorts } from "../../../src/app/shared_ports.ts";
import { FRIENDS_URL, LIVE, RELAY, WORKER_URL } from "../build_facts.ts";
import { pickFile } from "../input/files.ts";
import { createSpeaker } from "./speaker.ts";
import { stages } from "./stages.ts";
import { storage } from "./storage.ts";

/** Long enough for any browser to have begun the download. */
const DOWNLOAD_MS = 60_000;
/** How far an arrow scrolls a page of help, as a part of its height. */
const SCROLL_STEP = 0.3;

/** A page that is not a secure context has no clipboard. */
async function copyText(text: string): Promise<boolean> {
  return await navigator.clipboard?.writeText(text).then(() => true, () => false) ?? false;
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen().catch(() => {});
}

/** Settles once the service worker answers for this page, or has failed to. */
async function goOffline(): Promise<void> {
  if (LIVE) return;
  const { active, installing } = await navigator.serviceWorker.register("service_worker.js");
  if (active || !installing) return;
  await new Promise<void>((resolve) => {
    installing.onstatechange = () => /activated|redundant/.test(installing.state) && resolve();
  });
}

function placesOfItems(ids: string[]): DOMRect[] | undefined {
  const items = [...document.querySelectorAll<HTMLElement>(".menu .item")];
  const isDrawn = ids.every((id, index) => items[index]?.dataset.id === id);
  return isDrawn ? items.map((item) => item.getBoundingClientRect()) : undefined;
}

function scrollHelp(way: "up" | "down"): boolean {
  const page = document.querySelector(".menu.reading");
  if (!page) return false;
  const before = page.scrollTop;
  page.scrollTop += (way === "up" ? -1 : 1) * page.clientHeight * SCROLL_STEP;
  return page.scrollTop !== before;
}

function relayAt(href: string): RelayAddress {
  const [url, site] = [href, "./"].map((it) => new URL(it, location.href).href);
  return { url, friendsUrl: FRIENDS_URL ?? url, site: FRIENDS_URL ?? site };
}

/** The offline cache waits for `firstScreen`, so that it doesn't slow a first visit down. */
export function browserPorts(wake: () => void, firstScreen: Promise<void>): Ports {
  const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
  // Asking for `matches` is slow enough to show in every frame.
  let wantsLessMotion = lessMotion.matches;
  lessMotion.addEventListener("change", (event) => wantsLessMotion = event.matches);
  const browser: Browser = {
    download(name, text) {
      const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
    },
    keepStorage: () => void navigator.storage?.persist?.().catch(() => {}),
    pickFile,
    async copyLink(route) {
      const link = route[0] === "/" ? `${browser.site}#${route}` : route;
      return { link, copied: await copyText(link) };
    },
    copyText,
    share: "share" in navigator ? (text) => navigator.share({ text }) : undefined,
    site: location.origin + location.pathname,
    toggleFullScreen: document.fullscreenEnabled ? toggleFullScreen : undefined,
    cached: firstScreen.then(goOffline).catch(() => {}),
    prefersReducedMotion: () => wantsLessMotion,
    placesOfItems,
    scrollHelp,
  };
  return {
    ...sharedPorts(Date, crypto, () => new Worker(WORKER_URL, { type: "module" })),
    storage,
    stages,
    network: { openSocket: (url) => new WebSocket(url), relay: RELAY ? relayAt(RELAY) : undefined },
    speaker: createSpeaker(),
    size: () => ({ width: innerWidth, height: innerHeight }),
    log: (line) => console.log("%s", line),
    wake,
    browser,
  };
}
