/** Parses JSON leniently, as people write it, and can find the line and column of each value. */
import { createScanner, getNodeValue, type Node, type ParseError, parseTree } from "jsonc-parser";
import { type Limit, NOT_UTF8, tooLarge } from "./limit.ts";
import { type Parsed, type Problem, refusal } from "./problem.ts";

/** The keys and indexes that lead to a value. */
export type Path = readonly (string | number)[];

/** A value from a file, with functions that report a problem at any path inside it. */
export interface Source {
  /** What the text says. `conform` replaces it with its tidied form. */
  value: unknown;
  /**
   * Reports an error at the value that `path` leads to. If the file lacks that value, the error is
   * placed at its nearest parent.
   */
  error(path: Path, message: string): void;
  warn(path: Path, message: string): void;
  /** Reports at the key that ends `path`. */
  reportKey(severity: Problem["severity"], path: Path, message: string): void;
  /** A source for the value at `path`. Its problems are reported to the same file. */
  within(path: Path): Source;
  /** Whether a key on this path is given twice, with different values. That has been reported. */
  isAmbiguous(path: Path): boolean;
  /** Whether the file has any error so far. */
  failed(): boolean;
}

const MAX_DEPTH = 32;
/** A screenful. Reading stops at this many errors, and further warnings are dropped. */
export const MAX_PROBLEMS = 20;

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

/**
 * A key without its case or word breaks, so that `EnemyCount` finds `enemy_count`. The American
 * `armored` finds `armoured` too.
 */
export function foldKey(key: string): string {
  return key.toLowerCase().replace(/[\s_-]/g, "").replace("armor", "armour");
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
  const text = shortenBlanks(file.replace(/^\uFEFF/, ""));
  if (new TextEncoder().encode(file).length > limit.bytes) return refusal(tooLarge(limit));
  const strict = parseStrictly(text);
  const fault = strict === undefined && wholeFileFault(text);
  if (fault) return refusal(fault);

  const found: Found[] = [];
  const counts = { error: 0, warning: 0 };
  const report: Report = (severity, offset, message) => {
    if (++counts[severity] <= MAX_PROBLEMS) found.push({ severity, offset: offset(), message });
    if (counts.error >= MAX_PROBLEMS) throw new TooManyErrors();
  };
  const failed = () => counts.error > 0;

  let root: Node | undefined;
  const tree = () => root ??= parseTreeOf(text, report);
  let value: T | undefined;
  try {
    if (strict !== undefined || tree() && !failed()) {
      const ambiguous = new Set(root && reportRepeatedKeys(root, report));
      const json = root ? getNodeValue(root) : strict;
      value = interpret(sourceAt([], json, { tree, report, ambiguous, failed }));
    }
  } catch (error) {
    if (!(error instanceof TooManyErrors)) throw error;
  }
  const problems = locate(text, found);
  return failed() || value === undefined ? { ok: false, problems } : { ok: true, value, problems };
}

class TooManyErrors extends Error {}

/**
 * The value of a text that is strict JSON, has no key twice and is not too deep. All that Tricade
 * writes is such a text, and the platform reads it ten times faster than jsonc-parser does.
 */
