/** The envelope that every game's save shares: its format, game, identity, marks and hash. */
import * as v from "valibot";
import { hashOf, makeJson } from "./canonical.ts";
import { FORMAT, migrate, type Migrations, readFormat } from "./format.ts";
import { SAVE_LIMIT } from "./limit.ts";
import type { Parsed } from "./problem.ts";
import type { Rules } from "./rules.ts";
import { conform } from "./shape.ts";
import { foldKey, parseJson, type Source, valueAt } from "./source.ts";

export const MARKS = ["assisted", "cheat", "debug", "edited"] as const;

/**
 * A flag on a game that was not played in the ordinary way, such as one whose save was edited.
 * Score tables show it.
 */
export type Mark = typeof MARKS[number];

export interface Save<State> {
  state: State;
  marks: Mark[];
  /** Tells this game from every other. A save made by the library or by `autoplay` has none. */
  id?: string;
  /** The id of the pack whose stages it plays, if that is known. */
  pack?: string;
  /**
   * Hashes of some earlier states of the game. A save has no log, so these are its only proof of
   * what it follows.
   */
  ancestors?: string[];
}

/** A game's id is used in file names and addresses, so it may have only these characters. */
export const ID_SHAPE = v.pipe(
  v.string(),
  v.toLowerCase(),
  v.regex(/^[a-z0-9]{1,32}(-[a-z0-9]{1,8})?$/, "must be up to 32 letters and digits"),
);

/** A pack's id is used in a folder's name, so it may have only these characters. */
export const PACK_SHAPE = v.pipe(
  v.string(),
  v.regex(/^[\p{L}\p{N}-]{1,64}$/u, "must be up to 64 letters, digits and dashes"),
);

const ENVELOPE = v.looseObject({
  game: v.string(),
  id: v.optional(ID_SHAPE),
  pack: v.optional(PACK_SHAPE),
  ancestors: v.optional(v.array(v.string())),
  marks: v.optional(v.array(v.picklist(MARKS)), []),
});

/**
 * The keys that a save's hash leaves out. It covers the game's own keys and the marks. `entry` is a
 * key that the store adds.
 */
const UNHASHED_KEYS = ["format", "game", "id", "pack", "ancestors", "entry", "hash"];

const MIGRATIONS: Migrations = {
  // Games had no id. One made from the save's contents is the same each time that it is opened.
  1: ({ value }) => ({ ...value as object, id: hashOfStored(value) }),
};

export function hashState<State>(rules: Rules<State>, state: State): string {
  return hashOf(rules.makeSave(state));
}

function hashedKeys<State>(rules: Rules<State>, { state, marks }: Save<State>): object {
  return { ...rules.makeSave(state), marks: marks.length > 0 ? [...marks] : undefined };
}

export function saveToJson<State>(rules: Rules<State>, save: Save<State>): object {
  const keys = hashedKeys(rules, save);
  return {
    format: FORMAT,
    game: rules.id,
    id: save.id,
    pack: save.pack,
    ...keys,
    hash: hashOf(keys),
    ancestors: save.ancestors,
  };
}

export function makeSaveText<State>(rules: Rules<State>, save: Save<State>): string {
  return makeJson(saveToJson(rules, save));
}

export function parseSaveText<State>(rules: Rules<State>, text: string): Parsed<Save<State>> {
  return parseJson(text, SAVE_LIMIT, (source) => readSave(rules, source));
}

function without(record: unknown, names: string[]): object {
  const entries = Object.entries(record as object);
  return Object.fromEntries(entries.filter(([key]) => !names.includes(foldKey(key))));
}

/** The hash of a save's keys as they were stored, whatever their layout. It needs no rules. */
export function hashOfStored(json: unknown): string {
  return hashOf(without(json, UNHASHED_KEYS));
}

export function readSave<State>(rules: Rules<State>, source: Source): Save<State> | undefined {
  const format = readFormat(source);
  if (!format) return undefined;
  // The hash is of the keys as they were stored, before a migration or a default adds to them.
  const hash = valueAt(source.value, ["hash"]);
  const isIntact = hash === hashOfStored(source.value);

  const envelope = migrate(source, format, MIGRATIONS) && conform(source.within([]), ENVELOPE);
  if (!envelope) return undefined;
  if (foldKey(envelope.game) !== foldKey(rules.id)) {
    source.error(["game"], `this is a save of ${envelope.game}, not of ${rules.id}`);
    return undefined;
  }
  source.value = without(source.value, [...UNHASHED_KEYS, "marks"]);
  const state = rules.parseSave(source);
  if (state === undefined || source.failed()) return undefined;

  const { marks, id, pack, ancestors } = envelope;
  const save = { state, marks, id, pack };
  // A save isn't marked as edited if only its spelling changed, such as a number put in quotes.
  const isRespelt = () =>
    (typeof hash === "number" ? `${hash}` : hash) === hashOf(hashedKeys(rules, save));
  if (isIntact || isRespelt()) return ancestors ? { ...save, ancestors } : save;
  return { ...save, marks: addMark(save.marks, "edited") };
}

export function addMark(marks: readonly Mark[], ...added: Mark[]): Mark[] {
  return MARKS.filter((it) => added.includes(it) || marks.includes(it));
}
