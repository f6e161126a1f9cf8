/** What a player does in one tick of an action game, and the short text that a replay keeps. */
import type { Direction } from "./grid.ts";

/** A control of an action game. A game ignores those that it has no use for. */
export type Button = Direction | "fire" | "respawn";

/** One player's part in one tick. */
export interface Input {
  /** What is down, in the order in which it went down. */
  held: readonly Button[];
  /** What went down since the last tick, in order, even if it is up again. */
  pressed: readonly Button[];
}

export const IDLE: Input = { held: [], pressed: [] };

/**
 * The most buttons in each of `held` and `pressed`. With more, two players' inputs would be too
 * long for one word of a replay.
 */
export const MAX_BUTTONS = 15;

export const BUTTONS: readonly Button[] = ["up", "right", "down", "left", "fire", "respawn"];
const PRESSED = "urdlfs";
const HELD = "URDLFS";

/**
 * Writes one tick's inputs as a word. A capital letter is a held button and a small letter is a
 * press. `/` separates the players, and `-` means no input.
 */
export function makeInputs(inputs: readonly Input[]): string {
  return inputs.map(spell).join("/");
}

function spell({ held, pressed }: Input): string {
  let word = "";
  for (const button of held) word += HELD[BUTTONS.indexOf(button)];
  for (const button of pressed) word += PRESSED[BUTTONS.indexOf(button)];
  return word || "-";
}

/** The last word that was parsed, and its result. Most ticks repeat the tick before. */
let latest = { text: "-", inputs: [IDLE] };

/** The reverse of {@link makeInputs}. Throws on any other text. */
export function parseInputs(text: string): readonly Input[] {
  if (text !== latest.text) latest = { text, inputs: readWord(text) };
  return latest.inputs;
}

function readWord(text: string): Input[] {
  return text.split("/").map((player) => {
    const match = player.match(/^(?:-|([URDLFS]*)([urdlfs]*))$/);
    if (!match) throw new Error(`${text} is not an input`);
    const read = (found = "", letters: string) =>
      [...found].map((c) => BUTTONS[letters.indexOf(c)]);
    return { held: read(match[1], HELD), pressed: read(match[2], PRESSED) };
  });
}
