/** Changing a pack that is a folder, whether on disk or in the store. */
import { PACK_LIMIT, tooLarge } from "../../core/limit.ts";
import { aboutFile, expectValue } from "../../core/problem.ts";
import { parseStage } from "../../games/battle_city/stage.ts";
import { setJsonKey } from "../editor/json_keys.ts";
import { setKey } from "../editor/stage_text.ts";
import { storedPackFolder } from "../files/find_pack.ts";
import type { Storage } from "../ports.ts";
import { contentsOf, type Folder, highestNumber, nextStageName, stageFileName } from "./folder.ts";
import { makePackText, PACK_NAME } from "./pack_file.ts";

export interface WritableFolder extends Folder {
  write(name: string, text: string): void;
  remove(name: string): void;
  /** Where a player would look for the file. */
  describe(name: string): string;
}

export function folderIn(storage: Storage, path: string): WritableFolder {
  const at = (name: string) => `${path}/${name}`;
  return {
    names: () => storage.list(path).map((name) => name.slice(path.length + 1)).sort(),
    read(name) {
      const stored = storage.read(at(name));
      if (!stored) throw new Error("the file is missing");
      return stored.text;
    },
    write: (name, text) => storage.write(at(name), text),
    remove: (name) => storage.remove(at(name)),
    describe: (name) => storage.describe(at(name)),
  };
}

export function storedFolder(storage: Storage, id: string): WritableFolder {
  return folderIn(storage, storedPackFolder(id));
}

export function setPackKey(folder: WritableFolder, key: string, value: unknown): void {
  const text = folder.names().includes(PACK_NAME)
    ? folder.read(PACK_NAME)
    : makePackText({ info: {} });
  folder.write(PACK_NAME, setJsonKey(text, key, value));
}

/** Sets the order of play, and gives each stage that can be read the level of its place. */
export function setOrder(folder: WritableFolder, names: string[]): void {
  setPackKey(folder, "stages", names);
  const present = new Set(folder.names());
  for (const [index, name] of names.entries()) {
    const text = present.has(name) ? folder.read(name) : "";
    const parsed = parseStage(text, index + 1);
    if (parsed.ok && parsed.value.level !== index + 1) {
      folder.write(name, setKey(text, "level", index + 1));
    }
  }
}

/** Adds stages at the end, each with the level of its place, and gives their files' names. */
export function addStages(folder: WritableFolder, texts: string[]): string[] {
  const { stages, isOrdered } = contentsOf(folder);
  const highest = highestNumber([...folder.names(), ...stages]);
  const names = texts.map((text, index) => {
    const name = stageFileName(highest + index + 1);
    folder.write(name, setKey(text, "level", stages.length + index + 1));
    return name;
  });
  if (isOrdered) setPackKey(folder, "stages", [...stages, ...names]);
  return names;
}

/** Adds a stage at a place in the order, counted from 0, and gives its file's name. */
export function insertStage(folder: WritableFolder, text: string, place: number): string {
  const { stages } = contentsOf(folder);
  const name = nextStageName([...folder.names(), ...stages]);
  folder.write(name, text);
  setOrder(folder, stages.toSpliced(place, 0, name));
  return name;
}

/** The whole pack as one file. Throws if a stage has errors, or if it would be too large. */
export function makeOneFile(folder: Folder, id: string): string {
  const { info, stages: names } = contentsOf(folder);
  if (names.length === 0) throw new Error("The pack has no stages yet");
  const stages = names.map((name, index) => {
    try {
      return expectValue(name, parseStage(folder.read(name), index + 1));
    } catch (error) {
      throw folder.names().includes(name) ? error : aboutFile(name, error);
    }
  });
  const text = makePackText({ info: { ...info, id }, stages });
  if (new TextEncoder().encode(text).length > PACK_LIMIT.bytes) {
    throw new Error(tooLarge(PACK_LIMIT));
  }
  return text;
}
