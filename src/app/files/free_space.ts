/**
 * Frees space when storage is full. The bin's files are deleted first and then, in a browser, old
 * finished games.
 */
import { GAME_IDS } from "../games.ts";
import { type Ports, type Storage, StorageFull, type WriteOptions } from "../ports.ts";
import { listBin } from "./bin.ts";
import { idIn, REPLAY } from "./bundle.ts";
import { historyName, listEntries } from "./entries.ts";
import { firstId } from "./game_ids.ts";
import { readScores } from "./scores.ts";
import { byScore, TABLE_ROWS } from "./scoring.ts";
import { peekStorage } from "./store.ts";

/**
 * The files of finished games, in the order in which they are deleted: the oldest replays, the
 * oldest games, and last the replays of high scores. Results always stay.
 */
function finishedFiles(ports: Pick<Ports, "storage" | "time">): string[] {
  const { storage } = ports;
  const tables = storage.folders("scores").map((folder) => readScores(storage, folder).scores);
  const best = tables.flatMap((it) =>
    it.filter((it) => it.score > 0).sort(byScore).slice(0, TABLE_ROWS)
  );
  const bestGames = new Set(best.map((score) => score.game));
  const isBest = (name: string) => bestGames.has(firstId(idIn(name).split(".")[0]));

  const entries = listEntries({ ports, unstored: new Map() }, ...GAME_IDS)
    .filter((entry) => entry.finished).reverse();
  const present = new Set(["games", "scores"].flatMap(storage.folders).flatMap(storage.list));
  const replays = [
    ...entries.map(({ game, id }) => historyName(game, id)),
    ...tables.flat().map((score) => score.name + REPLAY),
  ].filter((name) => present.has(name));
  const others = [...replays, ...entries.map((entry) => entry.name)].filter((it) => !isBest(it));
  return [...others, ...replays.filter(isBest)];
}

/** What making room has cost the player, in a sentence. */
function costOf(removed: string[]): string | undefined {
  const files = removed.filter((it) => !it.startsWith("bin/"));
  const replays = files.filter((it) => it.endsWith(REPLAY)).length;
  const oldest = (count: number) =>
    count === 1 ? "your oldest finished game" : `your ${count} oldest finished games`;
  const games = files.length - replays;
  if (games > 0) return `Storage was full, so ${oldest(games)} had to be deleted.`;
  if (replays > 0) return `Storage was full, so ${oldest(replays)} can no longer be watched.`;
  if (removed.length > 0) return "Storage was full, so room was taken from Recently deleted.";
}

/**
 * Wraps the storage so that a write makes room when it is full, and then tells the player what was
 * deleted. `isKept` protects files in the bin.
 */
export function freeingSpace(
  ports: Pick<Ports, "storage" | "time" | "browser">,
  tell: (sentence: string) => void,
  isKept = (_file: string) => false,
): Storage {
  const { storage, browser } = ports;
  let askedToKeep = false;

  /**
   * Deletes spare files until the text fits, and returns their names. If it never fits, the files
   * are put back.
   */
  function writeMakingRoom(name: string, text: string, options?: WriteOptions): string[] {
    function* spareFiles() {
      yield* listBin(storage).reverse().map((it) => it.file).filter((it) => !isKept(it));
      // A disk is mostly filled by other programs, so in a terminal deleting games would not help
      // for long.
      if (browser && !options?.sparesGames) yield* finishedFiles(ports).filter((it) => it !== name);
    }
    const spares = spareFiles();
    const removed = new Map<string, string>();
    for (;;) {
      try {
        storage.write(name, text, options);
        return [...removed.keys()];
      } catch (error) {
        const spare = error instanceof StorageFull && spares.next().value;
        if (!spare) {
          for (const [file, old] of removed) storage.write(file, old);
          throw error;
        }
        removed.set(spare, peekStorage(storage, spare)?.text ?? "");
        storage.remove(spare);
      }
    }
  }

  function write(name: string, text: string, options?: WriteOptions) {
    if (!askedToKeep && name !== "settings.json") browser?.keepStorage();
    askedToKeep ||= name !== "settings.json";
    const cost = costOf(writeMakingRoom(name, text, options));
    if (cost) tell(cost);
  }
  return { ...storage, write };
}
