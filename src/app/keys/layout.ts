/** What is printed on the player's keys. Bindings go by position, so their labels need this. */
import type { Key } from "../events.ts";
import { codeLabel, codeOf, isCharacter, letterOf } from "./key_press.ts";

/** The character at each position that is known, such as `z` at `KeyW` on a French keyboard. */
export type Layout = Map<string, string>;

/** The letters that AZERTY moves. No other common layout has any of them in the same place. */
const AZERTY: Record<string, string> = {
  KeyQ: "a",
  KeyW: "z",
  KeyA: "q",
  KeyZ: "w",
  Semicolon: "m",
};

/**
 * Records which character is at a key's position. Most browsers reveal the layout only one key
 * press at a time.
 */
export function learnKey(layout: Layout, key: Key & { typed?: boolean }): void {
  if (key.shift || !isCharacter(key) || key.code.startsWith("Numpad")) return;
  // From a terminal, this position may be only a guess from the US layout, so it teaches nothing.
  // For example, `?` arrives at the position of `/` with no Shift.
  if (key.typed && codeOf(key.name) === key.code) return;
  const letter = letterOf(key);
  layout.set(key.code, letter);
  if (AZERTY[key.code] !== letter) return;
  for (const [code, character] of Object.entries(AZERTY)) layout.set(code, character);
}

/** The label of a bound key. One that is not known yet has its US label. */
export function labelAt(layout: Layout, binding: string): string {
  const code = binding.replace("Place", "Key");
  const character = layout.get(code);
  return character?.trim() ? character.toUpperCase() : codeLabel(code);
}
