/** Makes a `KeyPress` of every key and pad event, and names keys. */
import { type Direction, isDirection } from "../../core/grid.ts";
import type { AppEvent, Key, KeyPress, PadButton } from "../events.ts";
import { isRepeat, type Repeats } from "./repeats.ts";

const PAD_NAMES: Record<PadButton, string> = {
  up: "ArrowUp",
  right: "ArrowRight",
  down: "ArrowDown",
  left: "ArrowLeft",
  fire: "Enter",
  respawn: "Escape",
  pause: "Pause",
  rewind: "Rewind",
};

export function keyPressOf(
  event: AppEvent & { type: "key" | "pad" },
  repeats: Repeats,
  now: number,
): KeyPress {
  if (event.type === "pad") {
    const { type: _, tap: _tap, phase, ...pad } = event;
    return { code: PAD_NAMES[pad.button], name: PAD_NAMES[pad.button], phase, pad };
  }
  const { key, phase } = event;
  if (phase !== "typed") return { ...key, phase };
  return { ...key, phase: isRepeat(repeats, key.code, now) ? "repeat" : "down", typed: true };
}

export function arrowOf({ name }: Key): Direction | undefined {
  const way = name.replace("Arrow", "").toLowerCase();
  return isDirection(way) ? way : undefined;
}

export function isCharacter(key: Key): boolean {
  return [...key.name].length === 1 && !key.ctrl;
}

/** Thai and other scripts have keys for their vowel marks, which count as letters here. */
export function isNonLatinLetter(name: string): boolean {
  return /^[\p{L}\p{M}]$/u.test(name) && !/\p{Script=Latin}/u.test(name);
}

/**
 * A key's name, in lower case if it is one character. For a non-Latin letter, this is the US
 * layout's character at the same position.
 */
export function letterOf({ name, code }: Key): string {
  const onUsLayout = code.startsWith("Key") ? code[3] : MARKS[code]?.[0];
  const letter = onUsLayout && isNonLatinLetter(name) ? onUsLayout : name;
  return letter.length === 1 ? letter.toLowerCase() : letter;
}

/** How an item's `keys` name this key. Letters ignore case, Shift+N and Ctrl+Shift+Z aside. */
export function shortcutOf(key: Key): string {
  const name = letterOf(key);
  const shift = key.shift && name === (key.ctrl ? "z" : "n") ? "shift+" : "";
  return `${key.ctrl ? "ctrl+" : ""}${shift}${name}`;
}

const LABELS: Record<string, string> = {
  " ": "Space",
  Escape: "Esc",
  ArrowUp: "↑",
  ArrowRight: "→",
  ArrowDown: "↓",
  ArrowLeft: "←",
};

export function shortcutLabel(shortcut: string): string {
  if (shortcut.length === 1) return LABELS[shortcut] ?? shortcut.toUpperCase();
  return LABELS[shortcut] ?? shortcut.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

/**
 * The positions of the US layout's punctuation keys, each with its plain and its shifted character.
 */
const MARKS: Record<string, string> = {
  Space: " ",
  Comma: ",<",
  Period: ".>",
  Slash: "/?",
  Semicolon: ";:",
  Quote: "'\"",
  BracketLeft: "[{",
  BracketRight: "]}",
  Backslash: "\\|",
  Minus: "-_",
  Equal: "=+",
  Backquote: "`~",
};

/** Where a character is on the US layout, for when nothing tells a key's true position. */
export function codeOf(name: string): string {
  if (/^[a-z]$/i.test(name)) return `Key${name.toUpperCase()}`;
  if (/^\d$/.test(name)) return `Digit${name}`;
  return Object.keys(MARKS).find((code) => MARKS[code].includes(name)) ?? name;
}

export function codeLabel(code: string): string {
  return shortcutLabel(MARKS[code]?.[0] ?? code.replace(/^(Key|Digit)/, ""));
}
