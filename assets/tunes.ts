/** The music, in the notation of `sounds.ts`. A tune loops, so its voices are equally long. */
import { type Sound, sound, voice } from "./sounds.ts";

const MARCH_CALL = `
  G4:2 G4:2 G4 F#4 G4 A4 | B4:2 B4:2 B4 A#4 B4 C5 | D5:2 D5:2 D5 C#5 D5 G5 | D5:6 B4:2 |`;

/** One bar each of bass and of off-beats, by chord. */
const BASS = { G: "G2:2 -:2 D3:2 -:2", C: "C3:2 -:2 G2:2 -:2", D: "D3:2 -:2 A2:2 -:2" };
const OFF = { G: "-:2 B3 - -:2 D4 -", C: "-:2 C4 - -:2 E4 -", D: "-:2 C4 - -:2 F#4 -" };

/**
 * The first strain of "American Patrol" (F. W. Meacham, 1885, public domain), then eight bars of
 * bugle call of our own that lead back to it. A bar is two beats.
 */
export const MARCH: Sound = sound(
  116,
  voice(
    "square",
    0.03,
    6,
    `${MARCH_CALL}
    C5:2 C5 B4 A4:2 C5:2 | B4:2 B4 A4 G4:2 B4:2 | A4:2 E4:2 F#4:2 G4:2 | A4:6 D4:2 |
    ${MARCH_CALL}
    E5:2 D5:2 C5:2 B4:2 | A4:2 G4:2 F#4:2 G4:2 | A4:2 B4 C5 B4:2 A4:2 | G4:6 -:2 |
    D4:2 D4 D4 G4:2 D4:2 | G4:2 B4:2 G4:4 | E4:2 E4 E4 G4:2 C5:2 | B4:6 -:2 |
    D4:2 D4 D4 G4:2 B4:2 | D5:2 B4:2 G4:2 B4:2 | A4:2 A4 A4 D5:2 A4:2 | D4:2 -:4 D4:2`,
  ),
  voice(
    "reed",
    0.016,
    8,
    `${OFF.G} ${OFF.G} ${OFF.G} ${OFF.G}
    ${OFF.D} ${OFF.G} -:2 C#4 - -:2 C#4 - ${OFF.D}
    ${OFF.G} ${OFF.G} ${OFF.G} ${OFF.G}
    ${OFF.C} ${OFF.C} ${OFF.D} ${OFF.G}
    -:16 ${OFF.C} ${OFF.G}
    ${OFF.G} ${OFF.G} ${OFF.D} -:8`,
  ),
  voice(
    "triangle",
    0.036,
    6,
    `${BASS.G} ${BASS.G} ${BASS.G} G2:2 D3:2 B2:2 G2:2 |
    A2:2 -:2 D3:2 -:2 | ${BASS.G} A2:2 -:2 E3:2 -:2 | D3:2 C3:2 B2:2 A2:2 |
    ${BASS.G} ${BASS.G} ${BASS.G} G2:2 G2:2 A2:2 B2:2 |
    ${BASS.C} C3:2 -:2 A2:2 -:2 | ${BASS.D} G2:2 D3:2 G2:2 -:2 |
    ${BASS.G} ${BASS.G} ${BASS.C} ${BASS.G}
    ${BASS.G} ${BASS.G} ${BASS.D} D3:2 C3:2 B2:2 A2:2`,
  ),
  voice(
    "noise",
    0.02,
    26,
    `${"C5 - C7 - C5 - C7 - | ".repeat(3)} C5 - C7 C7 C7 - C7 - | `.repeat(4) +
      "C7 - C7 C7 C7 - C7 - | C7 C7 C7 C7 C7 - C7 - | ".repeat(4),
  ),
);

/** One bar of a bass that hammers on its root, and kicks up to the note above. */
const hammer = (root: string, above: string) =>
  `${root}:2 ${root} ${root} ${root}:2 ${above}:2 ${root}:2 ${root} ${root} ${above}:2 ${root}:2 |`;
