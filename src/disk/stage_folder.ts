/** Stages on disk: ours, or the folder, the one-file pack or the single stage that `--levels` names. */
import { basename, dirname, join, resolve } from "node:path";
import { expectKind, kindOf } from "../app/files/file_kind.ts";
import { DEBUG_FOLDER } from "../app/files/stage_names.ts";
import { type Contents, contentsOf, filesOf, type Folder } from "../app/packs/folder.ts";
import { idOfPackFile, PACK_NAME, packIdFor, parsePack } from "../app/packs/pack_file.ts";
import { CAMPAIGN, type Pack, type Stages } from "../app/ports.ts";
import { PACK_LIMIT, STAGE_LIMIT } from "../core/limit.ts";
import { describeProblem, describeProblems, expectValue } from "../core/problem.ts";
import { namesIn, plainly, readText, statOf } from "./files.ts";

/** The folder that Tricade is installed in. Nothing is ever written there. */
export const INSTALL = join(import.meta.dirname!, "..", "..");

const OURS = join(INSTALL, "levels");

export function diskFolder(path: string): Folder {
  return {
    names: () => plainly(() => namesIn(path), path),
    read: (name) =>
      readText(join(path, name), /pack\.json$/i.test(name) ? PACK_LIMIT : STAGE_LIMIT),
  };
}

function pathsIn(folder: string): string[] {
  return contentsOf(diskFolder(folder)).stages.map((name) => join(folder, name));
}

/**
 * The paths of the stage files in a folder, by default the campaign's. With `debug` they are its
 * debug stages, or the campaign's debug stages if it has none.
 */
export function stageFiles(folder = OURS, debug = false): string[] {
  if (!debug) return pathsIn(folder);
  const own = pathsIn(join(folder, DEBUG_FOLDER));
  return own.length > 0 ? own : pathsIn(join(OURS, DEBUG_FOLDER));
}

/**
 * Identifies a pack that has no id of its own by its path. Only the last part of the path can be
 * read in the id.
 */
export function packAt(levels: string): Pack {
  const path = resolve(levels);
  return path === OURS ? { id: CAMPAIGN } : { id: packIdFor(basename(path, ".json"), path), path };
}

/** Throws if the folder's `pack.json` has errors. */
export function readContents(folder: string): Contents {
  const contents = contentsOf(diskFolder(folder));
  if (contents.problems.every((problem) => problem.severity === "warning")) return contents;
  throw new Error(describeProblems(join(folder, PACK_NAME), contents.problems));
}

function readStageFile(path: string): Promise<string> {
  return Promise.try(() => readText(path, STAGE_LIMIT));
}

function folderStages(folder: string): Stages {
  const { info, stages, isOrdered, skipped, problems } = readContents(folder);
  const warnings = [...problems.map((problem) => ({ name: PACK_NAME, problem })), ...skipped]
    .map(({ name, problem }) => describeProblem(join(folder, name), problem));
  const isAnyThere = stages.some((name) => statOf(join(folder, name)));
  if (!isAnyThere && pathsIn(join(folder, DEBUG_FOLDER)).length === 0) {
    const advice = skipped.length > 0
      ? `${skipped[0].name}: ${skipped[0].problem.message}`
      : "name them like level01.json, or give one file";
    throw new Error(`${folder}: no stages are there; ${advice}`);
  }
  const place = packAt(folder);
  return {
    pack: { ...place, ...info, id: info.id ?? place.id },
    isOrdered,
    warnings,
    list: (debug) => Promise.try(() => stageFiles(folder, debug)),
    read: readStageFile,
    live: true,
  };
}

/**
 * The stages of a one-file pack. Each is given the path that it would have if the file were a
 * folder.
 */
function oneFileStages(path: string, text: string): Stages {
  const parsed = parsePack(text);
  const file = expectValue(path, parsed);
  if (!file.stages) return folderStages(dirname(path));
  const files = new Map(
    [...filesOf(file)].filter(([name]) => name !== PACK_NAME)
      .map(([name, text]) => [join(path, name), text]),
  );
  return {
    pack: { ...file.info, id: idOfPackFile(file), path: resolve(path) },
    isOrdered: true,
    warnings: parsed.problems.map((problem) => describeProblem(path, problem)),
    list: (debug) => Promise.try(() => debug ? stageFiles(OURS, true) : [...files.keys()]),
    read: (stage) => files.has(stage) ? Promise.resolve(files.get(stage)!) : readStageFile(stage),
    live: false,
  };
}

/** Throws if `levels` names something that has no stage in it. */
export function diskStages(levels = OURS): Stages {
  if (plainly(() => Deno.statSync(levels), levels).isDirectory) return folderStages(levels);
  const text = plainly(() => readText(levels, PACK_LIMIT), levels);
  if (kindOf(text) === "pack" || basename(levels) === PACK_NAME) return oneFileStages(levels, text);
  expectKind(levels, text, "stage");
  return {
    pack: packAt(levels),
    list: (debug) =>
      Promise.try(() => debug ? stageFiles(OURS, true) : statOf(levels) ? [levels] : []),
    read: readStageFile,
    live: true,
  };
}

/** Undefined if the pack's place isn't known, or no longer holds it. */
export function openPack({ id, path }: Pack): Stages | undefined {
  if (path === undefined && id !== CAMPAIGN) return undefined;
  try {
    const stages = diskStages(path);
    return stages.pack.id === id ? stages : undefined;
  } catch {
    return undefined;
  }
}
