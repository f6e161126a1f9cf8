/** The secret key sequences. They match the latest presses, so a slip needs no reset. */
import { shortcutOf, type Stroke } from "../keys/stroke.ts";

export interface Press {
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
export function hearPress(presses: Press[], stroke: Stroke, time: number) {
  presses.push({ shortcut: shortcutOf(stroke), code: stroke.code, time });
  if (presses.length > CHEAT.length) presses.shift();
  const fiveOf = (code: string) =>
    presses.length >= TIMES && presses.slice(-TIMES).every((press) => press.code === code);
  const spelt = CHEAT.every((shortcut, index) => presses[index]?.shortcut === shortcut) &&
    time - presses[0].time <= CHEAT_MS;

  const code = spelt || fiveOf("NumpadEnter") ? "life" : fiveOf("Delete") ? "debug" : undefined;
  if (code) presses.length = 0;
  return code;
}
