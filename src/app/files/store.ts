/**
 * Reads and writes the player's files. If storage refuses a write, the text is held in memory, so
 * that play can go on.
 */
import { FORMAT } from "../../core/format.ts";
import { SAVE_LIMIT } from "../../core/limit.ts";
import { parseJson } from "../../core/source.ts";
import type { Storage, Stored, WriteOptions } from "../ports.ts";

/** What the store needs of the shell. */
export interface Store {
  ports: { storage: Storage; time(): number };
  unstored: Map<string, Stored>;
}

/** Reads a file from storage. A file that exists but can't be read counts as empty. */
export function peekStorage(storage: Storage, name: string): Stored | undefined {
  try {
    return storage.read(name);
  } catch {
    return { text: "", time: 0 };
  }
}

/** Like `peekStorage`, but it also finds text that is held in memory because storage refused it. */
export function peek({ ports, unstored }: Store, name: string): Stored | undefined {
  return unstored.get(name) ?? peekStorage(ports.storage, name);
}

/**
 * The names of the files in a folder, including any that are held in memory because storage refused
 * them.
 */
export function namesIn({ ports, unstored }: Store, folder: string): string[] {
  const held = [...unstored.keys()].filter((name) => name.startsWith(`${folder}/`));
  return [...new Set([...ports.storage.list(folder), ...held])];
}

/** Throws if storage fails. The text is then held in memory, where `peek` finds it. */
export function writeOrHold(
  store: Store,
  name: string,
  text: string,
  options?: WriteOptions,
): void {
  store.unstored.set(name, { text, time: store.ports.time() });
  store.ports.storage.write(name, text, options);
  store.unstored.delete(name);
}

/**
 * A JSON file's keys, or an empty object if it has none. Thousands of files may be read for one
 * menu, so `JSON.parse` is tried before the slower, lenient parser.
 */
export function jsonOf(text = ""): Record<string, unknown> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    const parsed = parseJson(text, SAVE_LIMIT, (source) => source.value);
    if (parsed.ok) json = parsed.value;
  }
  return typeof json === "object" && !Array.isArray(json) ? Object(json) : {};
}

/**
 * Renames a damaged file that is in the way, and returns its new name. It throws for a file from a
 * newer version, which is not damaged and must stay where that version left it.
 */
export function moveAside({ storage, time }: Store["ports"], name: string): string {
  if (Number(jsonOf(peekStorage(storage, name)?.text).format) > FORMAT) {
    throw new Error(`${storage.describe(name)} is from a newer Tricade; update to change it`);
  }
  const aside = name.replace(/\.json$/, `.unreadable-${time()}.json`);
  storage.move(name, aside);
  return aside;
}
