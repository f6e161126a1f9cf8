/** The envelope that every game's save shares: its format, its game, its marks and its hash. */
import * as v from "valibot";
import { hashOf, makeJson } from "./canonical.ts";
import { type Limit, SAVE_LIMIT } from "./limit.ts";
import type { Parsed } from "./problem.ts";
import type { Rules } from "./rules.ts";
import { conform, whole } from "./shape.ts";
import { foldKey, parseJson, type Source } from "./source.ts";

/** The version of every file that Tricade writes. */
export const FORMAT = 1;

export const MARKS = ["cheat", "debug", "edited"] as const;

/** Something that sets a game apart from honest play. It follows the game into the score table. */
export type Mark = typeof MARKS[number];

export interface Save<State> {
  state: State;
  marks: Mark[];
}

const ENVELOPE = v.looseObject({
  game: v.string(),
  marks: v.optional(v.array(v.picklist(MARKS)), []),
  hash: v.optional(v.string()),
});
const ENVELOPE_KEYS = ["format", ...Object.keys(ENVELOPE.entries)];

export function hashState<State>(rules: Rules<State>, state: State): string {
  return hashOf(rules.makeSave(state));
}

export function saveToJson<State>(rules: Rules<State>, save: Save<State>): object {
  const marks = save.marks.length ? [...save.marks] : undefined;
  const body = { ...rules.makeSave(save.state), marks };
  return { format: FORMAT, game: rules.id, ...body, hash: hashOf(body) };
}

export function makeSaveText<State>(rules: Rules<State>, save: Save<State>): string {
  return makeJson(saveToJson(rules, save));
}

export function parseSaveText<State>(rules: Rules<State>, text: string): Parsed<Save<State>> {
  return parseJson(text, SAVE_LIMIT, (source) => readSave(rules, source));
}

/** Whether the file's `format` is one that this version reads. It reports the fault if not. */
export function checkFormat(source: Source): boolean {
  const head = conform(source.within([]), v.looseObject({ format: whole(1, 9999) }));
  if (head && head.format > FORMAT) {
    source.error(["format"], `format ${head.format} is from a newer Tricade; update to open it`);
  }
  return head?.format === FORMAT;
}

/** Reads one of Tricade's own files whose shape says all that there is to check. */
export function parseStored<T>(
  text: string,
  shape: v.GenericSchema<unknown, T>,
  limit: Limit = SAVE_LIMIT,
): Parsed<T> {
  return parseJson(text, limit, (it) => checkFormat(it) ? conform(it, shape) : undefined);
}

export function readSave<State>(rules: Rules<State>, source: Source): Save<State> | undefined {
  const envelope = checkFormat(source) && conform(source.within([]), ENVELOPE);
  if (!envelope) return undefined;
  if (foldKey(envelope.game) !== foldKey(rules.id)) {
    source.error(["game"], `this is a save of ${envelope.game}, not of ${rules.id}`);
    return undefined;
  }
  source.value = Object.fromEntries(
    Object.entries(source.value as object).filter(([key]) => !ENVELOPE_KEYS.includes(foldKey(key))),
  );
  const state = rules.parseSave(source);
  if (state === undefined || source.failed()) return undefined;

  const { marks } = envelope;
  const hash = hashOf({ ...rules.makeSave(state), marks: marks.length ? marks : undefined });
  return { state, marks: hash === envelope.hash ? marks : addMark(marks, "edited") };
}

export function addMark(marks: readonly Mark[], mark: Mark): Mark[] {
  return MARKS.filter((it) => it === mark || marks.includes(it));
}
