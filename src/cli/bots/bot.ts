/**
 * Starts a bot. A JavaScript or TypeScript module runs inside `host.ts`, and any other file is run
 * as a program.
 */
import { dirname, join, resolve } from "node:path";
import type { GameId } from "../../app/games.ts";
import { describeValue } from "../../core/library.ts";
import type { Timeline } from "../../core/timeline.ts";
import { statOf } from "../../disk/files.ts";
import { INSTALL } from "../../disk/stage_folder.ts";
import type { CastleState } from "../../games/castle/mod.ts";
import { legalMoves, positionOf } from "../../games/castle/library.ts";
import { BotError } from "./faults.ts";
import type { HostLine, HostQuestion } from "./host.ts";
import { isModule } from "./lineup.ts";
import { type Launch, startProcess } from "./process.ts";

/** Whoever plays a seat: a bot, or a level of the computer. The caller must check its answers. */
export interface Contestant {
  ask(state: unknown, player: number): unknown;
  /** Rejects with a `BotError` if a module doesn't load. */
  ready?: Promise<unknown>;
  stop?(): Promise<void>;
}

export interface BotOptions {
  /** The game that it plays. */
  timeline: Timeline<unknown>;
  seed: number;
  /**
   * The time for a turn. It is set only in a contest, and setting it also turns on the contest's
   * other limits, such as those on output and on a module's permissions.
   */
  ms?: number;
  print(text: string): void;
}

const MOST_BYTES = { contest: 100_000, alone: 100_000_000 };
const HEAP_MB = 256;
const MEMORY_MB = 1024;

/**
 * The command that runs `host.ts` with the same packages as this program. A checkout has a lock
 * file. An installed copy has none, and takes the flags that `bin/tricade.cjs` uses.
 */
function denoRun(): [string, ...string[]] {
  const isCheckout = statOf(join(INSTALL, "deno.lock")) !== undefined;
  const packages = isCheckout ? [] : ["--no-lock"];
  return [Deno.execPath(), "run", "-q", "--config", join(INSTALL, "deno.json"), ...packages];
}

/** In a contest, the working folder is the module's own, and reading that is its one permission. */
function moduleCommand(file: string, { ms, seed }: BotOptions): Launch["command"] {
  const host = [join(import.meta.dirname!, "host.ts"), resolve(file)];
  if (ms === undefined) return [...denoRun(), "-A", ...host];
  const confined: Launch["command"] = [
    ...denoRun(),
    // `import "tricade"` reads mod.ts. In Deno's list of paths, a comma is escaped by doubling it.
    `--allow-read=.,${join(INSTALL, "mod.ts").replaceAll(",", ",,")}`,
    ...["--no-prompt", "--no-remote", "--cached-only", "--frozen"],
    ...[`--seed=${seed}`, `--v8-flags=--max-old-space-size=${HEAP_MB}`, ...host],
  ];
  if (Deno.build.os !== "linux") return confined;
  // Typed arrays lie outside V8's heap, so only the system can cap them.
  return ["sh", "-c", `ulimit -c 0 && ulimit -d ${MEMORY_MB * 1024}; exec "$@"`, "sh", ...confined];
}

/** Undefined if the line is not JSON. */
function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function readJson(file: string, line: string): unknown {
  const value = parseJson(line);
  if (value !== undefined) return value;
  const detail = `${
    describeValue(line)
  } is not JSON; write turns as JSON, and all else to standard error`;
  throw new BotError({ who: file, did: "gave a bad turn", detail });
}

function launchOf(file: string, { ms, print }: BotOptions): Omit<Launch, "command" | "isAnswer"> {
  const isContest = ms !== undefined;
  const mostBytes = MOST_BYTES[isContest ? "contest" : "alone"];
  return { file, ms, print, mostBytes, cwd: isContest ? dirname(resolve(file)) : undefined };
}

function startModule(file: string, options: BotOptions): Contestant {
  const { ask, stop } = startProcess({
    ...launchOf(file, options),
    command: moduleCommand(file, options),
    isAnswer(line) {
      const printed = line.startsWith('{"printed":') && parseJson(line) as { printed: string };
      if (printed) options.print(`${printed.printed}`);
      return !printed;
    },
  });
  async function askHost(text: string): Promise<unknown> {
    const { turn, fault }: Exclude<HostLine, { printed: string }> = Object(
      readJson(file, await ask(text)),
    );
    if (fault) throw new BotError({ who: file, did: `${fault.did}`, detail: `${fault.detail}` });
    return turn;
  }
  const { rules, log } = options.timeline;
  /**
   * How many turns of the log the host's copy of the game includes. Undefined before it has a copy.
   */
  let sent: number | undefined;
  return {
    ready: askHost(""),
    ask(state, player) {
      const question: HostQuestion = sent === undefined
        ? { player, turns: [], start: { game: rules.id as GameId, state } }
        : { player, turns: log.slice(sent) };
      sent = log.length;
      return askHost(`${JSON.stringify(question)}\n`);
    },
    stop,
  };
}

function startProgram(file: string, options: BotOptions): Contestant {
  const { ask, stop } = startProcess({
    ...launchOf(file, options),
    command: [resolve(file)],
    isAnswer: (line) => line.trim() !== "",
    silenceHint: "a program must end each turn with a newline, and flush its output",
  });
  // A program in another language has no library to work these out with.
  const extras = (state: CastleState) =>
    options.timeline.rules.id === "castle" &&
    { moves: legalMoves(state), position: positionOf(state) };
  return {
    async ask(state, player) {
      const question = { player, state, ...extras(state as CastleState) };
      return readJson(file, await ask(`${JSON.stringify(question)}\n`));
    },
    stop,
  };
}

export function startBot(file: string, options: BotOptions): Contestant {
  return (isModule(file) ? startModule : startProgram)(file, options);
}
