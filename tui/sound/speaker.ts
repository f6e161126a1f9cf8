/**
 * Sound through one long-lived sox process. Starting one for each sound would stall the game,
 * and its pipe holds over a second, so the samples are written only just ahead of the clock.
 */
import type { Sound } from "../../assets/sounds.ts";
import type { Speaker } from "../../src/app/ports.ts";
import { SAMPLE_RATE, synthesize } from "../../src/audio/mod.ts";
import type { System } from "../system.ts";
import { mix, type Track } from "./mixer.ts";

const WRITE_EVERY_MS = 30;
const LEAD_MS = 70;
/** Silence after the last sound, which pushes its end through sox's buffers. */
const TAIL_MS = 250;
/** Writes that may wait on a player that has stopped reading. Later ones are dropped. */
const MAX_WAITING = 8;

/** Raw samples from standard input, through a small buffer so that sounds aren't late. */
const INPUT_ARGS = `-q --buffer 1024 -t raw -r ${SAMPLE_RATE} -e signed -b 16 -c 1 -`.split(" ");

export interface SoxSpeaker extends Speaker {
  /** Ends the process. The next sound starts another. */
  stop(): void;
}

/** `tell` is called once if there turns out to be no sound. */
export function createSpeaker(sox: System["sox"], tell: (message: string) => void): SoxSpeaker {
  const samplesBySound = new Map<Sound, Float32Array>();
  let tracks: Track[] = [];
  let player:
    | { child: Deno.ChildProcess; pipe: WritableStreamDefaultWriter<Uint8Array> }
    | undefined;
  let silent = false;
  let timer: ReturnType<typeof setInterval> | undefined;
  /** The time at which the samples written so far will have been played. */
  let writtenUntil = 0;
  /** When a track was last playing. */
  let soundedAt = 0;
  let waitingWrites = 0;

  function giveUp(message: string) {
    stop();
    silent = true;
    tracks = [];
    tell(message);
  }

  function spawn() {
    try {
      const child = new Deno.Command(sox.program, {
        args: [...INPUT_ARGS, ...sox.output],
        stdin: "piped",
        stdout: "null",
        stderr: "null",
      }).spawn();
      player = { child, pipe: child.stdin.getWriter() };
      child.status.then(() => {
        if (player?.child === child) {
          giveUp(`No sound: it needs a sound card, and sox (${sox.installCommand}).`);
        }
      });
    } catch {
      giveUp(`No sound: it needs sox (${sox.installCommand}).`);
    }
  }

  function pump() {
    const now = performance.now();
    if (tracks.length > 0) soundedAt = now;
    if (now - soundedAt > TAIL_MS) return stopPumping();
    const count = Math.floor((now + LEAD_MS - Math.max(writtenUntil, now)) * SAMPLE_RATE / 1000);
    writtenUntil = Math.max(writtenUntil, now) + count * 1000 / SAMPLE_RATE;
    const bytes = new Uint8Array(mix(tracks, count).buffer);
    if (waitingWrites >= MAX_WAITING) return;
    waitingWrites++;
    // A failed write means that the process has ended, which `spawn` reports.
    player!.pipe.write(bytes).catch(() => {}).finally(() => waitingWrites--);
  }

  function stopPumping() {
    clearInterval(timer);
    timer = undefined;
  }

  function stop() {
    const child = player?.child;
    player = undefined;
    stopPumping();
    try {
      child?.kill("SIGKILL");
    } catch {
      // It had already ended.
    }
  }

  function add(sound: Sound, volume: number, loops?: boolean) {
    if (!player && !silent) spawn();
    if (silent) return;
    if (!samplesBySound.has(sound)) samplesBySound.set(sound, synthesize(sound));
    const samples = samplesBySound.get(sound)!;
    // A sound cuts off its own earlier playing, so that a volley doesn't pile up.
    tracks = tracks.filter((track) => track.samples !== samples);
    tracks.push({ samples, volume, at: 0, loops });
    if (timer !== undefined) return;
    timer = setInterval(pump, WRITE_EVERY_MS);
    pump();
  }

  function loop(tune: Sound | undefined, volume: number) {
    tracks = tracks.filter((track) => !track.loops);
    if (tune) add(tune, volume, true);
  }

  // Starting the process or making a tune takes a moment, so it is put off until the frame has been
  // written.
  return {
    stop,
    play: (sound, volume) => setTimeout(() => add(sound, volume)),
    loop: (tune, volume) => setTimeout(() => loop(tune, volume)),
  };
}
