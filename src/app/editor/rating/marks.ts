/** What a rating leaves on the editor's map: where tanks were lost, and where the base was shot from. */
import { isSameCell, type Point } from "../../../core/grid.ts";
import { groupBy } from "../../../core/group.ts";
import type { LossMark } from "../../battle_city/scene.ts";
import type { Shell } from "../../shell.ts";
import { counted } from "../../words.ts";
import type { EditorDocument } from "../document.ts";
import { attemptsAt, knownRating, playKey } from "./attempts.ts";
import { shortVerdictOf, verdictOf } from "./words.ts";

const LEGEND = { tank: "× marks a lost tank.", base: "o marks a shot at the base." };

function marksAt(kind: LossMark["kind"], places: Point[]): LossMark[] {
  return [...groupBy(places, ({ x, y }) => `${x},${y}`).values()]
    .map((same) => ({ ...same[0], kind, count: same.length }));
}

/**
 * The marks stay while the stage is changed, since they show what to change. A cell that has been
 * drawn over loses its mark, which would hide the stroke. `map` is the map as it is shown.
 */
export function lossMarks(shell: Shell, { marked }: EditorDocument, map: number[][]): LossMark[] {
  const attempts = marked ? attemptsAt(shell, marked, "normal") : [];
  return [
    ...marksAt("tank", attempts.flatMap((it) => it.deaths)),
    ...marksAt("base", attempts.flatMap((it) => it.baseShotFrom ?? [])),
  ].filter(({ x, y }) => map[y]?.[x] === marked!.map[y][x]);
}

/** Empty if the cell has no mark. */
export function describeMarksAt(marks: LossMark[], cell: Point): string {
  return marks.filter((it) => isSameCell(it, cell)).map(({ kind, count }) =>
    kind === "tank"
      ? `${counted(count, "tank")} lost here.`
      : `The base was shot from here ${count === 1 ? "once" : `${count} times`}.`
  ).join(" ");
}

/** The editor's line about its rating, if it has one to give. It is short, so as to fit a phone. */
export function ratingLine(shell: Shell, doc: EditorDocument): string | undefined {
  const { marked, parsed: { stage, map } } = doc;
  const marks = lossMarks(shell, doc, map);
  const rating = stage && knownRating(shell, stage);
  if (marks.length === 0) return rating && verdictOf(rating);
  if (!stage || playKey(stage) !== playKey(marked!)) {
    return "No problems. The marks are from before your changes.";
  }
  const legend = new Set(marks.map((it) => LEGEND[it.kind]));
  return [rating ? shortVerdictOf(rating) : "Rated in part.", ...legend].join(" ");
}
