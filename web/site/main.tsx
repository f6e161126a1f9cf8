/** The site's loop: events go to the app, its view goes to the page, and it sleeps. */
import { render } from "preact";
import { createApp } from "../../src/app/app.ts";
import type { AppEvent } from "../../src/app/events.ts";
import type { View } from "../../src/app/view.ts";
import { createAddress } from "./address.ts";
import { Root } from "./components/root.tsx";
import { listenForFiles, loadNamedFile } from "./input/files.ts";
import { listenToGamepads } from "./input/gamepads.ts";
import { listenToKeyboard } from "./input/keyboard.ts";
import { browserPorts } from "./ports/mod.ts";
import { type Site, SiteContext } from "./site.ts";

/** A wake this near is an animation, and follows the display. A later one is a timer. */
const ANIMATION_MS = 40;
/** While a field moves by itself, the words round it are looked over only this often. */
const PAGE_MS = 100;

const query = new URLSearchParams(location.search);
const seed = /^\d+$/.test(query.get("seed") ?? "") ? Number(query.get("seed")) >>> 0 : undefined;
const flags = { debug: query.has("debug"), mute: query.has("mute"), seed };
const app = createApp(browserPorts(act, wake), flags, performance.now());
const site: Site = { send: act, view: app.view(), watchers: new Set() };
const address = createAddress(send);
const page = document.getElementById("page")!;

let frameAsked = false;
let timer: ReturnType<typeof setTimeout> | undefined;
let rendered = "";
let pageDue = 0;

function askForFrame(): void {
  if (!frameAsked) requestAnimationFrame(frame);
  frameAsked = true;
}

/** Something has happened, which the page must show at once. */
function wake(): void {
  pageDue = 0;
  askForFrame();
}

function send(event: AppEvent): boolean {
  wake();
  return app.handle(event, performance.now());
}

/** Sends something that the player did. */
function act(event: AppEvent): boolean {
  if (event.type !== "select" && event.type !== "blur") address.acted();
  return send(event);
}

/** All of a view but the scenes that move, which draw themselves. */
function chromeOf(view: View): string {
  const { play, preview } = view;
  return JSON.stringify({
    ...view,
    play: play && { ...play, scene: play.scene.game },
    preview: preview?.game,
  });
}

function showPage(now: number): void {
  pageDue = now + PAGE_MS;
  address.show(site.view.route);
  const chrome = chromeOf(site.view);
  if (chrome === rendered) return;
  rendered = chrome;
  render(
    <SiteContext.Provider value={site}>
      <Root view={site.view} />
    </SiteContext.Provider>,
    page,
  );
}

function frame(now: number): void {
  frameAsked = false;
  if (timer) timer = void clearTimeout(timer);
  const next = app.update(now) ?? Infinity;
  const animating = next - now < ANIMATION_MS;
  site.view = app.view();
  if (!animating || now >= pageDue) showPage(now);
  for (const watcher of site.watchers) watcher();
  if (animating) askForFrame();
  else if (next < Infinity) timer = setTimeout(wake, next - now);
}

/** A hidden tab gets no frames, so the app is updated here, which stops its music. */
function hide(): void {
  send({ type: "hide" });
  app.update(performance.now());
}

page.replaceChildren();
listenToKeyboard(act);
listenToGamepads(act);
listenForFiles(act);
addEventListener("pagehide", hide);
document.addEventListener("visibilitychange", () => document.hidden && hide());
if (!loadNamedFile(send)) address.follow();
