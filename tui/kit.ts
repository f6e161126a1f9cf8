/**
 * terminal-kit's `Terminal`, which supplies our escape sequences and names keys and mouse events.
 * It is not joined to the real terminal: it would misread a sequence that two reads have split,
 * and hang on a stray byte. So `input/sequences.ts` reads, and `output/painter.ts` writes.
 */
import { Buffer } from "node:buffer";
import { PassThrough, Writable } from "node:stream";
import type { Terminal } from "terminal-kit";

/** The published types have `str`'s functions return the terminal. They really return a string. */
type Escapes = {
  [Name in keyof Terminal]: Terminal[Name] extends (...args: infer Args) => unknown
    ? (...args: Args) => string
    : never;
};

/** The package documents `optimized`, and its published types leave it out. */
interface Optimized {
  optimized: { moveTo(column: number, row: number): string };
}

/** A named sequence, such as the key `KP_ENTER` or the mouse's `MOUSE_DRAG`. */
export interface KitEvent {
  type: "key" | "mouse" | "terminal";
  name: string;
  /** Where the mouse or the cursor is, counting from 1. */
  x: number;
  y: number;
  /** In a drag, whether it is the left button's. */
  left?: boolean;
}

/** With `TERM=linux`, loading the package runs `tty`, which narrow permissions would refuse. */
async function importKit() {
  const isLinuxConsole = Deno.env.get("TERM") === "linux";
  if (isLinuxConsole) Deno.env.delete("TERM");
  const { default: termkit } = await import("terminal-kit");
  if (isLinuxConsole) Deno.env.set("TERM", "linux");
  return termkit;
}

const termkit = await importKit();
const input = new PassThrough();
const unused = new Writable({ write: (_chunk, _encoding, done) => done() });
// Every current terminal understands xterm's sequences, and the package's own guess is often wrong.
const terminal = termkit.createTerminal({
  generic: "xterm-256color",
  appId: "",
  appName: "",
  stdin: input,
  stdout: unused,
  stderr: unused,
}) as Terminal & Optimized;

const events: KitEvent[] = [];
for (const type of ["key", "mouse", "terminal"] as const) {
  terminal.on(
    type,
    (name: string, details: object) => events.push({ type, name, x: 0, y: 0, ...details }),
  );
}
terminal.grabInput({});

/** Each of its functions returns an escape sequence. */
export const escapes = terminal.str as unknown as Escapes;
/** Columns and rows count from 1. */
export const moveTo = terminal.optimized.moveTo;
export const cellWidth = termkit.stringWidth;

/** What terminal-kit calls one whole sequence, if it knows the sequence. */
export function kitEventOf(sequence: string): KitEvent | undefined {
  input.emit("data", Buffer.from(sequence));
  const named = events.splice(0);
  // It reads a sequence that it doesn't know as several keys: Escape, and then letters.
  return named.length === 1 ? named[0] : undefined;
}
