/** The ways into a game: a new one, a save in storage, or a file from outside. */
import { describeProblem, expectValue, messageOf } from "../../core/problem.ts";
import { kindOf, openFile } from "../files/any_file.ts";
import { describeSlot, readSlot, type Slot } from "../files/saves.ts";
import type { Request, Setup } from "../game.ts";
import { defaultMode, type GameId, loadGame } from "../games.ts";
import { tell } from "../menus/dialogs.ts";
import type { Screen } from "../screen.ts";
import { close, push, replaceAll, say, type Shell, whenReady } from "../shell.ts";
import { replayScreen } from "./replay_screen.ts";
import { newSession, type Session } from "./session.ts";

/**
 * Holds the screen still until `next` is ready, and then hands it over; or tells why it can't be
 * had. Going anywhere else meanwhile drops the answer.
 */
export function awaiting<T>(shell: Shell, next: Promise<T>, then: (value: T) => void): void {
  const waiting: Screen = {
    items: () => [{ label: "Cancel", keys: ["Escape"], run: () => close(shell, waiting) }],
  };
  push(shell, waiting);
  const after = <A>(act: (value: A) => void) => (value: A) => {
    close(shell, waiting);
    act(value);
  };
  const fail = (error: unknown) => tell(shell, "That didn't open", [messageOf(error)]);
  whenReady(shell, waiting, next, after(then), after(fail));
}

/** Goes to a screen, in place of all that is up, once it is ready. */
export function enter(shell: Shell, next: Promise<Screen>): void {
  awaiting(shell, next, (screen) => replaceAll(shell, screen));
}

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
  return game.screen(shell, newSession(game, { state, marks: [] }, request));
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
      return game.screen(shell, { ...newSession(game, save), opening, ours });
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
  const kind = kindOf(text) ?? "save";
  if (kind === "stage") throw new Error(`${name} is a stage, not a save or a replay`);
  const parsed = await openFile(kind, text);
  const opened = expectValue(name, parsed);
  for (const problem of parsed.problems) say(shell, describeProblem(name, problem));
  const { game } = opened;
  if (expected && expected !== game.id) {
    throw new Error(`${name} is a ${kind} of ${game.id}, not of ${expected}`);
  }
  return opened.kind === "replay"
    ? replayScreen(shell, game, opened.replay)
    : game.screen(shell, { ...newSession(game, opened.save), opening: "ready" });
}
