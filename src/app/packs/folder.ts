/** What a folder of stages holds. Playing, checking, serving and building all ask here. */
import { messageOf, type Problem, refusal } from "../../core/problem.ts";
import { makeStage } from "../../games/battle_city/stage.ts";
import { kindOf } from "../files/file_kind.ts";
import { stageNumber } from "../files/stage_names.ts";
import { makePackText, PACK_NAME, type PackFile, type PackInfo, parsePack } from "./pack_file.ts";

/** A folder's own files, by their names. Each function throws the plain cause of a failure. */
export interface Folder {
  names(): string[];
  read(name: string): string;
}

export interface Contents {
  info: PackInfo;
  /** The names of the stages, in the order of play. */
  stages: string[];
  /** Whether `pack.json` gave that order. If not, the numbers in the names did. */
  isOrdered: boolean;
  /** Files that look like stages and are not played, and any that are wanted but missing. */
  skipped: { name: string; problem: Problem }[];
  /** Those of `pack.json`. */
  problems: Problem[];
}

/** What file managers and editors add to the name of a copy. */
const COPY = /\(\d+\)|(?<![a-z])(copy|kopie|copia|copie)(?![a-z])|\.(bak|old|orig)\./i;

export function stageFileName(number: number): string {
  return `level${String(number).padStart(2, "0")}.json`;
}

export function highestNumber(names: string[]): number {
  return names.reduce((highest, name) => Math.max(highest, stageNumber(name) ?? 0), 0);
}

/** A name whose number is above every number in `names`. */
export function nextStageName(names: string[]): string {
  return stageFileName(highestNumber(names) + 1);
}

function isPlain(name: string): boolean {
  return /^\D+\d+\.json$/i.test(name);
}

/**
 * The files that are played, in the order of their numbers. A plain name such as `level07.json` is
 * always played. A name with words after its number is played only if no other file has that
 * number.
 */
function byNumber(names: string[]): string[] {
  const numbered = names.filter((name) => stageNumber(name) !== undefined && !COPY.test(name));
  const taken = new Set(numbered.filter(isPlain).map(stageNumber));
  return numbered
    .filter((name) =>
      isPlain(name) || !taken.has(stageNumber(name)) && taken.add(stageNumber(name))
    )
    .sort((a, b) => stageNumber(a)! - stageNumber(b)!);
}

function kindAt(folder: Folder, name: string) {
  try {
    return kindOf(folder.read(name));
  } catch {
    return undefined;
  }
}

function readPackFile(folder: Folder, name: string | undefined) {
  try {
    return parsePack(name === undefined ? "{}" : folder.read(name));
  } catch (error) {
    return refusal(messageOf(error));
  }
}

function warning(name: string, message: string): Contents["skipped"][number] {
  return { name, problem: { severity: "warning", line: 1, column: 1, message } };
}

/**
 * Advice for a file that isn't played but looks as if it was meant to be. Undefined for any other
 * file.
 */
function adviceOn(folder: Folder, name: string, freeName: string, isOrdered: boolean) {
  const kind = stageNumber(name) === undefined ? kindAt(folder, name) : "stage";
  if (kind === "foreign") return "it is another program's stage, which `tricade import` converts";
  if (kind === "pack") return "it is a pack of its own, so give the file itself to --levels";
  if (kind !== "stage") return undefined;
  if (isOrdered) return `to include it, add its name to the stages in ${PACK_NAME}`;
  return `to include it, rename it to ${freeName}, or list the stages in ${PACK_NAME}`;
}

export function contentsOf(folder: Folder): Contents {
  const all = folder.names().filter((name) => !/^[.#]|(~|\.bak|\.orig)$/.test(name));
  const packName = all.find((name) => name.toLowerCase() === PACK_NAME);
  const parsed = readPackFile(folder, packName);
  const { info, names, stages: embedded }: PackFile = parsed.ok ? parsed.value : { info: {} };
  const stages = names ?? byNumber(all);
  const isOrdered = names !== undefined;
  const [played, present, freeName] = [new Set(stages), new Set(all), nextStageName(stages)];

  // Other programs' stages often have no extension. They matter only where there is nothing to play.
  const others = all.filter((name) => !played.has(name) && (name !== packName || embedded))
    .filter((name) => stages.length === 0 || /^level|\.json/i.test(name));
  const skipped = others.flatMap((name) => {
    const advice = adviceOn(folder, name, freeName, isOrdered);
    return advice ? warning(name, `this is not played; ${advice}`) : [];
  });
  const missing = stages.filter((name) => !present.has(name))
    .map((name) => warning(name, `${PACK_NAME} lists this file, but it isn't there`));
  return { info, stages, isOrdered, skipped: [...skipped, ...missing], problems: parsed.problems };
}

/** A one-file pack as the files of a folder, by their names. `first` numbers the first file. */
export function filesOf({ info, stages = [] }: PackFile, first = 1): Map<string, string> {
  const files = new Map(stages.map((stage, i) => [stageFileName(first + i), makeStage(stage)]));
  return files.set(PACK_NAME, makePackText({ info, names: [...files.keys()] }));
}
