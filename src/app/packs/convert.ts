/** Turning files into stages for a pack: other programs' stages, our own, or whole packs. */
import { describeProblems, messageOf, type Parsed, plain, refusal } from "../../core/problem.ts";
import { survey } from "../../core/source.ts";
import { makeStage, parseStage, type Stage } from "../../games/battle_city/stage.ts";
import { kindOf } from "../files/file_kind.ts";
import { NOT_A_STAGE } from "../files/foreign_format.ts";
import { parseForeign } from "./foreign/mod.ts";
import { type PackFile, type PackInfo, parsePack } from "./pack_file.ts";

export interface Converted {
  from: string;
  /** None if the file couldn't be used. */
  stages: Stage[];
  /** What had to be approximated, or why the file couldn't be used. */
  notes: string[];
  /** Set if the file is a pack, or a folder's `pack.json`. */
  pack?: PackFile;
  /** Set if the file is plainly a stage, even if it couldn't be used. */
  isStage?: boolean;
}

/** A converted file, with the number that its first stage gets in the pack. */
export type Placed = Converted & { place: number };

/** Sorts names as a person would: 2 before 10. */
export const compareNames = new Intl.Collator("en", { numeric: true }).compare;

function baseName(path: string): string {
  return path.split(/[\\/]/).at(-1)!;
}

/** The number in a name such as `7`, `7.lvl` or `stages/stage-07.json`. */
function numberIn(path: string): number | undefined {
  const digits = baseName(path).match(/^(?:stage|level|map)?[ _-]?(\d+)(\.(json|lvl|txt))?$/i)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** For a file that can't be read, whose name is all that there is to go by. */
export function isNamedAsStage(path: string): boolean {
  return /\.lvl$/i.test(path) || numberIn(path) !== undefined;
}

function titleOf(path: string): string {
  const number = numberIn(path);
  return number === undefined ? baseName(path).replace(/\.\w+$/, "") : `Stage ${number}`;
}

function parseAny(from: string, text: string): Parsed<Partial<Converted>> {
  const kind = kindOf(text);
  if (kind === "pack" || /(^|[\\/])pack\.json$/i.test(from)) {
    const parsed = parsePack(text);
    return parsed.ok
      ? { ...parsed, value: { stages: parsed.value.stages, pack: parsed.value } }
      : parsed;
  }
  if (kind === "stage") {
    const parsed = parseStage(text);
    const name = survey(text).keys.has("stagename") ? {} : { stage_name: plain(titleOf(from)) };
    return parsed.ok ? { ...parsed, value: { stages: [{ ...parsed.value, ...name }] } } : parsed;
  }
  if (kind !== "foreign") return refusal(NOT_A_STAGE);
  const parsed = parseForeign(text, titleOf(from));
  if (!parsed.ok) return parsed;
  // What comes out is checked like any stage, since a map may turn out to be unwinnable.
  const checked = parseStage(makeStage(parsed.value.stage));
  const notes = [...parsed.value.notes, ...checked.problems.map((problem) => problem.message)];
  return { ok: true, value: { stages: checked.ok ? [checked.value] : [], notes }, problems: [] };
}

export function convert(from: string, text: string): Converted {
  const parsed = parseAny(from, text);
  if (parsed.ok) return { notes: [], ...parsed.value, from, stages: parsed.value.stages ?? [] };
  const isUnknown = parsed.problems[0].message === NOT_A_STAGE;
  return {
    from,
    stages: [],
    notes: [isUnknown ? NOT_A_STAGE : describeProblems(from, parsed.problems)],
    isStage: !isUnknown && kindOf(text) !== "pack",
  };
}

export function unreadable(from: string, error: unknown): Converted {
  return { from, stages: [], notes: [messageOf(error)], isStage: isNamedAsStage(from) };
}

/**
 * Puts files in the order of play. The first pack among them gives the title and author. If it is a
 * `pack.json`, it gives the order too. A set's stage 0 goes last, since it is a title screen or a
 * trial. A stage that can't be used keeps its place, so that the stages after it keep their
 * numbers.
 */
export function inOrderOfPlay(files: Converted[]): { info: PackInfo; results: Placed[] } {
  const { info = {}, names = [] }: Partial<PackFile> = files.find((it) => it.pack)?.pack ?? {};
  const listed = new Map(names.map((name, index) => [name, index]));
  const rank = ({ from }: Converted) =>
    listed.get(baseName(from)) ?? names.length + (numberIn(from) === 0 ? 1 : 0);
  const ordered = files.filter((it) => !it.pack || it.pack.stages).sort((a, b) =>
    rank(a) - rank(b)
  );
  let next = 1;
  const results = ordered.map((file) => {
    const place = next;
    next += file.stages.length || (file.isStage || numberIn(file.from) !== undefined ? 1 : 0);
    return { ...file, place };
  });
  return { info, results };
}
