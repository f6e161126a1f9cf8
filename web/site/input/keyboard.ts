/** Sends keys to the app. Tab, typing in an input and pressing a focused button are left alone. */
import type { AppEvent } from "../../../src/app/events.ts";
import { isNonLatinLetter } from "../../../src/app/keys/key_press.ts";

const LEFT_TO_BROWSER = /^(Tab|Shift|Control|Alt|AltGraph|Meta|CapsLock|NumLock|F([2-9]|1\d))$/;

/** Whether a key is for the text field that has the focus, and not for the app. */
function isTyping({ target: field, key }: KeyboardEvent): boolean {
  if (!(field instanceof HTMLInputElement) || key === "Enter" || key === "Escape") return false;
  const { starts } = field.dataset;
  if (!starts) return true;
  // The app types the Latin letter that is on the same key.
  if (isNonLatinLetter(key)) return false;
  return field.value !== "" || starts.includes(key.toLowerCase());
}

export function listenToKeyboard(send: (event: AppEvent) => boolean): void {
  const keyOf = ({ code, key, ctrlKey, metaKey, shiftKey }: KeyboardEvent) => (
    { code, name: key, ctrl: ctrlKey || metaKey, shift: shiftKey }
  );

  addEventListener("keydown", (event) => {
    const target = event.target as HTMLElement;
    const besideGame = target.matches("main button");
    const pressing = besideGame && ["Enter", " "].includes(event.key);
    if (isTyping(event) || pressing) return;
    if (event.altKey || LEFT_TO_BROWSER.test(event.key)) return void send({ type: "spare-key" });
    if (!send({ type: "key", key: keyOf(event), phase: event.repeat ? "repeat" : "down" })) return;
    event.preventDefault();
    // The player is back at the game, so Space must fire and no longer press that button.
    if (besideGame) target.blur();
  });
  addEventListener("keyup", (event) => {
    // macOS sends no keyup for a key that is released while Command is down.
    send(event.key === "Meta" ? { type: "blur" } : { type: "key", key: keyOf(event), phase: "up" });
  });
  // The browser's menu takes the keys with no blur event, so their release would be missed.
  addEventListener("contextmenu", (event) => {
    if (!event.defaultPrevented) send({ type: "blur" });
  });
  addEventListener("blur", () => send({ type: "blur" }));
}

/** The Keyboard Map API, which only Chromium has. */
interface LayoutSource {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

/** Tells the app what is printed on each key, if the browser says. */
export function sendLayout(send: (event: AppEvent) => void): void {
  (navigator as LayoutSource).keyboard?.getLayoutMap().then(
    (layout) => send({ type: "layout", keys: [...layout].map(([code, name]) => ({ code, name })) }),
    // A page in another site's frame is refused. The app then learns the keys as they are pressed.
    () => {},
  );
}
