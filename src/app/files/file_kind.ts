/** Tells the kinds of file apart. */
import {
  BACKUP_LIMIT,
  type Limit,
  REPLAY_LIMIT,
  SAVE_LIMIT,
  STAGE_LIMIT,
} from "../../core/limit.ts";
import { survey } from "../../core/source.ts";
import { foreignFormatOf, NOT_A_STAGE } from "./foreign_format.ts";

/** Each kind, as a sentence names it. */
const NOUNS = {
  stage: "a stage",
  pack: "a pack of stages",
  foreign: "another program's stage, which `tricade import` converts",
  save: "a save",
  replay: "a replay",
  backup: "a backup",
  settings: "a settings file",
  score: "a score",
  draft: "an editor's draft",
  progress: "a record of progress",
  tries: "a month of daily challenges",
  stars: "a record of stars",
  learning: "a record of lessons and puzzles",
  seat: "a seat in a game online",
  deleted: "a thing in Recently deleted",
  index: "the index of the stored games",
};

export type FileKind = keyof typeof NOUNS;

export const LIMITS = {
  stage: STAGE_LIMIT,
  save: SAVE_LIMIT,
  replay: REPLAY_LIMIT,
  backup: BACKUP_LIMIT,
} satisfies Partial<Record<FileKind, Limit>>;

/** How JSON opens, even if it is empty, has lost its first brace, or was copied with its fence. */
const JSON_OPENING = /^([{[`]|":|$)/;

/**
 * Whether a file is text of some other sort, such as a program or a letter. The JSON parser's
 * advice would not help with it. A web page and UTF-16 are left out, since the parser names those.
 */
export function isOtherText(text: string): boolean {
  return !/^\s*<|\0/.test(text) && !JSON_OPENING.test(survey(text).opening) && !kindOf(text);
}

/** Tells a file's kind from its keys alone, so it works on a broken file too. */
export function kindOf(text: string): FileKind | undefined {
  const { keys, opening } = survey(text);
  // A program may hold an object with the same keys as one of these files.
  if (!JSON_OPENING.test(opening)) keys.clear();
  const has = (...names: string[]) => names.some((name) => keys.has(name));
  if (has("segments") || has("log") && has("start")) return "replay";
  if (has("room") && has("secret")) return "seat";
  if (has("game") && has("format", "hash") || has("lives") && has("score")) return "save";
  if (foreignFormatOf(text, keys)) return "foreign";
  if (has("map", "enemycount")) return "stage";
  if (has("stages", "ending")) return "pack";
  if (has("board", "lives")) return "save";
  if (has("music", "effects", "cruise", "keys", "options")) return "settings";
  if (!has("format")) return undefined;
  if (has("backup")) return "backup";
  if (has("deleted")) return "deleted";
  if (has("outcome")) return "score";
  if (has("text")) return "draft";
  if (has("stars")) return "stars";
  if (has("lessons", "puzzles")) return "learning";
  if (has("seen")) return "index";
  if (has("tries")) return "tries";
  return has("stage") ? "progress" : undefined;
}

/**
 * Returns the file's kind, or the first of `wanted` if the kind can't be told. Throws if the file
 * is clearly of some other kind.
 */
export function expectKind<Kind extends FileKind>(
  file: string,
  text: string,
  ...wanted: Kind[]
): Kind {
  if (wanted[0] === "stage" && isOtherText(text)) throw new Error(`${file}: ${NOT_A_STAGE}`);
  const kind = kindOf(text) ?? wanted[0];
  if (wanted.includes(kind as Kind)) return kind as Kind;
  if (kind as FileKind === "foreign") throw new Error(`${file} is ${NOUNS[kind]}`);
  throw new Error(`${file} is ${NOUNS[kind]}, not ${wanted.map((it) => NOUNS[it]).join(" or ")}`);
}
