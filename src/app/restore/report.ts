/** Says what a restore did. The words come from what was written, and never from the plan. */
import { MAX_PROBLEMS } from "../../core/source.ts";
import { counted } from "../words.ts";
import type { PartReport } from "./restore.ts";

/** Such as "2 games, 1 pack, your settings". */
function listOf(outcomes: PartReport[]): string {
  const nouns = outcomes.map((it) => it.noun!);
  return [...new Set(nouns)].reverse().map((noun) =>
    noun.startsWith("your") ? noun : counted(nouns.filter((it) => it === noun).length, noun)
  ).join(", ");
}

/**
 * `parts` is how many the backup has, and `failure` is why it stopped early, if it did. The first
 * list says what was added, and the second what went wrong.
 */
export function reportOn(
  outcomes: PartReport[],
  parts: number,
  failure?: string,
  mostFaults = MAX_PROBLEMS,
): [done: string[], faults: string[]] {
  const added = listOf(outcomes.filter((it) => it.result === "added"));
  const copies = listOf(outcomes.filter((it) => it.isCopy));
  const faults = outcomes.flatMap((it) => it.fault ?? []);
  const nothing = failure || faults.length > 0 ? "Nothing was added." : "There was nothing to add.";
  const left = `${counted(parts - outcomes.length, "part")} of ${parts}`;
  return [[
    added ? `Added: ${added}.` : nothing,
    ...copies ? [`Kept beside a different one of yours: ${copies}.`] : [],
  ], [
    ...faults.slice(0, mostFaults).map((fault) => `Damaged, and left out: ${fault}`),
    ...faults.length > mostFaults
      ? [`And ${faults.length - mostFaults} more that are damaged.`]
      : [],
    ...failure ? [`It stopped with ${left} to go: ${failure}. Restoring again adds the rest.`] : [],
  ]];
}
