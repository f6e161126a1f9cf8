/** Brings a game from a file or a link into the store, without losing any that is stored. */
import { hashAt, timelineVia } from "../../core/compare.ts";
import { messageOf } from "../../core/problem.ts";
import { hashState, type Save } from "../../core/save.ts";
import { type Timeline, timelineAt } from "../../core/timeline.ts";
import { entryName, listCopies } from "../files/entries.ts";
import { copyId, firstId } from "../files/game_ids.ts";
import { planMerge } from "../files/merge.ts";
import { addLandmark, mark, mergeGames, type Playthrough } from "../files/playthrough.ts";
import { peek } from "../files/store.ts";
import type { JobRunner } from "../menus/loading.ts";
import { say } from "../notices.ts";
import type { Shell } from "../shell.ts";
import type { Game } from "./game.ts";
import { isOver, readPlaythrough } from "./reopen.ts";
import { scoresOf } from "./results.ts";
import { storeGame } from "./saver.ts";

/** A game's own entry and its copies, as far as they can be read. */
async function readCopies<State>(
  shell: Shell,
  game: Game<State>,
  id: string,
  runJob: JobRunner,
): Promise<Playthrough<State>[]> {
  const copies = [];
  for (const entry of listCopies(shell, game.id, id)) {
    try {
      copies.push(await readPlaythrough(shell, game, entry, runJob));
    } catch (error) {
      say(shell.notices, messageOf(error));
    }
  }
  return copies;
}

export interface ImportOptions<State> {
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
  { history, catchesUp }: ImportOptions<State> = {},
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
