/** A bot's process, which is asked for one line at a time, and held to its limits. */
import { type ChildProcess, spawn } from "node:child_process";
import type { Readable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import { BotError } from "./faults.ts";

export interface Launch {
  /** The bot's file, as it was typed. */
  file: string;
  command: [string, ...string[]];
  cwd?: string;
  /** The time for a turn. Without it there is no limit. */
  ms?: number;
  /** What to suggest if its first answer never comes. */
  silenceHint?: string;
  /** The most that it may write for one turn, on both streams together. */
  mostBytes: number;
  /** Takes its standard error. */
  print(text: string): void;
  /** Takes each line of its standard output, and gives whether that is an answer. */
  isAnswer(line: string): boolean;
}

export interface BotProcess {
  /** Sends the text, and gives the next answer. Rejects with a `BotError` if none can come. */
  ask(text: string): Promise<string>;
  stop(): Promise<void>;
}

/** The first answer may take this much longer than a turn, since the program has to start. */
const START_MS = 10_000;
/** How long to wait for the last output of a process that has ended. */
const DRAIN_MS = 200;
/** A waiting turn is checked for a timeout this many times within its time limit. */
const CHECKS_A_TURN = 10;

/** Each bot leads a process group, so that killing it kills whatever it started. Windows has none. */
const HAS_GROUPS = Deno.build.os !== "windows";

/** Each bot that is running, with its watchdog. */
const running = new Map<ChildProcess, ChildProcess | undefined>();

/**
 * Starts a shell that kills the bot's group when its own input closes. That happens if the command
 * is killed, or if this thread is ended in a long search, and so never gets to kill the bot itself.
 */
function startWatchdog(group: number): ChildProcess {
  const script = `read line; kill -s KILL -- -${group}`;
  return spawn("/bin/sh", ["-c", script], { detached: true, stdio: ["pipe", "ignore", "ignore"] })
    // The bot can play without one.
    .on("error", () => {});
}

function kill(child: ChildProcess): void {
  if (!running.has(child)) return;
  try {
    Deno.kill(HAS_GROUPS ? -child.pid! : child.pid!, "SIGKILL");
  } catch {
    // It has ended by itself.
  }
  running.get(child)?.kill("SIGKILL");
  running.delete(child);
}

/** Kills every bot that this thread started. */
export function killAll(): void {
  for (const child of running.keys()) kill(child);
}

addEventListener("unload", killAll);

export function startProcess(launch: Launch): BotProcess {
  const { file, command: [program, ...args], cwd, ms, mostBytes, print, isAnswer } = launch;
  // A turn costs half as much through these pipes as through the streams of `Deno.Command`.
  const child = spawn(program, args, { cwd, detached: HAS_GROUPS });
  if (child.pid) running.set(child, HAS_GROUPS ? startWatchdog(child.pid) : undefined);
  const answers: string[] = [];
  let unfinishedLine = "";
  let lastError: string | undefined;
  let isOutOfMemory = false;
  let bytes = 0;
  let hasAnswered = false;
  /** Undefined between turns. */
  let waitedMs: number | undefined;
  let failure: BotError | undefined;
  let wake = () => {};

  function fail(did: string, detail?: string) {
    failure ??= new BotError({ who: file, did, detail });
    kill(child);
    clearInterval(clock);
    wake();
  }

  // Time is counted in calls of this timer, and not read from a clock. So a bot isn't charged for
  // time in which our own process was suspended or busy.
  const checkMs = Math.ceil((ms ?? 0) / CHECKS_A_TURN);
  const clock = ms && setInterval(() => {
    if (waitedMs === undefined) return;
    const allowedMs = hasAnswered ? ms : START_MS + ms;
    const hint = !hasAnswered && launch.silenceHint ? `; ${launch.silenceHint}` : "";
    if (waitedMs >= allowedMs) fail("ran out of time", `no answer in ${allowedMs} ms${hint}`);
    waitedMs += checkMs;
  }, checkMs);

  function read(stream: Readable, take: (text: string) => void) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      bytes += text.length;
      if (bytes <= mostBytes) take(text);
      else fail("flooded its output", `over ${mostBytes / 1000} kB a turn`);
    });
  }

  function takeOutput(text: string) {
    const lines = text.split("\n");
    lines[0] = unfinishedLine + lines[0];
    unfinishedLine = lines.pop()!;
    for (const line of lines) if (isAnswer(line)) answers.push(line);
    wake();
  }

  function takeErrors(text: string) {
    lastError = text.trim().split("\n").at(-1) || lastError;
    isOutOfMemory ||= /out of memory/i.test(text);
    print(text);
  }

  read(child.stdout, takeOutput);
  read(child.stderr, takeErrors);
  // A bot that has gone can't be written to, and its exit says why.
  child.stdin.on("error", () => {});
  // The bot's own file is known to be there, so a missing program is its interpreter.
  child.on(
    "error",
    (error: NodeJS.ErrnoException) =>
      fail(
        "didn't start",
        error.code === "ENOENT" ? "its #! line names no program" : error.message,
      ),
  );
  const closed = new Promise((resolve) => child.on("close", resolve));
  const drained = () => Promise.race([closed, delay(DRAIN_MS)]);
  child.on("exit", async (code, signal) => {
    kill(child);
    await drained();
    if (isOutOfMemory) fail("ran out of memory");
    else fail(signal ? `was ended by ${signal}` : `exited with status ${code}`, lastError);
  });

  return {
    async ask(text) {
      if (answers.length > 0) {
        fail("flooded its output", "one line is the turn; print the rest to standard error");
        throw failure;
      }
      [bytes, waitedMs] = [0, 0];
      if (!failure) child.stdin.write(text);
      while (answers.length === 0) {
        if (failure) throw failure;
        await new Promise<void>((resolve) => wake = resolve);
      }
      [hasAnswered, waitedMs] = [true, undefined];
      return answers.shift()!;
    },
    async stop() {
      fail("was stopped");
      await drained();
    },
  };
}
