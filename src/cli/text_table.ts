/** Rows of JSON as a table for people. */
import { plain } from "../core/problem.ts";

/** The first row's keys are the headings. There must be a row. */
export function asTable(rows: object[]): string {
  const lines = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row))]
    .map((cells) => cells.map((cell) => plain(`${cell ?? "-"}`)));
  const widths = lines[0].map((_, column) => Math.max(...lines.map((it) => it[column].length)));
  return lines.map((cells) => cells.map((it, i) => it.padEnd(widths[i])).join("  ").trimEnd())
    .join("\n");
}
