/** Tells the app which devices the player has, and which of them is in hand. */
import type { Device } from "../../../src/app/devices.ts";
import type { AppEvent } from "../../../src/app/events.ts";
import { connectedGamepads, isPadPlayerTwos } from "./gamepads.ts";

/** While two players share a keyboard and a gamepad, the hints stay with the keyboard this long. */
const KEYBOARD_STAYS_MS = 10_000;

export interface DeviceWatcher {
  notePadUse(pad: "touch" | "gamepad"): void;
}

export function watchDevices(send: (event: AppEvent) => void): DeviceWatcher {
  // The stylesheet shows the touch pad on the same condition.
  const touchScreen = matchMedia("(pointer: coarse)");
  const pointerDevice = () => touchScreen.matches ? "touch" : "keyboard";
  let inHand: Device = pointerDevice();
  let lastKeyAt: number | undefined;

  function report() {
    const gamepads = connectedGamepads().length;
    if (inHand === "gamepad" && gamepads === 0) inHand = pointerDevice();
    const hasKeyboard = !touchScreen.matches || lastKeyAt !== undefined;
    document.documentElement.dataset.device = inHand;
    const devices = { inHand, hasKeyboard, gamepads, isPadPlayerTwos: isPadPlayerTwos() };
    send({ type: "devices", devices });
  }

  function takeUp(device: Device) {
    if (device === inHand) return;
    inHand = device;
    report();
  }

  addEventListener("keydown", (event) => {
    // A phone's own keyboard comes up only for a text input, and can't play.
    if (event.target instanceof HTMLInputElement) return;
    lastKeyAt = performance.now();
    takeUp("keyboard");
  }, { capture: true });
  // This waits for the click. A change of layout any sooner could move the button from under the
  // finger.
  addEventListener("click", (event) => {
    if (event.detail > 0) takeUp(pointerDevice());
  });
  touchScreen.addEventListener("change", () => {
    inHand = pointerDevice();
    report();
  });
  addEventListener("gamepadconnected", report);
  addEventListener("gamepaddisconnected", report);
  report();

  return {
    notePadUse(pad) {
      const sinceKey = performance.now() - (lastKeyAt ?? -Infinity);
      if (pad === "touch") takeUp(pad);
      else if (sinceKey > KEYBOARD_STAYS_MS && connectedGamepads().length > 0) takeUp(pad);
    },
  };
}
