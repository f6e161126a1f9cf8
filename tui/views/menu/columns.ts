/** Lining up the cells of a table. */
import { widthOf } from "../../output/text.ts";

export const COLUMN_GAP = 2;

export function columnWidths(rows: string[][]): number[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, i) => widths[i] = Math.max(widths[i] ?? 0, widthOf(cell)));
  }
  return widths;
}

export function inColumns(cells: string[], widths: number[]): string {
  const padded = cells.map((cell, i) => cell + " ".repeat(widths[i] - widthOf(cell)));
  return padded.join(" ".repeat(COLUMN_GAP));
}

export function tableWidth(rows: string[][]): number {
  return columnWidths(rows).reduce((sum, width) => sum + width + COLUMN_GAP, -COLUMN_GAP);
}
