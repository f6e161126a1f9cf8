/** Writes a game's entry and its history. `keeper.ts` decides when. */
import { hashAt } from "../../core/compare.ts";
import { addMark, hashState } from "../../core/save.ts";
import { MAIN, REPLAY } from "../files/bundle.ts";
import { describeEntry, entryName, historyName, saveIn } from "../files/entries.ts";
import { copyId } from "../files/game_ids.ts";
import { gameFiles, type Playthrough } from "../files/playthrough.ts";
import { peekStorage, writeOrHold } from "../files/store.ts";
import { takeOrder } from "../files/store_index.ts";
import { say, tryStoring } from "../notices.ts";
import type { Shell } from "../shell.ts";
import type { Game } from "./game.ts";
import { giveReplayToResult } from "./results.ts";

function isStoredAlready<State>(shell: Shell, playthrough: Playthrough<State>, finished: boolean) {
  const { stored, marks, timeline } = playthrough;
  if (!stored || shell.unstored.has(stored.entry.name) || stored.hash !== hashAt(timeline)) {
    return false;
  }
  const isHistoryHeld = shell.unstored.has(historyName(stored.entry.game, stored.entry.id));
  return !isHistoryHeld && (stored.entry.finished || !finished && `${stored.marks}` === `${marks}`);
}

/**
 * Whether another window has played on in this game's entry since this window read it. If the other
 * window only added a mark, such as for a hint, this game takes the mark too.
 */
function hasOtherWriter<State>(shell: Shell, game: Game<State>, playthrough: Playthrough<State>) {
  const { id, stored } = playthrough;
  const there = peekStorage(shell.ports.storage, entryName(game.id, id));
  if (!there || there.text === stored?.text) return false;
  const save = saveIn(game.rules, describeEntry(game.id, id, there));
  if (!save || hashState(game.rules, save.state) !== stored?.hash) return true;
  playthrough.marks = addMark(playthrough.marks, ...save.marks);
  return false;
}

function becomeCopy<State>(shell: Shell, game: Game<State>, playthrough: Playthrough<State>) {
  shell.unstored.delete(entryName(game.id, playthrough.id));
  shell.unstored.delete(historyName(game.id, playthrough.id));
  playthrough.id = copyId(shell.ports, playthrough.id);
  playthrough.stored = undefined;
}

/**
 * Writes the game if it has changed, or in any case if `always` is set. Play in debug mode is not
 * stored.
 */
export function storeGame<State>(
  shell: Shell,
  game: Game<State>,
  playthrough: Playthrough<State>,
  { finished = playthrough.finished, hurry = false, always = false } = {},
): void {
  if (playthrough.marks.includes("debug")) return;
  if (!always && isStoredAlready(shell, playthrough, finished)) return;
  const hasDiverged = hasOtherWriter(shell, game, playthrough);
  if (hasDiverged || playthrough.stored?.isLocked) becomeCopy(shell, game, playthrough);

  const { id, marks, timeline, stored } = playthrough;
  const hash = hashAt(timeline);
  if (stored && stored.hash !== hash) giveReplayToResult(shell, game, stored.entry);
  const time = shell.ports.time();
  const files = gameFiles(playthrough, { order: takeOrder(shell), time, finished });
  const write = (what: string, name: string, text?: string) =>
    !text || tryStoring(shell, what, () => writeOrHold(shell, name, text, { hurry }));
  // The history goes first. If it alone is written, reading cuts it back to where the entry stands.
  write("this game's replay", historyName(game.id, id), files[REPLAY]);
  const worked = write("this game", entryName(game.id, id), files[MAIN]);
  const entry = describeEntry(game.id, id, { text: files[MAIN], time });
  playthrough.stored = { entry, text: worked ? files[MAIN] : stored?.text, hash, marks };
  if (hasDiverged && worked) {
    say(shell.notices, "This game has gone on in another window, so Your games now has both.");
  }
}
