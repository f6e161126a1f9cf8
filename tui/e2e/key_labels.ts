/** Keys as help pages and buttons name them, and what a terminal sends for each. */
import { BACKSPACE, DOWN, ENTER, ESCAPE, LEFT, RIGHT, UP } from "../../testing/pty.ts";

const NAMED = {
  "↑": UP,
  "↓": DOWN,
  "←": LEFT,
  "→": RIGHT,
  Space: " ",
  Enter: ENTER,
  Esc: ESCAPE,
  Tab: "\t",
  Backspace: BACKSPACE,
  Delete: "\x1b[3~",
  Home: "\x1b[H",
  End: "\x1b[F",
  F1: "\x1bOP",
};

/** Undefined if the label names no key. */
export function bytesOf(label: string): string | undefined {
  const [, modifier, character] = label.match(/^(Shift\+|Ctrl\+)?([!-`{-~])$/) ?? [];
  if (!character) return NAMED[label];
  if (modifier === "Ctrl+") return String.fromCharCode(character.charCodeAt(0) & 31);
  return modifier ? character : character.toLowerCase();
}

/** The keys in a text such as `WASD or ↑←↓→` or `0 to 9, C, I`. There are none in other words. */
export function keysIn(text: string): string[] {
  const keys = text.replace("0 to 9", "0123456789").split(/(?<=\S), | or | /)
    .flatMap((word) => bytesOf(word) ? [word] : [...word]);
  return keys.every(bytesOf) ? keys : [];
}
