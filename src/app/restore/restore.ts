/**
 * Merges a backup into the store. Each part is parsed in full, then a plan is made for it, and only
 * then is it written, whole or not at all. So a restore that stops can be done again.
 */
import { aboutFile, messageOf } from "../../core/problem.ts";
import { hashOfStored } from "../../core/save.ts";
import { MAX_PROBLEMS } from "../../core/source.ts";
import type { Part } from "../files/backup.ts";
import {
  type Bundle,
  familyOf,
  folderOf,
  freeName,
  idIn,
  MAIN,
  mainOf,
  readBundle,
  splitName,
  writeBundle,
} from "../files/bundle.ts";
import { gameName } from "../files/entries.ts";
import { planMerge } from "../files/merge.ts";
import { jsonOf, moveAside, namesIn, peek, type Store } from "../files/store.ts";
import { raiseOrder } from "../files/store_index.ts";
import { gameKind, quickSaveKind } from "./game_kind.ts";
import { gameOf, type Kind, type Reading } from "./kind.ts";
import { KINDS } from "./kinds.ts";
import { filesAfterMoves, type MovedPacks, nameAfterMoves } from "./moved_packs.ts";

/** The suffixes that a bundle's files may have. Only a pack's files are named by their author. */
const SUFFIX = /^((\.replay)?\.json|\/[^\p{Cc}/\\:.][^\p{Cc}/\\:]{0,199})$/u;

export interface PartReport {
  /** The name of the part's main file. */
  name: string;
  noun?: string;
  result: "added" | "present" | "damaged";
  /** Set if a different bundle already had its name, so that it was added as a copy. */
  isCopy?: boolean;
  /** What is wrong with a damaged part. */
  fault?: string;
}

type Merged = Pick<PartReport, "result" | "isCopy">;

export type Tools = Pick<Reading, "games" | "runJob">;

function kindOfPart({ name }: Part): Kind<unknown> | undefined {
  return KINDS.find((kind) => kind.name.test(name));
}

/** Returns a function that parses one part of the backup, and throws if that part is damaged. */
function reader(parts: Part[], tools: Tools) {
  const byName = new Map(parts.map((part) => [part.name, part]));
  function neighbour(name: string) {
    try {
      return byName.get(name)?.unpack();
    } catch {
      return undefined;
    }
  }
  return async (part: Part) => {
    const kind = kindOfPart(part);
    const files = part.unpack();
    if (!kind || !Object.keys(files).every((suffix) => SUFFIX.test(suffix))) {
      throw new Error("this is not the name of one of Tricade's files");
    }
    if (!(mainOf(part.name) in files)) throw new Error("the file is missing");
    const reading = { ...part, files, neighbour, ...tools };
    return { kind, reading, value: await kind.parse(reading) };
  };
}

function damaged(part: Part, error: unknown): PartReport {
  const name = part.name + (kindOfPart(part) ? mainOf(part.name) : "");
  const isNamed = messageOf(error).startsWith(`${part.name}`);
  return { name, result: "damaged", fault: messageOf(isNamed ? error : aboutFile(name, error)) };
}

/** The first screenful of parts that can't be restored. Nothing is written. */
export async function findDamage(parts: Part[], tools: Tools): Promise<PartReport[]> {
  const read = reader(parts, tools);
  const found: PartReport[] = [];
  for (const part of parts) {
    await read(part).catch((error) => found.push(damaged(part, error)));
    if (found.length === MAX_PROBLEMS) break;
  }
  return found;
}

/** The names of each bundle's stored copies. A folder is listed only once, so a restore is linear. */
function copyIndex(store: Store) {
  const families = new Map<string, string[]>();
  const listed = new Set<string>();
  const add = (name: string) =>
    families.set(familyOf(name), [...families.get(familyOf(name)) ?? [], name]);
  function copiesOf(name: string): Set<string> {
    const folder = folderOf(name);
    if (!listed.has(folder)) {
      listed.add(folder);
      if (folder === "packs") store.ports.storage.folders(folder).forEach(add);
      else for (const file of namesIn(store, folder)) add(splitName(file)[0]);
    }
    return new Set([name, ...families.get(familyOf(name)) ?? []]);
  }
  return { add, copiesOf };
}

/** Yields what became of each part, once that is done. Throws if storage fails. */
export async function* restore(
  store: Store,
  parts: Part[],
  tools: Tools,
): AsyncGenerator<PartReport> {
  const read = reader(parts, tools);
  const index = copyIndex(store);
  const moved: MovedPacks = new Map();
  const neighbour = (name: string) => readBundle(store, name)?.files;

  /** The stored things that an incoming one may merge with, each with its name. */
  async function readStored<T>(kind: Kind<T>, name: string): Promise<Map<T, string>> {
    const stored = new Map<T, string>();
    for (const other of kind.isSingle ? [name] : index.copiesOf(name)) {
      const bundle = readBundle(store, other);
      if (!bundle) continue;
      const { time } = peek(store, other + mainOf(other))!;
      try {
        stored.set(
          await kind.parse({ ...bundle, time, isChecked: true, neighbour, ...tools }),
          other,
        );
      } catch {
        // What can't be read is never replaced. The incoming one is stored beside it.
      }
    }
    return stored;
  }

  async function mergeIn<T>(kind: Kind<T>, reading: Reading, value: T): Promise<Merged> {
    const { name } = reading;
    const stored = await readStored(kind, name);
    const { into, merged } = planMerge(kind.merge, [...stored.keys()], value);
    if (into === undefined && kind.isSingle && readBundle(store, name)) {
      if (kind === quickSaveKind as Kind<unknown>) return mergeInAsGame(reading);
      moveAside(store.ports, name + MAIN);
    }
    const target = into === undefined ? freeName(store, reading) : stored.get(into)!;
    if (folderOf(name) === "packs" && target !== name) moved.set(idIn(name), idIn(target));
    if (merged === into) return { result: "present" };
    const files: Bundle["files"] = kind.files?.(merged, target) ?? reading.files;
    writeBundle(store, { name: target, files });
    index.add(target);
    return { result: "added", isCopy: into === undefined && target !== name };
  }

  async function mergeInAsGame(save: Reading): Promise<Merged> {
    const json = jsonOf(save.files[MAIN]);
    const id = typeof json.id === "string" ? json.id.toLowerCase() : hashOfStored(json);
    const reading = { ...save, name: gameName(gameOf(save).id, id) };
    return await mergeIn(gameKind, reading, await gameKind.parse(reading));
  }

  const ranked = parts.map((part) => ({ part, rank: KINDS.indexOf(kindOfPart(part)!) }));
  try {
    // The latest of each kind go first, in case storage fills up.
    for (const { part } of ranked.sort((a, b) => a.rank - b.rank || b.part.time - a.part.time)) {
      const unpack = () => filesAfterMoves(part.unpack(), moved);
      const found = await read({ ...part, unpack }).catch((error) => damaged(part, error));
      if ("result" in found) yield found;
      else {
        const reading = { ...found.reading, name: nameAfterMoves(part.name, moved) };
        const merged = await mergeIn(found.kind, reading, found.value);
        yield { name: part.name + mainOf(part.name), noun: found.kind.noun, ...merged };
      }
    }
  } finally {
    raiseOrder(store);
  }
}
