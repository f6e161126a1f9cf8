/** Gamepads for a page, which no browser's test protocol can emulate. */
import assert from "node:assert/strict";
import { eventually } from "../../testing/wait.ts";

/** Buttons, by their numbers in the standard mapping. */
export const BUTTON = { a: 0, b: 1, l1: 4, start: 9, down: 13, left: 14, right: 15 };

/** Runs in the page: a headset whose axes rest off centre, and gamepads at 1 and 3. */
export function mockGamepads() {
  const device = (index, mapping, axes) => (
    { index, mapping, axes, buttons: Array.from({ length: 16 }, () => ({ pressed: false })) }
  );
  const pads = [device(0, "", [-1, 1]), device(1, "standard", [0, 0]), null];
  pads.push(device(3, "standard", [0, 0]));
  Object.assign(globalThis, { pads, polls: 0 });
  navigator.getGamepads = () => (globalThis.polls++, pads);
}

/** Connects the devices of `mockGamepads`. Each change waits until the page has seen it. */
export async function plugIn({ page, settle }) {
  await page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));

  async function change(action, argument) {
    await page.evaluate(action, argument);
    const polled = await page.evaluate(() => polls);
    const isSeen = (polled) => polls > polled || !pads.some((it) => it?.mapping);
    await eventually(async () => assert.ok(await page.evaluate(isSeen, polled)));
    await settle();
  }
  const set = (index, buttons, axes = [0, 0]) =>
    change(([index, buttons, axes]) => {
      pads[index].buttons.forEach((it, number) => it.pressed = buttons.includes(number));
      pads[index].axes = axes;
    }, [index, buttons, axes]);

  return {
    set,
    async tap(button, index = 1) {
      await set(index, [button]);
      await set(index, []);
    },
    unplug: (index) =>
      change((index) => {
        pads[index] = null;
        dispatchEvent(new Event("gamepaddisconnected"));
      }, index),
  };
}
