/** Makes the screen of a game that has begun before, from the store or from a link. */
import { messageOf } from "../../core/problem.ts";
import { addMark } from "../../core/save.ts";
import { type Entry, readEntry, saveIn } from "../files/entries.ts";
import type { JobRunner } from "../menus/loading.ts";
import { say } from "../notices.ts";
import type { Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import type { Game, Request } from "./game.ts";
import { importSave } from "./import_save.ts";
import { readPlaythrough } from "./reopen.ts";
import { resumedScreen, setupFor } from "./launch.ts";

/** Opens the first of the entries that can be read, and tells of any before it that can't. */
export async function storedGameScreen<State>(
  shell: Shell,
  game: Game<State>,
  entries: Entry[],
  runJob: JobRunner,
): Promise<Screen> {
  const faults: string[] = [];
  for (const entry of entries) {
    try {
      const playthrough = await readPlaythrough(shell, game, entry, runJob);
      if (faults.length > 0) say(shell.notices, `${faults[0]}. This is the game before that one.`);
      return resumedScreen(shell, game, playthrough);
    } catch (error) {
      faults.push(messageOf(error));
    }
  }
  throw new Error(faults[0]);
}

/** The game in a link, if there is one. A reply to a stored game continues that game. */
export async function linkedGameScreen<State>(
  shell: Shell,
  game: Game<State>,
  request: Request,
  query: URLSearchParams,
  runJob: JobRunner,
): Promise<Screen | undefined> {
  if (!game.readLink) return undefined;
  const entry = readEntry(shell, game.id, query.get("id")?.toLowerCase() ?? "");
  const stored = entry && saveIn(game.rules, entry);
  const like = stored?.state ?? await game.begin(setupFor(shell, game.id, request));
  const save = game.readLink(query, like);
  if (!save) return undefined;
  // A link carries no marks, so it keeps those that its game has here.
  const marks = addMark(save.marks, ...stored?.marks ?? []);
  const playthrough = await importSave(shell, game, { ...save, marks }, runJob, {
    catchesUp: true,
  });
  return resumedScreen(shell, game, playthrough);
}
