/**
 * Checks a file against its valibot shape. One pass first tidies what people type (the case of
 * keys and choices, numbers in quotes), so a shape describes only the clean form.
 */
import * as v from "valibot";
import { foldKey, MAX_PROBLEMS, type Path, type Source } from "./source.ts";
import { nearestWord } from "./spelling.ts";

/** The parts of a valibot schema that tidying follows. */
interface Outline {
  type: string;
  entries?: Record<string, Outline>;
  item?: Outline;
  wrapped?: Outline;
  options?: readonly unknown[];
}

const KINDS: Record<string, string> = {
  string: "text in double quotes",
  number: "a number",
  boolean: "true or false",
  array: "a list in [ ]",
  object: "a set of keys in { }",
  loose_object: "a set of keys in { }",
};

const A_LIST = Symbol("a list");
const LONG_LIST = 100;

/** The shape of a whole number from `low` to `high`. */
export function whole(low: number, high: number): v.GenericSchema<number> {
  const message = `must be a whole number from ${low} to ${high}`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(low, message),
    v.maxValue(high, message),
  );
}

/**
 * Checks the source's value against a shape, and reports every fault. Returns the value if it fits.
 * A shape's message that starts with "must" is shown between the key and the value found; any other
 * message is shown alone.
 */
export function conform<T>(source: Source, shape: v.GenericSchema<unknown, T>): T | undefined {
  const misspelt = new Set<string>();
  source.value = tidy(source, shape as Outline, source.value, [], misspelt);
  const result = v.safeParse(shape, source.value, { abortPipeEarly: true, message: "" });
  for (const issue of result.issues ?? []) {
    const path = (issue.path ?? []).map((step) => step.key as string | number);
    if (!misspelt.has(path.join())) source.error(path, explain(issue, path));
  }
  return result.success ? result.output : undefined;
}

function explain(issue: v.BaseIssue<unknown>, path: Path): string {
  const name = path.map((it) => typeof it === "number" ? `item ${it + 1}` : it).join(" ") ||
    "the file";
  if (issue.input === undefined) return `${name} is missing`;
  const must = issue.message ||
    `must be ${KINDS[issue.type] ?? issue.expected?.replace(/[()]/g, "").replaceAll("|", "or")}`;
  return must.startsWith("must") ? `${name} ${must}, not ${quote(issue.input)}` : must;
}

/** A value from a file, short enough for a message. */
export function quote(value: unknown): string {
  if (value === A_LIST) return "a list";
  const text = typeof value === "number" ? String(value) : JSON.stringify(value);
  return text.length > 40 ? `${text.slice(0, 39)}…` : text;
}

function tidy(
  source: Source,
  shape: Outline,
  value: unknown,
  path: Path,
  misspelt: Set<string>,
): unknown {
  if (shape.wrapped) {
    if (value === null) return shape.type === "optional" ? undefined : null;
    return tidy(source, shape.wrapped, value, path, misspelt);
  }
  if (typeof value === "string") return tidyText(shape, value);
  // Adding 0 turns -0 into 0, so that the two hash alike.
  if (typeof value === "number") {
    return shape.type === "number" ? value + 0 : tidyNumber(shape, value);
  }
  if (Array.isArray(value)) {
    const { item } = shape;
    // valibot would take a list for a set of keys, and then find every key missing.
    if (!item) return shape.entries ? A_LIST : value;
    return tidyList(source, item, value, path, misspelt);
  }
  const { entries } = shape;
  if (!entries || typeof value !== "object" || value === null) return value;

  const names = Object.keys(entries);
  const tidied: Record<string, unknown> = {};
  const unknown: string[] = [];
  for (const [key, inner] of Object.entries(value)) {
    const name = names.includes(key) ? key : names.find((it) => foldKey(it) === foldKey(key));
    if (name) tidied[name] = tidy(source, entries[name], inner, [...path, name], misspelt);
    else if (key !== "$schema" && shape.type !== "loose_object") unknown.push(key);
  }
  for (const key of unknown) {
    const meant = nearestWord(key, names.filter((name) => !(name in tidied)));
    const needed = meant !== undefined && entries[meant].type !== "optional";
    if (needed) misspelt.add([...path, meant].join());
    const advice = meant ? `did you mean ${meant}?` : "it is ignored";
    source.reportKey(needed ? "error" : "warning", [...path, key], `unknown key ${key}; ${advice}`);
  }
  return tidied;
}

/** valibot describes every fault that it finds, so a long list is cut after a screenful of them. */
function tidyList(
  source: Source,
  shape: Outline,
  list: unknown[],
  path: Path,
  misspelt: Set<string>,
): unknown[] {
  const tidied = [];
  for (let index = 0, faults = 0; index < list.length && faults < MAX_PROBLEMS; index++) {
    tidied.push(tidy(source, shape, list[index], [...path, index], misspelt));
    if (list.length > LONG_LIST && !v.is(shape as v.GenericSchema, tidied[index])) faults++;
  }
  return tidied;
}

/** A number where text belongs, such as a stage named 1984, is that text. */
function tidyNumber({ type, options }: Outline, value: number): unknown {
  return type === "string" || options?.includes(String(value)) ? String(value) : value;
}

function tidyText({ type, options }: Outline, text: string): unknown {
  if (type === "number") return /^\s*[-+]?\d+(\.0{1,2})?\s*$/.test(text) ? Number(text) + 0 : text;
  const choices = type === "boolean" ? [true, false] : type === "picklist" ? options! : [];
  return choices.find((it) => foldKey(String(it)) === foldKey(text)) ?? text;
}
