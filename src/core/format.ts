/** The version of Tricade's own files, and how a file of an older one is brought up to date. */
import * as v from "valibot";
import { type Limit, SAVE_LIMIT } from "./limit.ts";
import type { Parsed } from "./problem.ts";
import { conform, whole } from "./shape.ts";
import { parseJson, type Source } from "./source.ts";

/** The version of every file that Tricade writes. */
export const FORMAT = 3;

/**
 * By the format that each reads: a function that gives the file's keys in the next format, or
 * reports why it can't. A format with no entry has the same keys as the next.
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

/** Reads one of Tricade's own files whose shape says all that there is to check. */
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
