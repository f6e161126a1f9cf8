/** Counts of moves as players say them: "a win in two". */

const WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

export function inWords(count: number): string {
  return WORDS[count - 1] ?? `${count}`;
}

/** Players count a move and its reply as one. `turns` counts each side's moves separately. */
export function moveNumber(turns: number): number {
  return Math.ceil(turns / 2);
}
