/** The player's files in local storage, each text with the time when it was written. */
import { folderOf } from "../../../src/app/files/bundle.ts";
import { type Storage, StorageFull } from "../../../src/app/ports.ts";

const PREFIX = "tricade/";

function tryWriting(change: () => void): void {
  try {
    change();
  } catch (error) {
    if ((error as Error).name !== "QuotaExceededError") {
      throw new Error("this browser's storage is blocked");
    }
    throw new StorageFull("this browser's storage is full; back up your games, and delete some");
  }
}

/**
 * Reads from storage, which counts as empty if it is blocked. The player hears of the fault when a
 * write fails.
 */
function tryReading<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function names(): string[] {
  return (tryReading(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
}

export const storage: Storage = {
  read(name) {
    const item = tryReading(() => localStorage.getItem(PREFIX + name));
    if (typeof item !== "string") return undefined;
    const [, time = "0", text] = item.match(/^(?:(\d+)\n)?(.*)$/s)!;
    return { text, time: Number(time) };
  },
  write: (name, text) =>
    tryWriting(() => localStorage.setItem(PREFIX + name, `${Date.now()}\n${text}`)),
  move: (from, to) =>
    tryWriting(() => {
      // Removing comes first, so that a move works when storage is full.
      const item = localStorage.getItem(PREFIX + from)!;
      localStorage.removeItem(PREFIX + from);
      try {
        localStorage.setItem(PREFIX + to, item);
      } catch (error) {
        localStorage.setItem(PREFIX + from, item);
        throw error;
      }
    }),
  remove: (name) => tryWriting(() => localStorage.removeItem(PREFIX + name)),
  list: (folder) => names().filter((name) => folderOf(name) === folder),
  folders: (folder) => [...new Set(names().map(folderOf))].filter((it) => folderOf(it) === folder),
  describe: (name) => `${name} in this browser`,
};
