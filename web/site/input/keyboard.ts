/** Sends the app every key that isn't the browser's own: Tab, typing, and a focused button's. */
import type { AppEvent } from "../../../src/app/events.ts";

const BROWSERS_OWN = /^(Tab|Shift|Control|Alt|AltGraph|Meta|CapsLock|NumLock|F([2-9]|1\d))$/;

export function listenToKeyboard(send: (event: AppEvent) => boolean): void {
  const keyOf = ({ code, key, ctrlKey, metaKey, shiftKey }: KeyboardEvent) => (
    { code, name: key, ctrl: ctrlKey || metaKey, shift: shiftKey }
  );

  addEventListener("keydown", (event) => {
    const target = event.target as HTMLElement;
    const besideGame = target.matches("main button");
    const typing = target.matches("input") && !["Enter", "Escape"].includes(event.key);
    const pressing = besideGame && ["Enter", " "].includes(event.key);
    if (typing || pressing || event.altKey || BROWSERS_OWN.test(event.key)) return;
    if (!send({ type: "key", key: keyOf(event), phase: event.repeat ? "repeat" : "down" })) return;
    event.preventDefault();
    // The player is back at the game, so Space must fire and no longer press that button.
    if (besideGame) target.blur();
  });
  addEventListener("keyup", (event) => {
    // macOS tells of no key released while Command is down.
    send(event.key === "Meta" ? { type: "blur" } : { type: "key", key: keyOf(event), phase: "up" });
  });
  addEventListener("blur", () => send({ type: "blur" }));
}
