/** Each tone as a looping table of samples. Few overtones keep it from sounding harsh. */
import type { Wave } from "../../assets/sounds.ts";
import { roll } from "../core/random.ts";

export interface WaveTable {
  /** One loop, peaking at 1. Its length is a power of two. */
  samples: Float32Array;
  /** How many of the samples make one cycle of the pitch. */
  perCycle: number;
}

/** The strength of the fundamental, then of each overtone. */
const HARMONICS: Record<Exclude<Wave, "noise">, readonly number[]> = {
  square: [1, 0, 0.33, 0, 0.18, 0, 0.1],
  reed: [1, 0.7, 0.35, 0.1, 0.2, 0.15],
  triangle: [1, 0, -0.11],
  harp: [1, 0.45, 0.2, 0.1],
};

const CYCLE_SAMPLES = 128;
const NOISE_SAMPLES = 4096;
const NOISE_PER_CYCLE = 8;

const tables: Partial<Record<Wave, WaveTable>> = {};

export function tableOf(wave: Wave): WaveTable {
  return tables[wave] ??= wave === "noise" ? noiseTable() : toneTable(HARMONICS[wave]);
}

function toneTable(harmonics: readonly number[]): WaveTable {
  const samples = new Float32Array(CYCLE_SAMPLES);
  harmonics.forEach((strength, overtone) => {
    const turn = 2 * Math.PI * (overtone + 1) / CYCLE_SAMPLES;
    for (let i = 0; i < CYCLE_SAMPLES; i++) samples[i] += strength * Math.sin(turn * i);
  });
  const peak = Math.max(...samples);
  return { samples: samples.map((it) => it / peak), perCycle: CYCLE_SAMPLES };
}

function noiseTable(): WaveTable {
  const dice = { random: 0 };
  const samples = new Float32Array(NOISE_SAMPLES).map(() => roll(dice, 201) / 100 - 1);
  return { samples, perCycle: NOISE_PER_CYCLE };
}
