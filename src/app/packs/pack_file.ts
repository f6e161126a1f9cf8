/** A pack's own file: the `pack.json` in a folder, or a whole pack as one file. */
import * as v from "valibot";
import { hashOf, makeJson } from "../../core/canonical.ts";
import { FORMAT, readFormat } from "../../core/format.ts";
import { PACK_LIMIT, STAGE_LIMIT, tooLarge } from "../../core/limit.ts";
import { type Parsed, plain } from "../../core/problem.ts";
import { PACK_SHAPE } from "../../core/save.ts";
import { conform, quote } from "../../core/shape.ts";
import { parseJson, type Source, valueAt } from "../../core/source.ts";
import { checkStage, makeStage, type Stage, stageToJson } from "../../games/battle_city/stage.ts";
import { CAMPAIGN, type Pack } from "../ports.ts";

export const PACK_NAME = "pack.json";
export const TEXT_LENGTHS = { title: 40, author: 40, ending: 200 };

export type PackInfo = Partial<Omit<Pack, "path">>;

/** Each may be absent. `names` is a folder's order, and `stages` is what a one-file pack holds. */
export interface PackFile {
  info: PackInfo;
  names?: string[];
  stages?: Stage[];
}

function words(most: number) {
  const tidy = v.transform((text: string) => plain(text).trim() || undefined);
  // An emoji counts as one character, as it does while it is typed in a terminal.
  const fits = v.check(
    (text: string) => [...text].length <= most,
    `must be at most ${most} characters`,
  );
  return v.optional(v.pipe(v.string(), fits, tidy));
}

const SHAPE = v.object({
  format: v.optional(v.number()),
  id: v.optional(v.pipe(
    v.string(),
    // Lower case can add a mark to a letter, as it does to İ, and a mark is not allowed in an id.
    v.transform((id) => id.toLowerCase().replaceAll("\u0307", "")),
    PACK_SHAPE,
    v.notValue(CAMPAIGN, "must be another word, since the built-in stages have this one"),
  )),
  title: words(TEXT_LENGTHS.title),
  author: words(TEXT_LENGTHS.author),
  ending: words(TEXT_LENGTHS.ending),
  stages: v.optional(v.array(v.unknown())),
});

function readNames(source: Source, names: unknown[]): string[] {
  const seen = new Set<string>();
  return names.flatMap((name, index) => {
    if (typeof name !== "string" || !/^[^./\\:\p{Cc}][^/\\:\p{Cc}]*$/u.test(name)) {
      source.error([index], `${quote(name)} is not the name of a file in the pack's own folder`);
    } else if (seen.has(name)) source.error([index], `${name} is listed twice`);
    else {
      seen.add(name);
      return /\.json$/i.test(name) ? name : `${name}.json`;
    }
    return [];
  });
}

/** Each stage of a pack becomes a file of its own, so it has a stage's limit. */
function readStage(source: Source, level: number): Stage | undefined {
  const stage = checkStage(source, level);
  const bytes = stage ? new TextEncoder().encode(makeStage(stage)).length : 0;
  if (bytes > STAGE_LIMIT.bytes) source.error([], tooLarge(STAGE_LIMIT).replace("file", "stage"));
  return stage;
}

function readPack(source: Source): PackFile | undefined {
  // A file written by hand may leave its format out.
  if (valueAt(source.value, ["format"]) !== undefined && !readFormat(source)) return undefined;
  const file = conform(source, SHAPE);
  if (!file) return undefined;
  const { format: _, stages, ...info } = file;
  if (!stages) return { info };
  if (typeof stages[0] !== "object") {
    return { info, names: readNames(source.within(["stages"]), stages) };
  }
  return {
    info,
    stages: stages.flatMap((_, i) => readStage(source.within(["stages", i]), i + 1) ?? []),
  };
}

export function parsePack(text: string): Parsed<PackFile> {
  return parseJson(text, PACK_LIMIT, readPack);
}

export function makePackText({ info, names, stages }: PackFile): string {
  const { id, title, author, ending } = info;
  const keys = { id, title, author, ending, stages: names ?? stages?.map(stageToJson) };
  return makeJson({ format: FORMAT, ...keys });
}

/** An id that shows a name. Its hash tells it from other packs of that name. */
export function packIdFor(name: string, identity: unknown): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["stages"];
  return `${[...words.join("-")].slice(0, 24).join("")}-${hashOf(identity)}`;
}

/**
 * A pack with no id is normally identified by its folder. A one-file pack has no folder, so a hash
 * of its contents is used.
 */
export function idOfPackFile({ info, stages }: PackFile): string {
  const { id, title, author } = info;
  return id ?? packIdFor(title ?? "", title ? [title, author] : stages);
}
