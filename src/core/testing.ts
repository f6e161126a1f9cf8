/** Damaging files, for property tests and the soak. */
import { type Dice, pick } from "./random.ts";

const VALUES = "0 1 2 3 9 40 999 -1 0.5 1e9 null true [] {}".split(" ");
const WORDS = ['""', '"up"', '"player"', '"coop"', '"heavy"', '"walls"'];

/** Patterns to find in a file, each with the mistakes that can replace it. */
const SLIPS: [RegExp, string[]][] = [
  [/\d/g, [..."0123456789cx"]],
  [/(?<=: )[^,\s[{]+/g, VALUES],
  [/(?<=: )("[^"]*"|\[[^]*?\])/g, [...WORDS, ...VALUES]],
  [/^.*\n/gm, ["", "$&$&"]],
  [/[^]/g, ["", ",", '"', "]", "$&$&"]],
];

/** A file's text with one value, mark or line changed, as by a careless hand. */
export function mutate(dice: Dice, text: string): string {
  const [pattern, swaps] = pick(dice, SLIPS.filter(([it]) => text.search(it) >= 0));
  const { index, 0: found } = pick(dice, [...text.matchAll(pattern)]);
  return text.slice(0, index) + found.replace(/[^]+/, pick(dice, swaps)) +
    text.slice(index + found.length);
}
