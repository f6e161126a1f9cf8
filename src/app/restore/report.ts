/** What a restore did, in words. They are made only from what was written. */
import { MAX_PROBLEMS } from "../../core/source.ts";
import { counted } from "../words.ts";
import type { Outcome } from "./restore.ts";

/** `mostFaults` is how many damaged parts are named. `failure` is why it stopped early, if it did. */
export function reportOn(
  outcomes: Outcome[],
  failure?: string,
  mostFaults = MAX_PROBLEMS,
): string[] {
  const nouns = outcomes.filter((it) => it.result === "added").map((it) => it.noun!);
  const added = [...new Set(nouns)].reverse().map((noun) =>
    noun.startsWith("your") ? noun : counted(nouns.filter((it) => it === noun).length, noun)
  );
  const faults = outcomes.flatMap((it) => it.fault ?? []);
  const nothing = failure || faults.length > 0 ? "Nothing was added." : "There was nothing to add.";
  return [
    added.length > 0 ? `Added: ${added.join(", ")}.` : nothing,
    ...faults.slice(0, mostFaults).map((fault) => `Damaged, and left out: ${fault}`),
    ...faults.length > mostFaults
      ? [`And ${faults.length - mostFaults} more that are damaged.`]
      : [],
    ...failure ? [`It stopped: ${failure}. Restoring again adds the rest.`] : [],
  ];
}
