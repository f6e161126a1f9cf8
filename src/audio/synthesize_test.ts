import assert from "node:assert/strict";
import { sound, SOUNDS, voice } from "../../assets/sounds.ts";
import { BOSS_TUNE, CASTLE_TUNE, MARCH } from "../../assets/tunes.ts";
import { SAMPLE_RATE, synthesize } from "./mod.ts";
import { parseNotes } from "./notation.ts";

const TUNES = { MARCH, BOSS_TUNE, CASTLE_TUNE };

/** At this tempo a step is a second. */
const slowly = (notes, fade = 0) => synthesize(sound(15, voice("triangle", 0.5, fade, notes)));
const second = (samples, n) => samples.subarray(n * SAMPLE_RATE, (n + 1) * SAMPLE_RATE);
const peakOf = (samples) => samples.reduce((peak, it) => Math.max(peak, Math.abs(it)), 0);
const cyclesIn = (samples) => samples.filter((it, i) => it > 0 && !(samples[i - 1] > 0)).length;

function assertNear(actual, expected, tolerance) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not near ${expected}`);
}

Deno.test("notes sound at concert pitch", () => {
  const pitches = { "A4": 440, "A2": 110, "C4": 261.6, "F#5": 740, "Gb5": 740, "Bb3": 233.1 };
  for (const [note, hertz] of Object.entries(pitches)) assertNear(cyclesIn(slowly(note)), hertz, 1);
});

Deno.test("lengths and rests count in steps, and bar lines count for nothing", () => {
  const samples = slowly("A4:2 | -:2 |\n A3");
  assert.equal(samples.length, 5 * SAMPLE_RATE);
  [440, 440, 0, 0, 220].forEach((hertz, n) => assertNear(cyclesIn(second(samples, n)), hertz, 1));
});

Deno.test("a slide moves evenly through the octaves", () => {
  const samples = slowly("A3>A5:2");
  assertNear(cyclesIn(second(samples, 0)), 220 / Math.LN2, 2);
  assertNear(cyclesIn(second(samples, 1)), 440 / Math.LN2, 2);
});

Deno.test("a note starts at its volume and dies away by its fade", () => {
  const samples = slowly("A4:2", 40);
  assertNear(peakOf(second(samples, 0)), 0.5, 0.01);
  assertNear(peakOf(second(samples, 1)), 0.05, 0.001);
});

Deno.test("voices that would clip are turned down together", () => {
  const loud = voice("square", 1, 0, "A4");
  assertNear(peakOf(synthesize(sound(60, loud, loud, loud))), 0.99, 0.01 + 1e-6);
});

Deno.test("a word that is not a note is named", () => {
  for (const word of ["H4", "C", "C4:0", "c4", "C4>", "-:x"]) {
    assert.throws(() => slowly(`C4 ${word}`), { message: new RegExp(`^${word} is not a note`) });
  }
});

Deno.test("every sound is audible, repeatable, and silent at both ends", () => {
  for (const [name, sound] of Object.entries({ ...SOUNDS, ...TUNES })) {
    const samples = synthesize(sound);
    assert.ok(peakOf(samples) > 0.04, name);
    assert.equal(peakOf([samples[0], samples.at(-1)]), 0, name);
    assert.ok(synthesize(sound).every((it, i) => it === samples[i]), name);
  }
});

Deno.test("any three effects fit over any tune without clipping", () => {
  const loudest = (sounds) => Math.max(...Object.values(sounds).map(synthesize).map(peakOf));
  assert.ok(3 * loudest(SOUNDS) + loudest(TUNES) <= 1);
});

Deno.test("a tune lasts 20 to 30 seconds, and its voices end together so that it loops", () => {
  for (const [name, tune] of Object.entries(TUNES)) {
    assertNear(synthesize(tune).length / SAMPLE_RATE, 25, 5);
    assert.equal(new Set(tune.voices.map((it) => parseNotes(it.notes).steps)).size, 1, name);
  }
});
