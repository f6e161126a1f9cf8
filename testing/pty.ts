/** Runs a program in a real pty, under a shell that reports how it left the terminal. */
import { spawn } from "@lydell/node-pty";
import { appendFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { TRICADE } from "./command.ts";
import { createEmulator, type Emulator, linesOf } from "./emulator.ts";
import { type Folder, tempFolder } from "./folder.ts";
import { until } from "./wait.ts";
import { assertNoLeakedValue } from "./words.ts";

export const [UP, DOWN, RIGHT, LEFT] = ["\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"];
export const [ENTER, ESCAPE, BACKSPACE, CTRL_C] = ["\r", "\x1b", "\x7f", "\x03"];

/** Keys sent closer together than this could be taken for one key repeating. */
const KEY_GAP_MS = 140;
/** A result screen ignores keys until they stop for half a second, so a key for it is sent again after this. */
const RETRY_MS = 700;

/** Its arguments are a folder for its report, and the command. */
const SHELL = `
  report=$1; shift
  stty -g > "$report/before"; tty > "$report/tty"
  sh -c 'echo $$ > "$0/pid"; exec "$@"' "$report" "$@"
  status=$?; stty -g > "$report/after"; echo $status > "$report/status"
  printf '[ended]'; read line`;

type Pattern = string | RegExp;

export interface Options {
  size?: [columns: number, rows: number];
  env?: Record<string, string>;
  /** Whether the terminal answers that it speaks the kitty keyboard protocol. */
  kitty?: boolean;
  /** Changes the emulator before the program starts, to stand in for another kind of terminal. */
  prepare?(emulator: Emulator): void;
  /** The working folder, if it isn't the test's own. */
  cwd?: string;
}

/** A process's state as `ps` gives it, or nothing once it has ended. */
export function stateOf(pid: number): string {
  const { stdout } = new Deno.Command("ps", { args: ["-o", "stat=", "-p", `${pid}`] }).outputSync();
  return new TextDecoder().decode(stdout).trim().replace(/^Z.*/, "").slice(0, 1);
}

export function run(folder: Folder, command: string[], options: Options = {}) {
  const { size: [cols, rows] = [80, 24], env, kitty, prepare, cwd = folder.path } = options;
  const report = tempFolder();
  const emulator = createEmulator(cols, rows);
  prepare?.(emulator);
  const pty = spawn("/bin/sh", ["-c", SHELL, "sh", report.path, ...command], {
    cols,
    rows,
    cwd,
    name: env?.TERM ?? "xterm-256color",
    env: {
      ...Deno.env.toObject(),
      NO_COLOR: "",
      COLORTERM: "",
      LC_ALL: "C.UTF-8",
      TRICADE_HOME: folder.at("home"),
      ...env,
    },
  });
  let output = "";
  pty.onData((data) => {
    output += data;
    emulator.write(data);
  });
  emulator.onData((answer) => pty.write(answer));
  const closed = new Promise((resolve) => pty.onExit(resolve));
  emulator.parser.registerCsiHandler({ prefix: "?", final: "u" }, () => {
    if (kitty) pty.write("\x1b[?31u");
    return true;
  });

  const screen = () => linesOf(emulator).join("\n");
  const pid = () => Number(report.read("pid"));
  const waitFor = async <T>(check: () => T, what: unknown = check) => {
    const found = await until(check, () => `${what} on this screen:\n${screen()}`);
    assertNoLeakedValue(screen());
    return found;
  };
  const shows = (it: Pattern) => typeof it === "string" ? screen().includes(it) : it.test(screen());

  /** Where something first is on the screen, in cells from 0. */
  function find(pattern: Pattern) {
    for (const [y, line] of linesOf(emulator).entries()) {
      const x = typeof pattern === "string" ? line.indexOf(pattern) : line.search(pattern);
      if (x >= 0) return { x, y };
    }
  }

  async function press(...keys: string[]) {
    for (const key of keys) {
      pty.write(key);
      await sleep(KEY_GAP_MS);
    }
  }

  return {
    pty,
    emulator,
    screen,
    shows,
    find,
    press,
    pid,
    until: waitFor,
    output: () => output,
    /** Writes to the terminal behind the program's back. */
    intrude: (text: string) => appendFileSync(report.read("tty").trim(), text),
    see: (pattern: Pattern) => waitFor(() => shows(pattern), pattern),
    lose: (pattern: Pattern) => waitFor(() => !shows(pattern), `the end of ${pattern}`),
    locate: (pattern: Pattern) => waitFor(() => find(pattern), pattern),
    /** Presses a key again and again until something shows, or a condition holds. */
    async pressUntil(key: string, pattern: Pattern | (() => boolean)) {
      let pressedAt = -Infinity;
      await waitFor(() => {
        if (typeof pattern === "function" ? pattern() : shows(pattern)) return true;
        if (performance.now() - pressedAt < RETRY_MS) return false;
        pressedAt = performance.now();
        pty.write(key);
      }, pattern);
    },
    /** The button goes down at the first place, is dragged through the rest, and comes up. */
    click(...places: { x: number; y: number }[]) {
      const at = places.map(({ x, y }) => `${x + 1};${y + 1}`);
      const downs = at.map((place, i) => `\x1b[<${i === 0 ? 0 : 32};${place}M`);
      pty.write(`${downs.join("")}\x1b[<0;${at.at(-1)}m`);
    },
    /** Stops reading, and fills the pty, so that the program's next write can't finish. */
    stall() {
      pty.pause();
      const args = ["-c", 'head -c 1000000 /dev/zero > "$0"', report.read("tty").trim()];
      const filler = new Deno.Command("sh", { args }).spawn();
      return async function resume() {
        pty.resume();
        await filler.status;
      };
    },
    resize(cols: number, rows: number) {
      emulator.resize(cols, rows);
      pty.resize(cols, rows);
    },
    /** Waits for the program to end. */
    async ending() {
      await waitFor(() => shows("[ended]"), "the program to end");
      const [before, after, status] = ["before", "after", "status"].map(report.read);
      return { status: Number(status), termios: { before, after } };
    },
    async [Symbol.asyncDispose]() {
      try {
        Deno.kill(-pty.pid, "SIGKILL");
      } catch {
        // It had hung up already.
      }
      await closed;
      emulator.dispose();
      report[Symbol.dispose]();
    },
  };
}

export type Run = ReturnType<typeof run>;

/** Tricade's command, with a script that runs ahead of it in the same process. */
export function withPreload(folder: Folder, script: string): string[] {
  return TRICADE.toSpliced(-1, 0, "--preload", folder.write("preload.js", script));
}

/**
 * Runs Tricade with its sound off, and with a seed, so that each run of a test is the same game.
 * `line` is its arguments, with spaces between.
 */
export function play(folder: Folder, line: string, options?: Options): Run {
  const seed = /^(tui|host)\b/.test(line) && !line.includes("--seed") ? ["--seed", "1"] : [];
  return run(folder, [...TRICADE, ...line.split(" "), ...seed, "--mute"], options);
}
