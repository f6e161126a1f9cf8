/** Reads the notation that `assets/sounds.ts` describes. */

export interface Note {
  /** The note as it is written. Notes written alike sound alike. */
  text: string;
  /** When it starts, in steps. */
  start: number;
  steps: number;
  /** Its pitch at its start and at its end, in hertz. */
  from: number;
  to: number;
}

const PITCH = "[A-G][#b]?[0-8]";
const WORD = new RegExp(`^(?:-|(${PITCH})(?:>(${PITCH}))?)(?::([1-9]\\d{0,2}))?$`);

/** A note's index in this string is the number of semitones that it is above C. */
const SCALE = "C D EF G A B";
const A4 = { hertz: 440, semitone: 4 * 12 + SCALE.indexOf("A") };

/** A voice's notes, and its length in steps with its rests. Throws on a word that is no note. */
export function parseNotes(line: string): { notes: Note[]; steps: number } {
  const notes: Note[] = [];
  let start = 0;
  for (const text of line.match(/[^\s|]+/g) ?? []) {
    const match = WORD.exec(text);
    if (!match) throw new Error(`${text} is not a note; write C4, F#4:2, C5>C3:4 or - for a rest`);
    const [, from, to = from, length = 1] = match;
    const steps = Number(length);
    if (from) notes.push({ text, start, steps, from: hertzOf(from), to: hertzOf(to) });
    start += steps;
  }
  return { notes, steps: start };
}

function hertzOf(pitch: string): number {
  const accidental = pitch[1] === "#" ? 1 : pitch[1] === "b" ? -1 : 0;
  const semitone = Number(pitch.at(-1)) * 12 + SCALE.indexOf(pitch[0]) + accidental;
  return A4.hertz * 2 ** ((semitone - A4.semitone) / 12);
}
