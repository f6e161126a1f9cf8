/** The version of Tricade's own files, and how a file of an older one is brought up to date. */
import * as v from "valibot";
import { type Limit, SAVE_LIMIT } from "./limit.ts";
import type { Parsed } from "./problem.ts";
import { conform, whole } from "./shape.ts";
import { parseJson, type Source } from "./source.ts";

/** The version of every file that Tricade writes. */
export const FORMAT = 3;

/**
 * The function at key N converts a file's keys from format N to format N + 1, or reports why it
 * can't. A format needs no entry if the next format has the same keys.
 */
export type Migrations = Record<number, (source: Source) => object | undefined>;

/** The file's format, if it is one that this version reads. It reports the fault if not. */
export function readFormat(source: Source): number | undefined {
  const head = conform(source.within([]), v.looseObject({ format: whole(1, 9999) }));
  if (!head || head.format <= FORMAT) return head?.format;
  source.error(["format"], `format ${head.format} is from a newer Tricade; update to open it`);
}

/** Replaces the source's value with its keys in today's format, and says whether it could. */
export function migrate(source: Source, format: number, migrations: Migrations): boolean {
  for (let from = format; from < FORMAT; from++) {
    if (migrations[from]) source.value = migrations[from](source);
    if (source.value === undefined) return false;
  }
  return true;
}

/**
 * Parses and migrates one of Tricade's own files, for kinds of file that need no check but their
 * shape.
 */
export function parseStored<T>(
  text: string,
  shape: v.GenericSchema<unknown, T>,
  { limit = SAVE_LIMIT, migrations = {} }: { limit?: Limit; migrations?: Migrations } = {},
): Parsed<T> {
  return parseJson(text, limit, (source) => {
    const format = readFormat(source);
    return format && migrate(source, format, migrations) ? conform(source, shape) : undefined;
  });
}
