/** Taking over the terminal, and giving it back as it was found however the program ends. */
import process from "node:process";
import type { Size } from "../src/core/grid.ts";
import { KITTY_OFF, KITTY_ON } from "./input/kitty.ts";
import { ESCAPES } from "./kit.ts";

const MODES = [
  ESCAPES.alternateScreenBuffer,
  ESCAPES.hideCursor,
  ESCAPES.applicationKeypad,
  ESCAPES.mouseDrag,
  ESCAPES.mouseSGR,
  ESCAPES.focusEvent,
  // Pasted text comes marked, and the last column doesn't wrap.
  { on: "\x1b[?2004h\x1b[?7l", off: "\x1b[?7h\x1b[?2004l" },
  { on: KITTY_ON, off: KITTY_OFF },
];

/** Each signal that ends the program, with the status that a shell would give for it. */
const ENDINGS: [Deno.Signal, number][] = Deno.build.os === "windows"
  ? [["SIGINT", 130], ["SIGBREAK", 149]]
  : [["SIGHUP", 129], ["SIGINT", 130], ["SIGQUIT", 131], ["SIGTERM", 143]];

let taken = false;

/** Throws unless there is a terminal to draw in. */
export function requireTerminal(): void {
  if (Deno.stdin.isTerminal() && Deno.stdout.isTerminal() && Deno.env.get("TERM") !== "dumb") {
    return;
  }
  throw new Error("this needs a terminal to draw in; autoplay, check and --json work without one");
}

export function terminalSize(): Size {
  const { columns, rows } = Deno.consoleSize();
  return { width: Math.max(1, columns), height: Math.max(1, rows) };
}

/** Unlike `Deno.stdout.writeSync`, it writes all of the text. */
export function send(text: string): void {
  if (taken && text) process.stdout.write(text);
}

export function takeOver(): void {
  if (taken) return;
  Deno.stdin.setRaw(true);
  taken = true;
  send(MODES.map((mode) => mode.on).join(""));
}

export function giveBack(): void {
  if (!taken) return;
  try {
    send(ESCAPES.styleReset.on + MODES.map((mode) => mode.off).reverse().join(""));
    Deno.stdin.setRaw(false);
  } catch {
    // After a hang-up there is no terminal left to restore.
  }
  taken = false;
}

export interface Watchers {
  /** The program must end now, with this status and perhaps for this cause. */
  end(status: number, cause?: unknown): void;
  resize(): void;
  suspend(): void;
}

export function watchTerminal({ end, resize, suspend }: Watchers): void {
  for (const [signal, status] of ENDINGS) Deno.addSignalListener(signal, () => end(status));
  if (Deno.build.os !== "windows") {
    Deno.addSignalListener("SIGTSTP", suspend);
    Deno.addSignalListener("SIGCONT", resize);
  }
  process.stdout.on("resize", resize).on("error", () => end(ENDINGS[0][1]));
  addEventListener("error", (event) => end(1, event.error));
  addEventListener("unhandledrejection", (event) => end(1, event.reason));
  addEventListener("unload", giveBack);
}

/** Stops the whole job, as Ctrl+Z would, until `fg`. SIGTSTP would hang under `deno task`. */
export function stopJob(): void {
  giveBack();
  try {
    Deno.kill(0, "SIGSTOP");
  } finally {
    takeOver();
  }
}
