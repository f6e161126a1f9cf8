/**
 * Turns a stored game, a save or a link into a playthrough, with as much of its history as can be
 * found.
 */
import { hashAt, timelineVia } from "../../core/compare.ts";
import { aboutFile, describeProblems, expectValue, messageOf } from "../../core/problem.ts";
import { parseReplay } from "../../core/replay/mod.ts";
import type { Rules } from "../../core/rules.ts";
import { hashState, parseSaveText, type Save } from "../../core/save.ts";
import { type Timeline, timelineAt } from "../../core/timeline.ts";
import { describeEntry, entryName, historyName, listIds } from "../files/entries.ts";
import { copyId, firstId } from "../files/game_ids.ts";
import { planMerge } from "../files/merge.ts";
import {
  addLandmark,
  mark,
  mergeGames,
  type Playthrough,
  playthroughOf,
} from "../files/playthrough.ts";
import { peek, peekStorage } from "../files/store.ts";
import { GAMES } from "../games.ts";
import type { JobRunner } from "../menus/loading.ts";
import { say } from "../notices.ts";
import type { Stored } from "../ports.ts";
import type { Shell } from "../shell.ts";
import type { Game } from "./game.ts";
import { scoresOf } from "./results.ts";
import { storeGame } from "./saver.ts";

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
function isOver<State>(game: Game<State>, state: State): boolean {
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

/** A game's own entry and its copies, as far as they can be read. */
async function readCopies<State>(
  shell: Shell,
  game: Game<State>,
  id: string,
  runJob: JobRunner,
): Promise<Playthrough<State>[]> {
  const copies = [];
  for (const other of listIds(shell, game.id).filter((it) => firstId(it) === firstId(id))) {
    try {
      copies.push(await readPlaythrough(shell, game, { id: other }, runJob));
    } catch (error) {
      say(shell.notices, messageOf(error));
    }
  }
  return copies;
}

export interface Import<State> {
  /** The replay that the save came in. */
  history?: Timeline<State>;
  /**
   * If set, importing an earlier moment of a stored game opens that game as it is now. An old link
   * works this way.
   */
  catchesUp?: boolean;
}

/**
 * Stores a save from outside. A later moment of a stored game continues its entry, and any other
 * moment becomes a copy, so that nothing is replaced.
 */
export async function importSave<State>(
  shell: Shell,
  game: Game<State>,
  { state, marks, ancestors, ...save }: Save<State>,
  runJob: JobRunner,
  { history, catchesUp }: Import<State> = {},
): Promise<Playthrough<State>> {
  const hash = hashState(game.rules, state);
  const id = save.id ?? hash;
  const named = save.pack === undefined ? undefined : { id: save.pack };
  const pack = await game.packOf?.(shell.ports, state, named);
  const timeline = history ? timelineVia(history, state) : timelineAt(game.rules, state);
  const incoming = { id, pack, marks, timeline, ancestors, finished: isOver(game, state) };
  const copies = await readCopies(shell, game, id, runJob);
  const same = copies.filter((it) => hashAt(it.timeline) === hash);
  let { into, merged } = planMerge(mergeGames, same.length > 0 ? same : copies, incoming);

  const isEarlier = into && hashAt(merged.timeline) !== hash;
  if (isEarlier && catchesUp) say(shell.notices, "This game has gone on since that link was made.");
  else if (isEarlier) {
    merged = { ...incoming, marks: merged.marks, timeline: timelineVia(merged.timeline, state) };
    into = undefined;
  }
  if (merged === into) return merged;

  if (!into) {
    // If the game has a result, it has been played to its end before, even if its entry has gone.
    // Playing it again counts as assisted.
    const hasResult = scoresOf(shell, game, state, pack).some((it) => it.game === firstId(id));
    if (isEarlier || hasResult && !merged.finished) mark(merged, "assisted");
    if (peek(shell, entryName(game.id, id))) merged.id = copyId(shell.ports, id);
  }
  addLandmark(merged);
  storeGame(shell, game, merged, { always: true });
  if (!into && copies.length > 0 && merged.stored?.text) {
    say(shell.notices, "This game is stored at another moment too. Your games has both.");
  }
  return merged;
}
