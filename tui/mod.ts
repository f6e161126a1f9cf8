/** The commands that take over the terminal: `tui`, `replay` and `edit`. */
import type { Opener } from "../src/app/app.ts";
import { originOf } from "../src/app/files/generated_packs.ts";
import type { Terminal } from "../src/app/ports.ts";
import { dayStack, newGameStack } from "../src/app/routes/stacks.ts";
import {
  type GameFile,
  importStack,
  readGameFile,
  replayStack,
} from "../src/app/routes/saved_stacks.ts";
import type { Screen } from "../src/app/screen.ts";
import type { Shell } from "../src/app/shell.ts";
import { type Call, isOn } from "../src/cli/call.ts";
import { BOT_FLAGS } from "../src/cli/commands.ts";
import { type GameCall, readGameCall } from "../src/cli/game_flags.ts";
import { outputFile, pathBeside } from "../src/cli/output.ts";
import { showingProgress } from "../src/cli/progress.ts";
import { challengeCodeIn, readReplayText } from "../src/cli/replay.ts";
import { runInTerminal } from "./loop.ts";
import { startupOf } from "./startup.ts";
import { loadView } from "./views/scenes.ts";

function open(call: Call, opener: Opener): Promise<void> {
  return runInTerminal({ ...startupOf(call), flags: { mute: isOn(call, "mute") }, opener });
}

/** A replay is of one game, so a second game played in the same run gets a file beside the first's. */
function recorder(path: string): Terminal["record"] {
  const first = outputFile(path, "replay");
  const writers = new Map<string, typeof first>();
  return (game, text) => {
    const beside = pathBeside(path, game);
    const write = writers.get(game) ?? (writers.size === 0 ? first : outputFile(beside, "replay"));
    writers.set(game, write);
    return write(text);
  };
}

async function loadedStack(shell: Shell, file: GameFile): Promise<Screen[]> {
  return importStack(shell, await readGameFile(shell, file, showingProgress), showingProgress);
}

function gameOpener({ game, request, load }: GameCall): Opener | undefined {
  if (load) return (shell) => loadedStack(shell, { ...load, expected: game });
  const date = originOf(request.pack)?.date;
  if (date) return (shell) => dayStack(shell, { date, game }, showingProgress);
  return game && (async (shell) => {
    // The game and its view load at the same time, which shortens start-up.
    const [screens] = await Promise.all([newGameStack(shell, game, request), loadView(game)]);
    return screens;
  });
}

export async function play(call: Call): Promise<void> {
  const gameCall = readGameCall(call);
  const { levels, record } = call.flags;
  const opener = BOT_FLAGS.some((flag) => isOn(call, flag))
    ? (await import("./bot.ts")).botOpener(call, gameCall)
    : gameOpener(gameCall);
  return runInTerminal({
    ...startupOf(call),
    flags: gameCall.flags,
    levels,
    record: record ? recorder(record) : undefined,
    opener,
  });
}

export function watch(call: Call): Promise<void> {
  const [path] = call.operands;
  const code = challengeCodeIn(path);
  if (code !== undefined) {
    return open(call, async (shell) => {
      const { challengeStack } = await import("../src/app/routes/challenge.ts");
      return challengeStack(shell, code, showingProgress);
    });
  }
  const text = readReplayText(path);
  return open(call, (shell) => replayStack(shell, { name: path, text }, showingProgress));
}

export async function edit(call: Call): Promise<void> {
  const [path] = call.operands;
  return open(call, (await import("./edit.ts")).editorOpener(path));
}
