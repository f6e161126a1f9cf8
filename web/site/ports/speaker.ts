/** Sound through Web Audio, which a browser allows only after the first gesture. */
import type { Sound } from "../../../assets/sounds.ts";
import type { Speaker } from "../../../src/app/ports.ts";
import { SAMPLE_RATE, synthesize } from "../../../src/audio/mod.ts";

export function createSpeaker(): Speaker {
  const buffers = new Map<Sound, AudioBuffer>();
  const playing = new Map<Sound, AudioBufferSourceNode>();
  let context: AudioContext | undefined;
  let music: { tune?: Sound; volume: number } = { volume: 0 };

  /** A sound cuts off its own earlier playing, so that a volley doesn't pile up. */
  function start(sound: Sound, volume: number, loop = false) {
    if (!context) return;
    if (!buffers.has(sound)) {
      const samples = synthesize(sound);
      buffers.set(sound, new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE }));
      buffers.get(sound)!.copyToChannel(samples, 0);
    }
    const source = new AudioBufferSourceNode(context, { buffer: buffers.get(sound), loop });
    source.connect(new GainNode(context, { gain: volume })).connect(context.destination);
    source.start();
    playing.get(sound)?.stop();
    playing.set(sound, source);
  }

  function unlock() {
    if (context) return void (context.state !== "running" && context.resume());
    context = new AudioContext();
    if (music.tune) start(music.tune, music.volume, true);
  }
  for (const gesture of ["keydown", "mousedown", "pointerup", "gamepadconnected"]) {
    addEventListener(gesture, unlock, { capture: true });
  }

  return {
    play: (sound, volume) => start(sound, volume),
    loop(tune, volume) {
      if (music.tune) playing.get(music.tune)?.stop();
      music = { tune, volume };
      if (tune) start(tune, volume, true);
    },
  };
}
