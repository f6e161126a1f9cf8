/** Building a list in order, such as a wave's tanks, by counting choices up and down. */
import { backItem, showMenu } from "../menus/menu.ts";
import { say } from "../notices.ts";
import type { Shell } from "../shell.ts";
import { type Choice, counterItem } from "./choices.ts";
import { shorten } from "./written.ts";

const LONGEST_LINE = 120;

export interface Sequence {
  title: string;
  choices: Choice[];
  /** What an empty list means, in a sentence. */
  ifEmpty: string;
  /** How long the list may be, and what to say to someone who wants it longer. */
  limit: { length: number; reason: string };
  read(): Choice[];
  store(chosen: Choice[]): void;
}

/** Such as "regular ×2, fast, ram". */
export function describeSequence(chosen: Choice[]): string {
  const runs: { name: Choice["name"]; count: number }[] = [];
  for (const { name } of chosen) {
    const last = runs.at(-1);
    if (last?.name === name) last.count++;
    else runs.push({ name, count: 1 });
  }
  return runs.map(({ name, count }) => count > 1 ? `${name} ×${count}` : name).join(", ");
}

/** One more of a choice goes on the end of the list. One fewer takes out the last of that choice. */
export function showSequence(shell: Shell, sequence: Sequence): void {
  const { title, choices, ifEmpty, limit, read, store } = sequence;

  function count(choice: Choice, by: number) {
    const chosen = read();
    if (by > 0 && chosen.length >= limit.length) say(shell.notices, limit.reason);
    else if (by > 0) store([...chosen, choice]);
    else if (chosen.includes(choice)) store(chosen.toSpliced(chosen.lastIndexOf(choice), 1));
  }

  showMenu(shell, () => {
    const chosen = read();
    const order = shorten(describeSequence(chosen), LONGEST_LINE);
    return {
      title,
      lines: [order ? `In order: ${order}.` : ifEmpty],
      items: [
        ...choices.map((choice) =>
          counterItem(
            choice,
            chosen.filter((it) => it === choice).length,
            (by) => count(choice, by),
          )
        ),
        { label: "Clear", run: () => store([]) },
        backItem(shell),
      ],
    };
  });
}
