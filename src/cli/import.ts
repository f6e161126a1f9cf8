/** `import`: other programs' stages, as a pack in a folder. */
import { basename, join, resolve } from "node:path";
import { NOT_A_STAGE } from "../app/files/foreign_format.ts";
import { stageNumber } from "../app/files/stage_names.ts";
import { folderIn, setPackKey, type WritableFolder } from "../app/packs/changes.ts";
import {
  compareNames,
  convert,
  type Converted,
  inOrderOfPlay,
  isNamedAsStage,
  type Placed,
  unreadable,
} from "../app/packs/convert.ts";
import { highestNumber, stageFileName } from "../app/packs/folder.ts";
import { makePackText, PACK_NAME, TEXT_LENGTHS } from "../app/packs/pack_file.ts";
import { counted } from "../app/words.ts";
import { hashOf } from "../core/canonical.ts";
import { NOT_UTF8, PACK_LIMIT } from "../core/limit.ts";
import { plain } from "../core/problem.ts";
import { folderStorage } from "../disk/data_folder.ts";
import { namesIn, plainly, readText, statOf } from "../disk/files.ts";
import { packAt, readContents } from "../disk/stage_folder.ts";
import { makeStage, parseStage, type Stage } from "../games/battle_city/stage.ts";
import { type Call, isOn, UsageError } from "./call.ts";

/** What `--json` prints for each stage, and for each file that gave none. */
interface Imported {
  from: string;
  file: string | null;
  ok: boolean;
  notes: string[];
}

const MAX_FOLDER_DEPTH = 3;

function filesAt(path: string, depth = 0): string[] {
  if (!plainly(() => statOf(path), path)?.isDirectory) return [path];
  const names = depth > MAX_FOLDER_DEPTH ? [] : plainly(() => namesIn(path), path);
  return names.filter((name) => !/^[.#]|~$|^node_modules$/.test(name)).sort(compareNames)
    .flatMap((name) => filesAt(join(path, name), depth + 1));
}

function convertFile(path: string): Converted {
  try {
    return convert(path, readText(path, PACK_LIMIT));
  } catch (error) {
    return unreadable(path, error);
  }
}

/** A stage's hash, which doesn't depend on its number in the pack. */
function hashOfStage(stage: Stage): string {
  return hashOf({ ...stage, level: 0 });
}

/** The files of the stages that are in the pack already, by their hashes. */
function stagesIn(folder: WritableFolder, names: string[]): Map<string, string> {
  const present = new Set(folder.names());
  return new Map(
    names.filter((name) => present.has(name)).flatMap((name) => {
      const parsed = parseStage(folder.read(name));
      return parsed.ok ? [[hashOfStage(parsed.value), name] as const] : [];
    }),
  );
}

/**
 * If part of this set was imported before, the amount that was added to a stage's place in the set
 * to get its number in the folder. A stage that failed last time can then fill the gap that it
 * left.
 */
function earlierOffset(results: Placed[], present: Map<string, string>): number | undefined {
  for (const { stages: [first], place } of results) {
    const number = first && stageNumber(present.get(hashOfStage(first)) ?? "");
    if (number !== undefined) return number - place;
  }
}

/** Stages go after any that are there. No file is replaced. */
function addAll(out: string, files: Converted[]): Imported[] {
  const { info, results } = inOrderOfPlay(files);
  const folder = folderIn(folderStorage(out), ".");
  const { stages: order, isOrdered } = readContents(out);
  const present = stagesIn(folder, order);
  const names = [...folder.names(), ...order];
  const taken = new Set(names.map(stageNumber));
  let last = Math.max(highestNumber(names), order.length);
  const offset = earlierOffset(results, present) ?? last;
  const added: string[] = [];

  function add(stage: Stage, place: number): string {
    const wanted = offset + place;
    const level = wanted > 0 && !taken.has(wanted) ? wanted : last + 1;
    taken.add(level);
    last = Math.max(last, level);
    const name = stageFileName(level);
    folder.write(name, makeStage({ ...stage, level }));
    added.push(name);
    return name;
  }

  if (results.some((it) => it.stages.length > 0) && !names.includes(PACK_NAME)) {
    const { id = packAt(out).id, title = basename(resolve(out)).slice(0, TEXT_LENGTHS.title) } =
      info;
    folder.write(PACK_NAME, makePackText({ info: { ...info, id, title } }));
  }
  const imported = results.flatMap(({ from, stages, notes, place }): Imported[] => {
    if (stages.length === 0) return [{ from, file: null, ok: false, notes }];
    return stages.map((stage, index) => {
      const there = present.get(hashOfStage(stage));
      const file = join(out, there ?? add(stage, place + index));
      return { from, file, ok: true, notes: there ? ["it is there already"] : notes };
    });
  });
  if (isOrdered && added.length > 0) setPackKey(folder, "stages", [...order, ...added]);
  return imported;
}

function describe({ from, file, notes }: Imported): string[] {
  const heading = file ? `${from} -> ${file}` : `${from}: not imported`;
  return [heading, ...notes.map((note) => `  ${note}`)].map(plain);
}

export function run(call: Call): number {
  const { out } = call.flags;
  if (!out) throw new UsageError("import needs a folder for the pack: --out DIR");
  const files = call.operands.flatMap((path) => filesAt(path));
  const results = plainly(() => addAll(out, files.map(convertFile)), out);
  const count = results.filter((it) => it.ok).length;
  const total = count > 0
    ? `Imported ${counted(count, "stage")}. To play: tui battle-city --levels ${out}`
    : "No stages were found.";
  console.log(
    "%s",
    isOn(call, "json") ? JSON.stringify(results) : [...results.flatMap(describe), total].join("\n"),
  );

  // A folder often holds a README or pictures too. Those are told of, but are no failure.
  const named = new Set(call.operands);
  const isStray = ({ from, notes }: Imported) =>
    !named.has(from) &&
    (notes[0] === NOT_A_STAGE || notes[0] === NOT_UTF8 && !isNamedAsStage(from));
  return count > 0 && results.every((it) => it.ok || isStray(it)) ? 0 : 1;
}
