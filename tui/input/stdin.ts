/** The two ways of reading the keyboard. Each system has trouble with one of them. */
import process from "node:process";

export interface Stdin {
  setRaw(raw: boolean): void;
  /** Starts reading. What it yields ends, or throws, when the terminal goes. */
  read(): AsyncIterable<Uint8Array>;
}

/** In a Windows console, Deno's own reader corrupts non-ASCII typing. */
export const DENO_STDIN: Stdin = {
  setRaw: (raw) => Deno.stdin.setRaw(raw),
  read: () => Deno.stdin.readable,
};

/**
 * On Unix after `su`, Node's reader makes output non-blocking too, so that a large frame is cut
 * short.
 */
export const NODE_STDIN: Stdin = {
  setRaw: (raw) => process.stdin.setRawMode(raw),
  read: () => process.stdin,
};
