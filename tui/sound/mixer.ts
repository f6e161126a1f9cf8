/** Adds the sounds that are playing into one stream of 16-bit samples. */
import { clamp } from "../../src/core/grid.ts";

export interface Track {
  samples: Float32Array;
  volume: number;
  /** The next sample to play. */
  at: number;
  loops?: boolean;
}

/** The next `count` samples. Tracks that end are taken out of the list. */
export function mix(tracks: Track[], count: number): Int16Array<ArrayBuffer> {
  const sum = new Float32Array(count);
  for (const track of tracks) {
    const { samples, volume, loops } = track;
    for (let i = 0; i < count && track.at < samples.length; i++) {
      sum[i] += samples[track.at++] * volume;
      if (loops && track.at === samples.length) track.at = 0;
    }
  }
  tracks.splice(0, Infinity, ...tracks.filter((track) => track.at < track.samples.length));
  const mixed = new Int16Array(count);
  for (let i = 0; i < count; i++) mixed[i] = clamp(sum[i], -1, 1) * 0x7fff;
  return mixed;
}
