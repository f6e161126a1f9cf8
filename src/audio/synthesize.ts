/** Turns a sound's notes into samples. */
import type { Sound, Voice } from "../../assets/sounds.ts";
import { type Note, parseNotes } from "./notation.ts";
import { tableOf } from "./waves.ts";

/** Samples a second. */
export const SAMPLE_RATE = 22050;

const STEPS_PER_BEAT = 4;

/** Every note fades in from silence and back out. This prevents clicks, even where a tune loops. */
const ATTACK_SAMPLES = 0.002 * SAMPLE_RATE;
const RELEASE_SAMPLES = 0.008 * SAMPLE_RATE;

/** The sound in mono, from -1 to 1, as long as its longest voice. Throws on a misspelt note. */
export function synthesize({ tempo, voices }: Sound): Float32Array<ArrayBuffer> {
  const perStep = Math.round(SAMPLE_RATE * 60 / tempo / STEPS_PER_BEAT);
  const lines = voices.map((voice) => ({ voice, ...parseNotes(voice.notes) }));
  const mix = new Float32Array(Math.max(0, ...lines.map((line) => line.steps)) * perStep);
  // If the voices together could pass full scale, all are turned down equally so that they don't
  // clip.
  const gain = 1 / Math.max(1, voices.reduce((sum, voice) => sum + voice.volume, 0));

  for (const { voice, notes } of lines) {
    // A tune has hundreds of notes but only dozens of different ones, so each is worked out once.
    const played: Record<string, Float32Array> = {};
    for (const note of notes) {
      played[note.text] ??= playNote(voice, note, note.steps * perStep, gain);
      addInto(mix, played[note.text], note.start * perStep);
    }
  }
  return mix;
}

function playNote(voice: Voice, note: Note, length: number, gain: number): Float32Array {
  const { samples: table, perCycle } = tableOf(voice.wave);
  const wrap = table.length - 1;
  const slide = (note.to / note.from) ** (1 / length);
  const decay = 10 ** (-voice.fade / 20 / length);
  const samples = new Float32Array(length);
  let speed = note.from * perCycle / SAMPLE_RATE;
  let level = voice.volume * gain;
  let phase = 0;
  for (let i = 0; i < length; i++) {
    const index = phase | 0;
    const before = table[index & wrap];
    samples[i] = level * (before + (table[index + 1 & wrap] - before) * (phase - index));
    phase += speed;
    speed *= slide;
    level *= decay;
  }
  for (let i = 0; i < ATTACK_SAMPLES; i++) samples[i] *= i / ATTACK_SAMPLES;
  for (let i = 0; i < RELEASE_SAMPLES; i++) samples[length - 1 - i] *= i / RELEASE_SAMPLES;
  return samples;
}

function addInto(mix: Float32Array, samples: Float32Array, offset: number): void {
  for (let i = 0; i < samples.length; i++) mix[offset + i] += samples[i];
}
