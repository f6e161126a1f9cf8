/**
 * terminal-kit's tables for xterm, whose sequences every current terminal understands. Its
 * `Terminal` is left unloaded: it takes longer to start than a game does, and hangs on stray bytes.
 */
import misc from "terminal-kit/lib/misc.js";
import xterm from "terminal-kit/lib/termconfig/xterm.js";

/** The sequences that turn something on and off. */
export interface Switch {
  on: string;
  off: string;
}

interface Tables {
  esc: Record<string, Switch> & { moveTo: { optimized(column: number, row: number): string } };
  /** An entry that is an object stands for a family of sequences, such as the mouse's. */
  keymap: Record<string, string | (string | object)[]>;
}

const { esc, keymap } = xterm as unknown as Tables;

export const ESCAPES: Record<string, Switch> = esc;
/** Columns and rows count from 1. */
export const moveTo = esc.moveTo.optimized;
export const cellWidth: (text: string) => number = misc.stringWidth;

/** Reversed, so that a sequence with two names keeps the first: Enter, and not Ctrl+M. */
const KEY_NAMES = new Map(
  Object.entries(keymap).reverse().flatMap(([name, codes]) =>
    [codes].flat().map((code) => [code, name] as const)
  ),
);

/** terminal-kit's name for the key that sends a sequence, such as `KP_ENTER`. */
export function keyNameOf(sequence: string): string | undefined {
  return KEY_NAMES.get(sequence);
}
