/** Sentences that show over any screen for a few seconds. */
import { messageOf, plain } from "../core/problem.ts";

export interface Notice {
  text: string;
  /** When it goes. Its time starts at the first update after it is said. */
  until?: number;
}

const LEAST_MS = 2500;
const MS_PER_LETTER = 45;
const MAX_NOTICES = 3;

/** Shows a sentence for long enough to read it. */
export function say(notices: Notice[], sentence: string): void {
  const text = plain(sentence);
  const kept = [...notices.filter((it) => it.text !== text), { text }].slice(-MAX_NOTICES);
  notices.splice(0, notices.length, ...kept);
}

/** Does something with storage, and tells the player if it fails. Gives whether it worked. */
export function tryStoring(
  { notices }: { notices: Notice[] },
  what: string,
  write: () => void,
): boolean {
  try {
    write();
    return true;
  } catch (error) {
    say(notices, `Couldn't store ${what}: ${messageOf(error)}`);
    return false;
  }
}

/** Drops the notices whose time is up, and gives the time at which each of the rest goes. */
export function updateNotices(notices: Notice[], now: number): number[] {
  for (const it of notices) it.until ??= now + LEAST_MS + it.text.length * MS_PER_LETTER;
  notices.splice(0, notices.length, ...notices.filter((it) => it.until! > now));
  return notices.map((it) => it.until!);
}
