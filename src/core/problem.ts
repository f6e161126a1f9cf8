/** What is wrong with a file, and where. */

/** One fault in a file. */
export interface Problem {
  /** A file with only warnings can still be used. */
  severity: "error" | "warning";
  /** The line, counted from 1. */
  line: number;
  /** The column, counted from 1. */
  column: number;
  /** The cause, in an author's words. */
  message: string;
}

/** What a file means, with its warnings; or why it can't be used. */
export type Parsed<T> =
  | { ok: true; value: T; problems: Problem[] }
  | { ok: false; problems: Problem[] };

/** A failed parse, for a fault in the file as a whole. */
export function refusal(message: string): { ok: false; problems: Problem[] } {
  return { ok: false, problems: [{ severity: "error", line: 1, column: 1, message }] };
}

/** `file:line:column: message`, as compilers write it and editors follow it. */
export function describeProblem(file: string, problem: Problem): string {
  const { severity, line, column, message } = problem;
  return plain(`${file}:${line}:${column}: ${severity === "warning" ? "warning: " : ""}${message}`);
}

/**
 * The first error, or the first warning if there is no error. With it comes text such as " (and 2
 * more)", which counts the others of that severity.
 */
export function gravest(problems: readonly Problem[]): [first: Problem, more: string] {
  const errors = problems.filter((problem) => problem.severity === "error");
  const [first, ...rest] = errors.length > 0 ? errors : problems;
  return [first, rest.length > 0 ? ` (and ${rest.length} more)` : ""];
}

/** Some problems, in one line. */
export function describeProblems(file: string, problems: readonly Problem[]): string {
  const [first, more] = gravest(problems);
  return describeProblem(file, first) + more;
}

/** The value of a file that must be usable. Throws its first error if it isn't. */
export function expectValue<T>(file: string, parsed: Parsed<T>): T {
  if (!parsed.ok) throw new Error(describeProblems(file, parsed.problems));
  return parsed.value;
}

/** What a caught error has to say. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A caught error, with the name of the file that it is about. */
export function aboutFile(file: string, error: unknown): Error {
  return new Error(`${file}: ${messageOf(error)}`);
}

/** Text without the characters that would steer a terminal or reorder a line. */
export function plain(text: string): string {
  return text.replace(/[\t\n\r\u2028\u2029]+/g, " ").replace(/[\p{Cc}\p{Bidi_Control}]/gu, "");
}
