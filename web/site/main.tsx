/** The site's loop: events go to the app, its view goes to the page, and it sleeps. */
import { render } from "preact";
import { createApp } from "../../src/app/app.ts";
import type { AppEvent } from "../../src/app/events.ts";
import { createAddress, readFlags } from "./address.ts";
import { Root } from "./components/root.tsx";
import { clickUnderSeveralFingers, watchTaps } from "./input/clicks.ts";
import { watchDevices } from "./input/devices.ts";
import { listenForFiles, loadNamedFile } from "./input/files.ts";
import { listenToGamepads } from "./input/gamepads.ts";
import { listenToKeyboard, sendLayout } from "./input/keyboard.ts";
import { browserPorts } from "./ports/mod.ts";
import { SendContext } from "./send.ts";

/** An update that is due within this time waits for the next frame. A later one sets a timer. */
const ANIMATION_MS = 40;
/** A hidden tab that has a room open is updated at most this often, unless a message comes. */
const HIDDEN_MS = 1000;

const warnings: string[] = [];
const flags = readFlags((text) => warnings.push(text));
let noteFirstScreen: () => void;
const firstScreen = new Promise<void>((resolve) => noteFirstScreen = resolve);
const app = createApp(browserPorts(askForFrame, firstScreen), flags, performance.now());
const address = createAddress(send);
const page = document.getElementById("page")!;

let frameAsked = false;
let isInRoom = false;
let timer: ReturnType<typeof setTimeout> | undefined;

/** A hidden tab gets no animation frames, so while it has a room open, a timer stands in. */
function askForFrame(): void {
  if (document.hidden && isInRoom) {
    clearTimeout(timer);
    timer = setTimeout(() => frame(performance.now()));
  } else if (!frameAsked) {
    frameAsked = true;
    requestAnimationFrame((now) => {
      frameAsked = false;
      frame(now);
    });
  }
}

function send(event: AppEvent): boolean {
  askForFrame();
  return app.handle(event, performance.now());
}

function sendFromPlayer(event: AppEvent): boolean {
  if (event.type === "pad") devices.notePadUse(event.touch ? "touch" : "gamepad");
  return send(withTap(event));
}

/** The only place where the page is drawn. */
function frame(now: number): void {
  clearTimeout(timer);
  const due = app.update(now);
  const view = app.view();
  isInRoom = view.room !== undefined;
  address.show(view.routes);
  document.documentElement.classList.toggle("large-text", app.settings.largeText);
  document.documentElement.classList.toggle("left-handed", app.settings.leftHanded);
  render(
    <SendContext.Provider value={sendFromPlayer}>
      <Root view={view} />
    </SendContext.Provider>,
    page,
  );
  if (!view.waiting) noteFirstScreen();
  if (due === undefined) return;
  if (document.hidden) timer = setTimeout(askForFrame, Math.max(due - now, HIDDEN_MS));
  else if (due - now < ANIMATION_MS) askForFrame();
  else timer = setTimeout(askForFrame, due - now);
}

/** A hidden tab gets no frames, so the app is updated here, which stops its music. */
function hide(): void {
  send({ type: "hide" });
  app.update(performance.now());
}

page.replaceChildren();
clickUnderSeveralFingers();
const withTap = watchTaps();
const devices = watchDevices(send);
listenToKeyboard(sendFromPlayer);
listenToGamepads(sendFromPlayer);
sendLayout(send);
listenForFiles(sendFromPlayer);
addEventListener("storage", () => send({ type: "stored" }));
addEventListener("pagehide", hide);
addEventListener("beforeunload", (event) => {
  if (app.hasUnstoredPlay()) event.preventDefault();
});
document.addEventListener("visibilitychange", () => {
  if (document.hidden) hide();
  else askForFrame();
});
for (const text of warnings) send({ type: "notice", text });
if (!loadNamedFile(send)) address.follow();
