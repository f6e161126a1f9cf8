/** What the player has to play with, so that menus and help can speak of it. */

export type Device = "keyboard" | "touch" | "gamepad";

export interface Devices {
  /** The device that the player is using now. */
  inHand: Device;
  hasKeyboard: boolean;
  gamepads: number;
  /** Set if player two has the only gamepad, because player one's was unplugged. */
  isPadPlayerTwos?: boolean;
}

/** What a terminal has, and a browser until it says otherwise. */
export const KEYBOARD_ONLY: Devices = { inHand: "keyboard", hasKeyboard: true, gamepads: 0 };

/**
 * Whether two people can play at once. The touch pad doesn't count, since it steers the same player
 * as the first gamepad.
 */
export function canSteerTwo({ hasKeyboard, gamepads }: Devices): boolean {
  return hasKeyboard || gamepads >= 2;
}