function parseStrictly(text: string): unknown {
  let keys = 0;
  function isPlain(value: unknown, depth: number): boolean {
    if (typeof value !== "object" || value === null) return true;
    if (!Array.isArray(value)) keys += new Set(Object.keys(value).map(foldKey)).size;
    return depth < MAX_DEPTH && Object.values(value).every((it) => isPlain(it, depth + 1));
  }
  try {
    const value = JSON.parse(text);
    return isPlain(value, 0) && keys === (text.match(/"\s*:/g)?.length ?? 0) ? value : undefined;
  } catch {
    return undefined;
  }
}

function parseTreeOf(text: string, report: Report): Node {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  // One slip sets off a run of errors, so only the first on each line is worth telling.
  let lineEnd = -1;
  for (const { error, offset } of errors) {
    if (offset <= lineEnd) continue;
    report("error", () => offset, SYNTAX_FAULTS[error] ?? BAD_TEXT);
    lineEnd = text.indexOf("\n", offset) >>> 0;
  }
  return root!;
}

interface Found extends Pick<Problem, "severity" | "message"> {
  offset: number;
}

type Report = (severity: Problem["severity"], offset: () => number, message: string) => void;

/**
 * Cuts each run of blanks to 1,000. jsonc-parser uses about 80 bytes of memory for each blank in a
 * run.
 */
function shortenBlanks(text: string): string {
  return text.replace(/(?<![ \t])([ \t]{1000})[ \t]+/g, "$1");
}

/** Gives each problem its line and column, in one pass over the text. */
function locate(text: string, found: Found[]): Problem[] {
  const lineEnds = text.matchAll(/\r\n?|\n/g);
  let lineEnd: RegExpExecArray | undefined;
  let line = 1;
  let lineStart = 0;
  return found.sort((a, b) => a.offset - b.offset).map(({ severity, offset, message }) => {
    for (lineEnd ??= lineEnds.next().value; lineEnd && lineEnd.index < offset; line++) {
      lineStart = lineEnd.index + lineEnd[0].length;
      lineEnd = lineEnds.next().value;
    }
    return { severity, line, column: offset - lineStart + 1, message };
  });
}

function wholeFileFault(text: string): string | undefined {
  if (text.includes("\0")) return NOT_UTF8;
  if (/^\s*</.test(text)) return "this is a web page, not JSON";
  if (/^\s*```/.test(text)) return "this is Markdown; take out the lines that begin with ```";

  const { depth, tokens } = survey(text);
  if (depth > MAX_DEPTH) return `the file is nested too deeply; the limit is ${MAX_DEPTH} levels`;
  return tokens === 0 ? "the file is empty" : undefined;
}

/**
 * What can be learned about a text from its tokens alone, even if it is broken or deeply nested.
 */
interface Survey {
  depth: number;
  tokens: number;
  /** Its outermost keys, each passed through `foldKey`. */
  keys: Set<string>;
  /** The first character of each of its first two tokens. */
  opening: string;
}

/**
 * Scans the text without parsing it. The parser is recursive, and is slow to refuse a large file of
 * the wrong kind.
 */
export function survey(file: string): Survey {
  const text = shortenBlanks(file.replace(/^\uFEFF/, ""));
  const scanner = createScanner(text, true);
  const found = { depth: 0, tokens: 0, keys: new Set<string>(), opening: "" };
  /** What would close each bracket that is open. The parser skips any other closing bracket. */
  const closers: string[] = [];
  let word = "";
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan(), found.tokens++) {
    const first = text[scanner.getTokenOffset()];
    if (found.tokens < 2) found.opening += first;
    if (first === closers.at(-1)) closers.pop();
    else if (first === "[" || first === "{") closers.push(first === "[" ? "]" : "}");
    else if (first === ":" && closers.length === 1) found.keys.add(foldKey(word));
    else if (closers.length === 1) word = scanner.getTokenValue();
    found.depth = Math.max(found.depth, closers.length);
    if (found.depth > MAX_DEPTH) break;
  }
  return found;
}

/**
 * Reports each key that is given twice with different values, and returns the nodes of the first
 * values.
 */
function reportRepeatedKeys(node: Node, report: Report): Node[] {
  const firsts = new Map<string, Node>();
  return (node.children ?? []).flatMap((child) => {
    const inner = reportRepeatedKeys(child, report);
    if (child.type !== "property") return inner;
    const [key, value] = child.children!;
    const first = firsts.get(foldKey(key.value)) ?? value;
    firsts.set(foldKey(key.value), first);
    if (first === value) return inner;
    if (JSON.stringify(getNodeValue(first)) === JSON.stringify(getNodeValue(value))) return inner;
    report("error", () => key.offset, `${key.value} is given twice, with different values`);
    return [...inner, first];
  });
}

/**
 * The node at `path`, ignoring the case of keys. If there is none, this is the deepest node found
 * along the path.
 */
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

/** What all the sources of one file share. */
interface File {
  /** Where each value stands. It is worked out only when a problem needs a place. */
  tree(): Node;
  report: Report;
  ambiguous: Set<Node>;
  failed(): boolean;
}

function sourceAt(base: Path, value: unknown, file: File): Source {
  const { tree, report, ambiguous, failed } = file;
  const node = (path: Path) => nodeAt(tree(), [...base, ...path]);
  const source: Source = {
    value,
    failed,
    error: (path, message) => report("error", () => node(path).offset, message),
    warn: (path, message) => report("warning", () => node(path).offset, message),
    reportKey: (severity, path, message) =>
      report(severity, () => (node(path).parent ?? node([])).offset, message),
    within: (path) => sourceAt([...base, ...path], valueAt(source.value, path), file),
    isAmbiguous: (path) =>
      ambiguous.size > 0 && path.some((_, i) => ambiguous.has(node(path.slice(0, i + 1)))),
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
