/** JSON text, read as kindly as people write it, that can say where each of its values stands. */
import { createScanner, getNodeValue, type Node, type ParseError, parseTree } from "jsonc-parser";
import { type Limit, NOT_UTF8, tooLarge } from "./limit.ts";
import { type Parsed, type Problem, refusal } from "./problem.ts";

/** The keys and indexes that lead to a value. */
export type Path = readonly (string | number)[];

/** A value from a file, and the means to find fault with a part of it. */
export interface Source {
  /** What the text says. `conform` replaces it with its tidied form. */
  value: unknown;
  /** Reports at the value, or at the nearest one around it that is in the file. */
  error(path: Path, message: string): void;
  warn(path: Path, message: string): void;
  /** Reports at the key that ends `path`. */
  reportKey(severity: Problem["severity"], path: Path, message: string): void;
  /** The source of one value inside this one. Its problems are this file's. */
  within(path: Path): Source;
  /** Whether the file has any error so far. */
  failed(): boolean;
}

const MAX_DEPTH = 32;
const MAX_PROBLEMS = 200;

/** By jsonc-parser's `ParseErrorCode`, which is a const enum and so can't be imported. */
const SYNTAX_FAULTS: Record<number, string> = {
  1: 'this is not JSON; words go in straight double quotes, "like this"',
  2: "this is not a number",
  3: "a key in double quotes should be here",
  4: "a value should be here",
  5: "a colon is missing before this",
  6: "a comma is missing before this",
  7: "a closing } is missing",
  8: "a closing ] is missing",
  9: "the file should end before this",
  11: "this comment is never closed",
  12: "this text has no closing quote",
  13: "this number is unfinished",
};
const BAD_TEXT = "this text has a character that JSON doesn't allow; write \\ as \\\\";

/** A key without its case or word breaks, so that `EnemyCount` finds `enemy_count`. */
export function foldKey(key: string): string {
  return key.toLowerCase().replace(/[\s_-]/g, "");
}

/**
 * Parses JSON, with comments and trailing commas, and hands it to `interpret`, which reports what
 * it finds wrong. Any error refuses the file.
 */
export function parseJson<T>(
  file: string,
  limit: Limit,
  interpret: (source: Source) => T | undefined,
): Parsed<T> {
  const text = file.replace(/^\uFEFF/, "");
  const fault = wholeFileFault(text, limit);
  if (fault) return refusal(fault);

  const found: { severity: Problem["severity"]; offset: number; message: string }[] = [];
  let failed = false;
  const report: Report = (severity, offset, message) => {
    const first = severity === "error" && !failed;
    failed ||= first;
    if (first || found.length < MAX_PROBLEMS) found.push({ severity, offset: offset(), message });
  };

  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  // One slip sets off a run of errors, so only the first on each line is worth telling.
  let lineEnd = -1;
  for (const { error, offset } of errors) {
    if (offset <= lineEnd) continue;
    report("error", () => offset, SYNTAX_FAULTS[error] ?? BAD_TEXT);
    lineEnd = text.indexOf("\n", offset) >>> 0;
  }

  let value: T | undefined;
  if (root && !failed) {
    reportRepeatedKeys(root, report);
    value = interpret(sourceAt(root, getNodeValue(root), report, () => failed));
  }
  const problems = found.sort((a, b) => a.offset - b.offset).map(
    ({ severity, offset, message }) => {
      const lines = text.slice(0, offset).split(/\r\n?|\n/);
      return { severity, line: lines.length, column: lines.at(-1)!.length + 1, message };
    },
  );
  return failed || value === undefined ? { ok: false, problems } : { ok: true, value, problems };
}

type Report = (severity: Problem["severity"], offset: () => number, message: string) => void;

function wholeFileFault(text: string, limit: Limit): string | undefined {
  if (new TextEncoder().encode(text).length > limit.bytes) return tooLarge(limit);
  if (text.includes("\0")) return NOT_UTF8;
  if (/^\s*</.test(text)) return "this is a web page, not JSON";

  const { depth, tokens } = survey(text);
  if (depth > MAX_DEPTH) return `the file is nested too deeply; the limit is ${MAX_DEPTH} levels`;
  return tokens === 0 ? "the file is empty" : undefined;
}

/**
 * What bare tokens tell of any text, however broken or deep: its depth, and its outermost keys,
 * folded. The parser itself recurses, and is slow to refuse a large file that is something else.
 */
export function survey(text: string): { depth: number; tokens: number; keys: Set<string> } {
  const scanner = createScanner(text, true);
  const found = { depth: 0, tokens: 0, keys: new Set<string>() };
  let [depth, word] = [0, ""];
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan(), found.tokens++) {
    const first = text[scanner.getTokenOffset()];
    if (first === "]" || first === "}") depth = Math.max(0, depth - 1);
    else if (first === "[" || first === "{") found.depth = Math.max(found.depth, ++depth);
    else if (first === ":" && depth === 1) found.keys.add(foldKey(word));
    else if (depth === 1) word = scanner.getTokenValue();
  }
  return found;
}

function reportRepeatedKeys(node: Node, report: Report): void {
  const seen = new Map<string, Node>();
  for (const child of node.children ?? []) {
    if (child.children) reportRepeatedKeys(child, report);
    if (child.type !== "property") continue;
    const [key, value] = child.children!;
    const earlier = seen.get(foldKey(key.value));
    if (earlier && JSON.stringify(getNodeValue(earlier)) !== JSON.stringify(getNodeValue(value))) {
      report("error", () => key.offset, `${key.value} is given twice, with different values`);
    }
    seen.set(foldKey(key.value), value);
  }
}

/** The node at `path`, whatever the case of its keys; failing that, the last on the way there. */
function nodeAt(root: Node, path: Path): Node {
  let node = root;
  for (const step of path) {
    const next = typeof step === "number"
      ? node.children?.[step]
      : node.children?.find((it) =>
        it.type === "property" && foldKey(it.children![0].value) === foldKey(step)
      )?.children?.[1];
    if (!next) break;
    node = next;
  }
  return node;
}

function sourceAt(node: Node, value: unknown, report: Report, failed: () => boolean): Source {
  const source: Source = {
    value,
    failed,
    error: (path, message) => report("error", () => nodeAt(node, path).offset, message),
    warn: (path, message) => report("warning", () => nodeAt(node, path).offset, message),
    reportKey: (severity, path, message) =>
      report(severity, () => (nodeAt(node, path).parent ?? node).offset, message),
    within: (path) => sourceAt(nodeAt(node, path), valueAt(source.value, path), report, failed),
  };
  return source;
}

/** The value at `path`, whatever the case of its keys. */
export function valueAt(value: unknown, path: Path): unknown {
  return path.reduce((outer, step) => {
    if (Array.isArray(outer)) return typeof step === "number" ? outer[step] : undefined;
    if (typeof outer !== "object" || outer === null) return undefined;
    return Object.entries(outer).find(([key]) => foldKey(key) === foldKey(String(step)))?.[1];
  }, value);
}
