/**
 * The sound effects, and the notation that the tunes share.
 *
 * Notes are parted by spaces. Each lasts one step, a quarter of a beat, unless it says otherwise.
 *
 * | Written   | Means                                    |
 * | --------- | ---------------------------------------- |
 * | `C4`      | middle C; `F#4` and `Bb3` are black keys |
 * | `C4:3`    | held for three steps                     |
 * | `C5>C3:4` | a slide down two octaves, in four steps  |
 * | `-` `-:2` | a rest                                   |
 *
 * A bar line, `|`, is only for the eye. The pitch of noise is how bright it is.
 *
 * The sounds heard most often are the shortest and the quietest. None peaks above 0.3 or so, which
 * leaves room for three at once over the music.
 */

/** A voice's tone. */
export type Wave = "square" | "reed" | "triangle" | "harp" | "noise";

/** One line of notes. */
export interface Voice {
  wave: Wave;
  /** The peak of each note, from 0 to 1. */
  volume: number;
  /** By how many decibels a note has died away at its end. */
  fade: number;
  notes: string;
}

/** Voices that start together. */
export interface Sound {
  /** Beats a minute. At 600 a step is 25 ms. */
  tempo: number;
  voices: readonly Voice[];
}

export function voice(wave: Wave, volume: number, fade: number, notes: string): Voice {
  return { wave, volume, fade, notes };
}

export function sound(tempo: number, ...voices: Voice[]): Sound {
  return { tempo, voices };
}

const beat = (note: string) => sound(600, voice("square", 0.09, 12, `${note}:4`));

