/** Runs a program in a real pty, under a shell that reports how it left the terminal. */
import { spawn } from "@lydell/node-pty";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createEmulator, linesOf } from "../testing.ts";

export const ROOT = join(import.meta.dirname!, "../..");
export const DENO = [Deno.execPath(), "run", "-A", "--quiet", "--config", join(ROOT, "deno.json")];
export const TRICADE = [...DENO, join(ROOT, "mod.ts")];

export const [UP, DOWN, RIGHT, LEFT] = ["\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"];
export const [ENTER, ESCAPE, CTRL_C] = ["\r", "\x1b", "\x03"];

const PATIENCE_MS = 30_000;
const POLL_MS = 10;
/** Keys sent closer together than this could be taken for one key repeating. */
const KEY_GAP_MS = 110;
/** A result screen ignores keys for half a second, so a key for it is sent again after this. */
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
}

/** Waits until `check` gives something, and gives that. */
export async function until<T>(
  check: () => T,
  failure = () => `${check}`,
): Promise<NonNullable<T>> {
  for (const start = performance.now(); performance.now() - start < PATIENCE_MS;) {
    const found = check();
    if (found) return found;
    await sleep(POLL_MS);
  }
  throw new Error(`Gave up waiting for ${failure()}`);
}

/** A process's state as `ps` gives it, or nothing once it has ended. */
export function stateOf(pid: number): string {
  const { stdout } = new Deno.Command("ps", { args: ["-o", "stat=", "-p", `${pid}`] }).outputSync();
  return new TextDecoder().decode(stdout).trim().replace(/^Z.*/, "").slice(0, 1);
}

/** A temporary folder, which is the program's working folder and holds its data folder. */
export function createFolder() {
  const root = Deno.makeTempDirSync({ prefix: "tricade-" });
  const path = (name: string) => join(root, name);
  function read(name: string) {
    try {
      return Deno.readTextFileSync(path(name));
    } catch {
      return "";
    }
  }
  function write(name: string, content: string | object) {
    Deno.mkdirSync(dirname(path(name)), { recursive: true });
    Deno.writeTextFileSync(
      path(name),
      typeof content === "string" ? content : JSON.stringify(content),
    );
  }
  const remove = () => Deno.removeSync(root, { recursive: true });
  return { root, path, read, write, [Symbol.dispose]: remove };
}

export type Folder = ReturnType<typeof createFolder>;

export function run(folder: Folder, command: string[], options: Options = {}) {
  const { size: [cols, rows] = [80, 24], env, kitty } = options;
  const report = createFolder();
  const emulator = createEmulator(cols, rows);
  const pty = spawn("/bin/sh", ["-c", SHELL, "sh", report.root, ...command], {
    cols,
    rows,
    cwd: folder.root,
    name: env?.TERM ?? "xterm-256color",
    env: {
      ...Deno.env.toObject(),
      NO_COLOR: "",
      COLORTERM: "",
      TRICADE_HOME: folder.path("data"),
      ...env,
    },
  });
  let output = "";
  pty.onData((data) => {
    output += data;
    emulator.write(data);
  });
  const closed = new Promise((resolve) => pty.onExit(resolve));
  emulator.parser.registerCsiHandler({ prefix: "?", final: "u" }, () => {
    if (kitty) pty.write("\x1b[?31u");
    return true;
  });

  const screen = () => linesOf(emulator).join("\n");
  const pid = () => Number(report.read("pid"));
  const waitFor = <T>(check: () => T, what: unknown = check) =>
    until(check, () => `${what} on this screen:\n${screen()}`);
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
    device: () => report.read("tty").trim(),
    see: (pattern: Pattern) => waitFor(() => shows(pattern), pattern),
    lose: (pattern: Pattern) => waitFor(() => !shows(pattern), `the end of ${pattern}`),
    locate: (pattern: Pattern) => waitFor(() => find(pattern), pattern),
    /** Presses a key again and again until something shows. */
    async pressUntil(key: string, pattern: Pattern) {
      let pressedAt = -Infinity;
      await waitFor(() => {
        if (shows(pattern)) return true;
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

/** Runs Tricade with its sound off. `line` is its arguments, with spaces between. */
export function play(folder: Folder, line: string, options?: Options): Run {
  return run(folder, [...TRICADE, ...line.split(" "), "--mute"], options);
}

/** Runs a command that has no screen, and gives what it prints. */
export async function command(folder: Folder, line: string) {
  const { code, stdout, stderr } = await new Deno.Command(TRICADE[0], {
    args: [...TRICADE.slice(1), ...line.split(" ")],
    cwd: folder.root,
    env: { TRICADE_HOME: folder.path("data"), NO_COLOR: "1" },
  }).output();
  const decoder = new TextDecoder();
  return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
}

/** A stage file's contents, from rows of cell numbers. */
export function stageOf(rows: string[], keys: object = {}) {
  const map = rows.map((row) => [...row].map(Number));
  return { level: 1, stage_name: "Trial", enemy_count: 1, powerup_req: 0, map, ...keys };
}

/** An open row for the player, and an enemy walled in where it can do no harm. */
export const QUIET = [
  "100000000000000000000000",
  "000000000000000000000000",
  "444444444444444444444444",
  "424000000000000000000000",
  "444000000000000000000000",
];
