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

function wake(): void {
  if (!frameAsked) requestAnimationFrame(frame);
  frameAsked = true;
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

function frame(now: number): void {
  frameAsked = false;
  clearTimeout(timer);
  const next = app.update(now);
  site.view = app.view();
  address.show(site.view.route);
  const chrome = chromeOf(site.view);
  if (chrome !== rendered) {
    rendered = chrome;
    render(
      <SiteContext.Provider value={site}>
        <Root view={site.view} />
      </SiteContext.Provider>,
      page,
    );
  }
  for (const watcher of site.watchers) watcher();
  if (next === undefined) return;
  if (next - now < ANIMATION_MS) wake();
  else timer = setTimeout(wake, next - now);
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
