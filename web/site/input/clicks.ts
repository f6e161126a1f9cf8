/** Makes clicks on buttons mean what the player meant, where the browser's own would not. */
import { type AppEvent, isTapEvent, type Tap } from "../../../src/app/events.ts";

/** How far apart the two taps of a double tap may land, in CSS pixels. */
const SLOP = { mouse: 8, finger: 32 };

function buttonOf(target: EventTarget | null): HTMLButtonElement | null {
  return target instanceof Element ? target.closest("button") : null;
}

/** A browser makes no click of a tap while another finger is down, such as a thumb on the pad. */
export function clickUnderSeveralFingers(): void {
  let severalFingers = false;
  addEventListener("touchstart", (event) => {
    severalFingers = event.touches.length > 1;
  });
  addEventListener("pointerup", (event) => {
    if (event.pointerType !== "touch" || !severalFingers) return;
    // A finger's events go to where it landed, even after it has slid away.
    const button = buttonOf(event.target);
    const liftedOver = buttonOf(document.elementFromPoint(event.clientX, event.clientY));
    if (button === liftedOver) button?.click();
  });
  // In case a browser does make the click, it must not come twice.
  addEventListener("touchend", (event) => {
    if (severalFingers && event.cancelable) event.preventDefault();
  });
}

/** Gives the function that adds to an event the tap that caused it, if one did. */
export function watchTaps(): (event: AppEvent) => AppEvent {
  let tap: Tap | undefined;
  addEventListener("pointerdown", ({ clientX, clientY, timeStamp, pointerType }) => {
    const slop = pointerType === "mouse" ? SLOP.mouse : SLOP.finger;
    tap = { x: clientX, y: clientY, time: timeStamp, slop: { x: slop, y: slop } };
  }, { capture: true });
  // A click that a keyboard or a screen reader makes has no count of clicks.
  addEventListener("click", (event) => {
    if (event.isTrusted && event.detail === 0) tap = undefined;
  }, { capture: true });
  return (event) =>
    isTapEvent(event) || event.type === "pad" && event.touch ? { ...event, tap } : event;
}
