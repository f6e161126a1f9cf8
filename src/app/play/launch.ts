/** The ways into a game: a new one, a save in storage, or a file from outside. */
import { describeProblems, expectValue, messageOf } from "../../core/problem.ts";
import { expectKind, openFile } from "../files/any_file.ts";
import { describeSlot, readSlot, type Slot } from "../files/saves.ts";
import type { Request, Setup } from "../game.ts";
import { defaultMode, type GameId, loadGame, notLoaded } from "../games.ts";
import type { Screen } from "../screen.ts";
import { say, type Shell } from "../shell.ts";
import { newSession, type Session } from "./session.ts";

export function setupFor(shell: Shell, id: GameId, request: Request): Setup {
  const { ports, flags, settings } = shell;
  return {
    ...flags,
    ...request,
    mode: request.mode ?? defaultMode(id),
    seed: flags.seed ?? ports.seed(),
    options: settings.options[id],
    room: ports.terminal && ports.size(),
    stages: ports.stages,
    warn: (message) => say(shell, message),
  };
}

export async function newGame(shell: Shell, id: GameId, request: Request): Promise<Screen> {
  const game = await loadGame(id);
  const state = await game.begin(setupFor(shell, id, request));
  return game.screen(
    shell,
    newSession(game, { state, marks: game.isSetUp?.(request) ? ["edited"] : [] }, request),
  );
}

/** Opens the first of the slots that can be read, and tells of any before it that can't. */
export async function savedGame(
  shell: Shell,
  slots: Slot[],
  opening: Session<unknown>["opening"] = "ready",
): Promise<Screen> {
  const game = await loadGame(slots[0].game);
  const faults: string[] = [];
  for (const slot of slots) {
    try {
      const { save, text } = readSlot(shell, game, slot);
      for (const fault of faults) say(shell, fault);
      say(shell, `Continuing ${describeSlot(shell, slot)}.`);
      const ours = new Map([[slot.name, text]]);
      return game.screen(shell, { ...newSession(game, save), opening, ours, moved: true });
    } catch (error) {
      faults.push(messageOf(error));
    }
  }
  throw new Error(faults[0]);
}

/** Opens a save or a replay, which must be of the game `expected` if that is given. */
export async function fileScreen(
  shell: Shell,
  name: string,
  text: string,
  expected?: GameId,
): Promise<Screen> {
  const kind = expectKind(name, text, "save", "replay");
  const parsed = await openFile(kind, text);
  const opened = expectValue(name, parsed);
  if (parsed.problems.length > 0) say(shell, describeProblems(name, parsed.problems));
  const { game } = opened;
  if (expected && expected !== game.id) {
    throw new Error(`${name} is a ${kind} of ${game.id}, not of ${expected}`);
  }
  return opened.kind === "replay"
    ? (await import("./replay_screen.ts").catch(notLoaded)).replayScreen(shell, game, opened.replay)
    : game.screen(shell, { ...newSession(game, opened.save), opening: "ready" });
}
