/**
 * The secret key sequences. They are matched against the latest presses, so after a wrong key the
 * player can just start again.
 */
import type { KeyPress } from "../events.ts";
import { shortcutOf } from "../keys/key_press.ts";

export interface TimedPress {
  shortcut: string;
  code: string;
  time: number;
}

const CHEAT =
  "ArrowUp ArrowUp ArrowDown ArrowDown ArrowLeft ArrowRight ArrowLeft ArrowRight b a Enter"
    .split(" ");
const CHEAT_MS = 5000;
const TIMES = 5;

/** Adds a press, and says which sequence it completes. */
export function matchCode(presses: TimedPress[], press: KeyPress, time: number) {
  presses.push({ shortcut: shortcutOf(press), code: press.code, time });
  if (presses.length > CHEAT.length) presses.shift();
  const fiveOf = (code: string) =>
    presses.length >= TIMES && presses.slice(-TIMES).every((it) => it.code === code);
  const isCheat = CHEAT.every((shortcut, index) => presses[index]?.shortcut === shortcut) &&
    time - presses[0].time <= CHEAT_MS;

  const code = isCheat || fiveOf("NumpadEnter") ? "life" : fiveOf("Delete") ? "debug" : undefined;
  if (code) presses.length = 0;
  return code;
}
