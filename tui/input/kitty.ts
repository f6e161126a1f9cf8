// deno-lint-ignore-file no-control-regex
/** The kitty keyboard protocol, which tells presses from repeats and releases. */
import type { Key, Phase } from "../../src/app/events.ts";
import { codeOf, isNonLatinLetter } from "../../src/app/keys/key_press.ts";

/**
 * Asks for every enhancement, and then which were granted. With fewer, letters repeat as plain
 * text, Enter has no release, and a key's position on the keyboard is unknown.
 */
export const KITTY_ON = "\x1b[>31u\x1b[?u";
export const KITTY_OFF = "\x1b[<u";

const EVENT_TYPES_FLAG = 2;
const [SHIFT, ALT, CTRL, SUPER] = [1, 2, 4, 8];
const PHASES: Phase[] = ["down", "repeat", "up"];

/** By final letter, or by number and final letter. */
const NAMES: Record<string, string> = {
  A: "ArrowUp",
  B: "ArrowDown",
  C: "ArrowRight",
  D: "ArrowLeft",
  F: "End",
  H: "Home",
  P: "F1",
  "1~": "Home",
  "2~": "Insert",
  "3~": "Delete",
  "4~": "End",
  "7~": "Home",
  "8~": "End",
  "11~": "F1",
  "9u": "Tab",
  "13u": "Enter",
  "27u": "Escape",
  "127u": "Backspace",
  "57414u": "Enter",
  "57417u": "ArrowLeft",
  "57418u": "ArrowRight",
  "57419u": "ArrowUp",
  "57420u": "ArrowDown",
  "57423u": "Home",
  "57424u": "End",
  "57425u": "Insert",
  "57426u": "Delete",
};
const KEYPAD_ENTER = "57414";
/** The keypad's characters, in the order of their numbers. A release gives only the number. */
const KEYPAD = { first: 57399, characters: "0123456789./*-+" };
/** Keys with no character, Shift among them, have numbers in Unicode's private use area. */
const isText = (point: number) =>
  point >= 32 && (point < 0xe000 || point > 0xf8ff) && point <= 0x10ffff;

/** Whether a sequence is the terminal's answer that it will report releases. */
export function grantsReleases(sequence: string): boolean {
  return (Number(sequence.match(/^\x1b\[\?(\d+)u$/)?.[1]) & EVENT_TYPES_FLAG) !== 0;
}

/**
 * Reads `CSI key:shifted:base ; modifiers:event ; text u` and its older cousins, such as an arrow
 * with NumLock on. `phase` is set only if the sequence states one. `base` is what the key types on
 * the US layout; where a terminal leaves that out, `findKey` gives the key's position.
 */
export function parseKitty(
  sequence: string,
  findKey: (character: string) => string,
): { key: Key; phase?: Phase } | undefined {
  const match = sequence.match(/^\x1b\[([\d:]*)(?:;([\d:]*))?(?:;([\d:]*))?([A-DFHPu~])$/);
  if (!match) return undefined;
  const [[number, shifted, base], [modifiers, event], [text]] = [1, 2, 3]
    .map((field) => (match[field] ?? "").split(":"));
  const held = Number(modifiers || 1) - 1;
  const phase = PHASES[Number(event) - 1];
  // A release must get through whatever is held by then, or its key would stick.
  if (held & (ALT | SUPER) && phase !== "up") return undefined;
  const flags = { ctrl: (held & CTRL) !== 0, shift: (held & SHIFT) !== 0 };

  const name = NAMES[number + match[4]] ?? NAMES[match[4]];
  if (name) {
    return { key: { code: number === KEYPAD_ENTER ? "NumpadEnter" : name, name, ...flags }, phase };
  }

  const onKeypad = KEYPAD.characters[Number(number) - KEYPAD.first];
  if (onKeypad) return { key: { code: codeOf(onKeypad), name: onKeypad, ...flags }, phase };

  const typed = Number(flags.ctrl ? number : text || flags.shift && shifted || number);
  if (match[4] !== "u" || !isText(typed)) return undefined;
  const character = String.fromCodePoint(typed);
  const unshifted = isText(Number(number)) ? String.fromCodePoint(Number(number)) : character;
  const hasBase = isText(Number(base));
  const code = hasBase ? codeOf(String.fromCodePoint(Number(base))) : findKey(unshifted);
  const key = { code, name: character, ...flags };
  return { key: flags.ctrl && !hasBase && mayBeC(key) ? { ...key, name: "c" } : key, phase };
}

/**
 * Ctrl+C must quit on every layout, even one that we don't know. So a non-Latin letter counts as C
 * unless it is known to be on another letter's key. Some Cyrillic layouts have ц on C, and some on W.
 */
function mayBeC({ code, name }: Key): boolean {
  return isNonLatinLetter(name) && (!code.startsWith("Key") || name === "ц");
}
