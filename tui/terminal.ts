/** Taking over the terminal, and giving it back as it was found however the program ends. */
import type { Size } from "../src/core/grid.ts";
import { KITTY_OFF, KITTY_ON } from "./input/kitty.ts";
import { escapes, moveTo } from "./kit.ts";
import { EMPTY_PROBE } from "./output/width_probe.ts";
import type { Writer } from "./output/writer.ts";
import { HANG_UP_STATUS, type System } from "./system.ts";

/** Each gives the sequence that turns a mode on or off. terminal-kit lacks the last three. */
const MODES: ((on: boolean) => string)[] = [
  escapes.hideCursor,
  escapes.applicationKeypad,
  escapes.mouseDrag,
  escapes.mouseSGR,
  escapes.focusEvent,
  // Pasted text comes between marks, so that it is never taken for keys.
  (on) => on ? "\x1b[?2004h" : "\x1b[?2004l",
  // Writing in the last column doesn't wrap to the next row.
  (on) => on ? "\x1b[?7l" : "\x1b[?7h",
  (on) => on ? KITTY_ON : KITTY_OFF,
];

const CLEAR = escapes.styleReset() + moveTo(1, 1) + escapes.eraseDisplayBelow();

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

export function takeOver({ stdin }: System, writer: Writer): void {
  stdin.setRaw(true);
  writer.write(escapes.alternateScreenBuffer(true) + MODES.map((mode) => mode(true)).join(""));
}

/**
 * It clears the screen, for a terminal that has no alternate screen to leave.
 *
 * A key's or the mouse's release may be on its way, and would show at the shell's prompt. So, given
 * `probeAnswered`, it sends a probe once the modes are off, and reads on until the answer comes.
 * `othersAnswered` stands for any earlier question, whose answer would show there too.
 */
export async function giveBack(
  { stdin }: System,
  writer: Writer,
  probeAnswered: Promise<void> | undefined,
  othersAnswered: Promise<void>,
): Promise<void> {
  const modesOff = MODES.map((mode) => mode(false)).reverse().join("");
  const probe = probeAnswered ? EMPTY_PROBE : "";
  await writer.write(modesOff + probe + CLEAR + escapes.alternateScreenBuffer(false));
  await probeAnswered;
  await othersAnswered;
  stdin.setRaw(false);
}

/**
 * Whether this job leads its session, as in `ssh -t HOST tricade` or `xterm -e tricade`. Then there
 * is no shell behind it to say `fg`. Without `ps`, a shell is assumed.
 */
export function hasNoShell(): boolean {
  const ask = (field: string, pid: string) => {
    const { stdout } = new Deno.Command("ps", { args: ["-o", `${field}=`, "-p", pid] })
      .outputSync();
    return new TextDecoder().decode(stdout).trim();
  };
  try {
    return ask("stat", ask("pgid", `${Deno.pid}`)).includes("s");
  } catch {
    return false;
  }
}

/** Stops the whole job until `fg`, as Ctrl+Z would. SIGTSTP would hang under `deno task`. */
export function stopJob(): void {
  Deno.kill(0, "SIGSTOP");
}

export interface Watchers {
  input(bytes: Uint8Array): void;
  /** The program must end now, with this status and perhaps for this cause. */
  end(status: number, cause?: unknown): void;
  /** The window has a new size, or another program may have drawn in it. */
  redraw(): void;
  suspend(): void;
}

export function watchTerminal(system: System, { input, end, redraw, suspend }: Watchers): void {
  for (const [signal, status] of system.endings) Deno.addSignalListener(signal, () => end(status));
  Deno.addSignalListener("SIGWINCH", redraw);
  if (system.canSuspend) {
    Deno.addSignalListener("SIGTSTP", suspend);
    Deno.addSignalListener("SIGCONT", redraw);
  }

  async function readInput() {
    const chunks = system.stdin.read()[Symbol.asyncIterator]();
    while (true) {
      const chunk = await chunks.next().catch(() => undefined);
      if (!chunk || chunk.done) return end(HANG_UP_STATUS);
      input(chunk.value);
    }
  }
  readInput();

  function crash(event: Event, cause: unknown) {
    event.preventDefault();
    end(1, cause);
  }
  addEventListener("error", (event) => crash(event, event.error));
  addEventListener("unhandledrejection", (event) => crash(event, event.reason));
}
