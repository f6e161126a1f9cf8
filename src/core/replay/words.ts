/** Inputs and moves as a replay writes them: a word a turn, with `30*RF` for thirty of `RF`. */
import { quote } from "../shape.ts";
import type { Source } from "../source.ts";

/** One turn, played `count` times in a row. */
export interface Run<T = string> {
  turn: T;
  count: number;
}

export function makeWords(turns: readonly string[]): string {
  const words: string[] = [];
  let first = 0;
  for (let next = 1; next <= turns.length; next++) {
    if (turns[next] === turns[first]) continue;
    words.push(next - first > 1 ? `${next - first}*${turns[first]}` : turns[first]);
    first = next;
  }
  return words.join(" ");
}

/**
 * Parses words such as `30*RF` into runs. Whether a turn is legal is checked later, when it is
 * played.
 */
export function readWords(text: string, source: Source): Run[] {
  return (text.match(/\S+/g) ?? []).map((word) => {
    // 64 characters are enough for two players, each with `MAX_BUTTONS` held and as many pressed.
    const [, count = "1", turn] = word.match(/^(?:([1-9]\d*)\*)?([^*]{1,64})$/) ?? [];
    if (!turn) source.error([], `${quote(word)} is not an input`);
    return { turn, count: Number(count) };
  });
}
