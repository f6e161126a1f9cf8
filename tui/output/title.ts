/** The window's title, which a terminal shows on its tab while the player is in another. */
import { plain } from "../../src/core/problem.ts";
import type { Writer } from "./writer.ts";

const SAVE = "\x1b[22;0t";
const RESTORE = "\x1b[23;0t";

/** Gives the function that puts some words in the title. With none, the earlier title comes back. */
export function createTitle(writer: Pick<Writer, "write">): (words?: string) => void {
  let shown: string | undefined;
  const set = (title: string) => `\x1b]2;${title}\x1b\\`;
  return (words) => {
    if (words === shown) return;
    // The title is emptied first for a terminal that can't save one.
    if (words === undefined) writer.write(set("") + RESTORE);
    else writer.write((shown === undefined ? SAVE : "") + set(`${plain(words)} - Tricade`));
    shown = words;
  };
}