export const SOUNDS = {
  // Menus
  menuMove: sound(600, voice("triangle", 0.1, 12, "A5:2")),
  menuChoose: sound(600, voice("square", 0.08, 8, "E5:2 B5:4")),
  refuse: sound(600, voice("reed", 0.15, 4, "D#3:3 - C3:5")),
  saved: sound(600, voice("harp", 0.17, 14, "G5:3 C6:3 E6:8")),
  count: sound(600, voice("square", 0.06, 8, "E5:2")),
  go: sound(600, voice("square", 0.1, 12, "E6:10"), voice("triangle", 0.08, 12, "E5:10")),

  // Battle City
  fire: sound(600, voice("square", 0.09, 16, "G5>G3:4"), voice("noise", 0.08, 20, "C6:2")),
  enemyFire: sound(600, voice("reed", 0.09, 14, "C5>E3:3")),
  crack: sound(600, voice("noise", 0.18, 18, "G5>C5:3")),
  crumble: sound(600, voice("noise", 0.17, 12, "E5:2 A4:2 D4>G3:3")),
  clink: sound(600, voice("triangle", 0.07, 20, "E7:3"), voice("triangle", 0.07, 20, "A#6:3")),
  bounce: sound(600, voice("triangle", 0.11, 14, "E5>B6:4")),
  armour: sound(600, voice("square", 0.09, 22, "D5:6"), voice("square", 0.08, 22, "G#5:6")),
  explosion: sound(600, voice("noise", 0.2, 24, "C5>C2:16"), voice("triangle", 0.1, 18, "C3>C2:8")),
  death: sound(
    600,
    voice("noise", 0.2, 26, "E5>C2:32"),
    voice("reed", 0.12, 6, "E4>C4:6 C4>G#3:6 G#3>C2:16"),
  ),
  baseLost: sound(
    600,
    voice("noise", 0.22, 18, "C5>C3:8 G4>G2:10 E4>C1:32"),
    voice("square", 0.09, 20, "G3>C1:50"),
  ),
  respawn: sound(600, voice("triangle", 0.15, 4, "C4>G4:3 E4>C5:3 G4>E5:3 C5>C6:5")),
  stun: sound(600, voice("reed", 0.11, 2, "A5>E5:2 E5>G5:2 G5>D5:2 D5>F5:2 F5>C5:3")),
  charge: sound(600, voice("reed", 0.14, 0, "C2>C3:10 E2>E3:10 G2>C4:14")),
  crash: sound(600, voice("noise", 0.22, 22, "G3>C1:18"), voice("square", 0.08, 20, "C2>C1:12")),
  bossComes: sound(
    600,
    voice("noise", 0.16, 20, "-:9 C4>C1:20"),
    voice("reed", 0.13, 2, "C5>C3:9 -:3 D3>A3:10 D3>A3:10 D3>A3:14"),
  ),
  bossFalls: sound(
    600,
    voice("noise", 0.2, 20, `${"C5>C3:8 A4>A2:8 ".repeat(3)} -:5 G5>C1:48`),
    voice("square", 0.08, 10, "A4>A2:48 -:5 A2>A0:48"),
  ),
  dodge: sound(600, voice("noise", 0.08, 10, "C5>C7:4")),
  pickupDropped: sound(600, voice("harp", 0.14, 10, "B5:2 E6:2 B5:2 E6:6")),
  pickupTaken: sound(600, voice("square", 0.1, 6, "G4:2 C5:2 E5:2 G5:2 C6:2 E6:6")),
  pickupEnding: sound(600, voice("triangle", 0.13, 6, "A5:3 -:2 F5:3 -:2 D5:3")),

  // Versus
  baseHit: sound(
    600,
    voice("noise", 0.2, 22, "G4>C2:12"),
    voice("square", 0.09, 4, "A5:3 E5:3 A5:3 E5:3"),
  ),
  pickupComing: sound(600, voice("harp", 0.13, 10, "E5:3 -:2 E5:3 -:2 B5:6")),
  siren: sound(600, voice("reed", 0.13, 0, "A4>E5:12 E5>A4:12 A4>E5:12 E5>A4:12")),
  roundWon: sound(200, voice("square", 0.09, 7, "-:3 G4 C5 E5 G5:4")),
  roundLost: sound(200, voice("reed", 0.11, 7, "-:3 G4 Eb4 C4:5")),

  // Both action games
  life: sound(
    200,
    voice("square", 0.1, 8, "D5 A5 F#5 D6 A5 F#6:4"),
    voice("triangle", 0.1, 8, "D4:2 A4:2 D5:5"),
  ),
  start: sound(
    160,
    voice("square", 0.1, 6, "G4 G4 C5:2 G4 C5 E5:2 G5:4"),
    voice("triangle", 0.13, 6, "C3:4 G3:4 C4:4"),
  ),
  win: sound(
    150,
    voice("square", 0.1, 7, "C5 E5 G5 C6:3 A5 B5 C6 D6:3 E6:8"),
    voice("reed", 0.06, 7, "G4 C5 E5 G5:3 F5 G5 A5 B5:3 C6:8"),
    voice("triangle", 0.13, 7, "C3:6 F3:3 G3:3 C3:8"),
  ),
  loss: sound(
    120,
    voice("reed", 0.14, 7, "G4:2 Eb4:2 F4:2 D4:2 Eb4 D4 C4:7"),
    voice("triangle", 0.14, 7, "C3:4 Ab2:4 G2:2 C2:7"),
  ),

  // Space Invaders
  laser: sound(600, voice("reed", 0.13, 14, "E6>E4:5")),
  alienLaser: sound(600, voice("triangle", 0.06, 10, "A4>A3:4")),
  alienHit: sound(600, voice("noise", 0.12, 18, "C6>C4:6"), voice("square", 0.07, 6, "A5 E5 A4:2")),
  shipHit: sound(
    600,
    voice("noise", 0.2, 24, "G5>C2:24"),
    voice("square", 0.1, 8, "A3>A2:4 G3>G2:4 F3>F1:10"),
  ),
  beat0: beat("E3"),
  beat1: beat("B2"),
  beat2: beat("D3"),
  beat3: beat("A2"),
  bunker: sound(600, voice("noise", 0.13, 16, "G4>C4:3")),
  saucer: sound(600, voice("triangle", 0.06, 0, "E5>B5:4 B5>E5:4 ".repeat(4))),
  saucerHit: sound(
    600,
    voice("square", 0.1, 6, "E6>E5:3 C6>C5:3 A5>A4:3 A5:2 C#6:2 E6:6"),
    voice("noise", 0.15, 24, "C6>C3:14"),
  ),
  wave: sound(
    180,
    voice("square", 0.1, 7, "A4 C#5 E5 A5:2 E5 A5 B5 C#6:5"),
    voice("triangle", 0.13, 7, "A2:5 E3:3 A3:5"),
  ),

  // Castle
  select: sound(600, voice("harp", 0.12, 22, "D5:4")),
  move: sound(600, voice("triangle", 0.19, 28, "A3>E3:4"), voice("noise", 0.08, 28, "C5")),
  capture: sound(
    600,
    voice("triangle", 0.19, 26, "D4>A3:3 G3>C3:8"),
    voice("noise", 0.12, 26, "G5:3 C5>C4:6"),
  ),
  warning: sound(150, voice("harp", 0.17, 14, "A5 Eb5:3"), voice("triangle", 0.08, 14, "- A3:3")),
  draw: sound(
    120,
    voice("harp", 0.16, 14, "A4:2 G4:2 E4:2 A4:6"),
    voice("triangle", 0.1, 10, "D3:6 D3:6"),
  ),
} satisfies Record<string, Sound>;
