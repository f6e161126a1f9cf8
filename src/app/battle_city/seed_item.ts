/** The item that shows the seed of Endless, and takes a friend's. */
import { MAX_SEED } from "../../core/random.ts";
import { askText } from "../menus/dialogs.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";

/** Room for the longest seed, with spaces and the word before it. */
const TYPED_LENGTH = 20;

/** A friend may have written it as "123 456" or "seed 123,456". */
function readSeed(text: string): number | undefined {
  const digits = text.normalize("NFKC").replace(/^\s*seed:?|[\s,.]/gi, "");
  return /^\d+$/.test(digits) && Number(digits) <= MAX_SEED ? Number(digits) : undefined;
}

function refusalOf(text: string): string | undefined {
  if (readSeed(text) === undefined) return `A seed is a whole number from 0 to ${MAX_SEED}.`;
}

export function seedItem(shell: Shell, seed: number, onChange: (seed: number) => void): Item {
  const input = { label: "Seed", text: `${seed}`, length: TYPED_LENGTH };
  return {
    label: "Seed",
    value: `${seed}`,
    detail: "Type a friend's, to play the same stages.",
    opens: "seed",
    run: () => askText(shell, "Which seed?", input, (text) => onChange(readSeed(text)!), refusalOf),
  };
}