const ON_E = hammer("E2", "F2");
const BOSS_CALL = "E4:3 G4:3 B4:2 Bb4:6 -:2 | E4:3 G4:3 B4:2 C5:2 B4:2 Bb4:2 G4:2 |";

/** For as long as a boss is on the field: a chase in E minor. A bar is four beats. */
export const BOSS_TUNE: Sound = sound(
  168,
  voice(
    "square",
    0.03,
    6,
    `${BOSS_CALL} A4:3 C5:3 E5:2 Eb5:6 -:2 | B4:2 C5:2 B4:2 A4:2 G4:2 F#4:2 F4:4 |
    ${BOSS_CALL} A4:3 C5:3 E5:2 F5:4 E5:4 | D#5:2 B4:2 F#4:2 B4:2 D#5:6 -:2 |
    E5:6 D5:2 C5:4 G4:4 | F#5:6 E5:2 D5:4 A4:4 | G5:3 F#5:3 E5:2 G5:3 F#5:3 E5:2 |
    D#5 - D#5 - F#5 - F#5 - B5:6 -:2 |
    ${BOSS_CALL} C5:2 B4:2 A4:2 G4:2 A4:2 G4:2 F4:4 | E4:2 -:2 B3:2 -:2 D#4:2 F#4:2 B4:2 -:2`,
  ),
  voice(
    "reed",
    0.032,
    8,
    `${ON_E} ${ON_E} ${hammer("A2", "Bb2")} ${hammer("B2", "C3")} `.repeat(2) +
      `${hammer("C3", "D3")} ${hammer("D3", "E3")} ${hammer("C3", "G2")} ${hammer("B2", "F#2")}
      ${ON_E} ${ON_E} ${hammer("A2", "F2")} ${hammer("B2", "F#2")}`,
  ),
  voice("noise", 0.026, 24, "C4:2 C7 C7 C6:2 C7 - C4 C4 C7 - C6:2 C7 C7 | ".repeat(16)),
);

/** One bar of a lute's broken chord. */
const lute = (root: string, fifth: string, top: string) => `${root}:4 ${fifth}:4 ${top}:4 |`;
const D_MINOR = lute("D3", "A3", "F4");
const A_MINOR = lute("A2", "E3", "C4");
const A_MAJOR = lute("A2", "E3", "C#4");
const B_FLAT = lute("Bb2", "F3", "D4");
const C_MAJOR = lute("C3", "G3", "E4");
const F_MAJOR = lute("F3", "A3", "C4");
const G_MINOR = lute("G2", "D3", "Bb3");

/** A slow dance in D minor for recorder and lute. A bar is three beats. */
export const CASTLE_TUNE: Sound = sound(
  100,
  voice(
    "triangle",
    0.05,
    6,
    `A4:4 D5:6 E5:2 | G5:4 E5:4 C5:4 | D5:6 C5:2 Bb4:4 | A4:8 -:4 |
    A4:4 C5:6 F5:2 | E5:4 G5:2 F5:2 E5:4 | D5:4 Bb4:4 D5:4 | C#5:8 -:4 |
    F5:4 A5:6 G5:2 | E5:4 C5:2 D5:2 E5:4 | F5:6 E5:2 D5:4 | E5:4 A4:6 -:2 |
    Bb4:4 D5:4 F5:4 | G5:4 F5:2 E5:2 D5:4 | E5:6 D5:2 C#5:4 | D5:8 -:4`,
  ),
  voice(
    "harp",
    0.052,
    16,
    `${D_MINOR} ${C_MAJOR} ${B_FLAT} ${F_MAJOR} ${F_MAJOR} ${C_MAJOR} ${G_MINOR} ${A_MAJOR}
    ${F_MAJOR} ${C_MAJOR} ${D_MINOR} ${A_MINOR} ${B_FLAT} ${G_MINOR} ${A_MAJOR} D3:4 A3:4 D4:4`,
  ),
);
