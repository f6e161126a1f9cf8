/** The player's files in local storage, each text with the time when it was written. */
import type { Storage } from "../../../src/app/ports.ts";

const PREFIX = "tricade/";

function changing(change: () => void): void {
  try {
    change();
  } catch (error) {
    const full = (error as Error).name === "QuotaExceededError";
    throw new Error(`this browser's storage is ${full ? "full" : "blocked"}`);
  }
}

/** Blocked storage has nothing in it. It is a write that tells the player. */
function looking<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

export const storage: Storage = {
  read(name) {
    const item = looking(() => localStorage.getItem(PREFIX + name));
    if (typeof item !== "string") return undefined;
    const [, time = "0", text] = item.match(/^(?:(\d+)\n)?(.*)$/s)!;
    return { text, time: Number(time) };
  },
  write: (name, text) =>
    changing(() => localStorage.setItem(PREFIX + name, `${Date.now()}\n${text}`)),
  move: (from, to) =>
    changing(() => {
      localStorage.setItem(PREFIX + to, localStorage.getItem(PREFIX + from)!);
      localStorage.removeItem(PREFIX + from);
    }),
  remove: (name) => changing(() => localStorage.removeItem(PREFIX + name)),
  list: (folder) =>
    (looking(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.slice(0, key.lastIndexOf("/")) === PREFIX + folder)
      .map((key) => key.slice(PREFIX.length)),
  describe: (name) => `${name} in this browser`,
};
