/** Reads a stored game as a playthrough, with as much of its history as can be found. */
import { aboutFile, describeProblems, expectValue } from "../../core/problem.ts";
import { parseReplay } from "../../core/replay/mod.ts";
import type { Rules } from "../../core/rules.ts";
import { hashState, parseSaveText, type Save } from "../../core/save.ts";
import { describeEntry, entryName, historyName } from "../files/entries.ts";
import { addLandmark, type Playthrough, playthroughOf } from "../files/playthrough.ts";
import { peek, peekStorage } from "../files/store.ts";
import { GAMES } from "../games.ts";
import type { JobRunner } from "../menus/loading.ts";
import { say } from "../notices.ts";
import type { Stored } from "../ports.ts";
import type { Shell } from "../shell.ts";
import type { Game } from "./game.ts";

/** Tells of any warnings. Throws a message that names the file and the cause if it can't be used. */
export function readSaveFile<State>(
  { ports, unstored, notices }: Shell,
  rules: Rules<State>,
  name: string,
): Stored & { save: Save<State> } {
  const file = ports.storage.describe(name);
  let stored: Stored | undefined;
  try {
    stored = unstored.get(name) ?? ports.storage.read(name);
  } catch (error) {
    throw aboutFile(file, error);
  }
  if (!stored) throw new Error("That game is no longer stored");
  const parsed = parseSaveText(rules, stored.text);
  const save = expectValue(file, parsed);
  if (parsed.problems.length > 0) say(notices, describeProblems(file, parsed.problems));
  return { ...stored, save };
}

/** Whether a game is over, as far as its state tells. A won stage may have more after it. */
export function isOver<State>(game: Game<State>, state: State): boolean {
  const { outcome } = game.rules.standing(state);
  return outcome !== "unfinished" && !(GAMES[game.id].staged && outcome === "won");
}

/** Reads an entry afresh. It writes nothing. */
export async function readPlaythrough<State>(
  shell: Shell,
  game: Game<State>,
  { id }: { id: string },
  runJob: JobRunner,
): Promise<Playthrough<State>> {
  const { rules } = game;
  const { storage } = shell.ports;
  const { save, ...file } = readSaveFile(shell, rules, entryName(game.id, id));
  const entry = describeEntry(game.id, id, file);
  const text = peekStorage(storage, entry.name)?.text;
  const written = peek(shell, historyName(game.id, id));
  const history = written && await runJob(parseReplay(rules, written.text));
  if (history?.ok === false) {
    const fault = describeProblems(storage.describe(historyName(game.id, id)), history.problems);
    say(shell.notices, `${fault}. The game goes on without that replay.`);
  }

  const { state } = save;
  const playthrough = playthroughOf(
    rules,
    entry,
    save,
    history?.ok ? history.value.timeline : undefined,
  );
  playthrough.pack = await game.packOf?.(shell.ports, state, entry.pack);
  playthrough.finished ||= Boolean(entry.keep) && isOver(game, state);
  const isLocked = history?.ok === false;
  playthrough.stored = {
    entry,
    text,
    hash: hashState(rules, state),
    marks: playthrough.marks,
    isLocked,
  };
  addLandmark(playthrough);
  return playthrough;
}
