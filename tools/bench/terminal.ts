/** Measures the terminal front end in a pty, beside ninvaders. It reads /proc, so it needs Linux. */
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { INSTALL } from "../../src/disk/stage_folder.ts";
import { TRICADE } from "../../testing/command.ts";
import { tempFolder } from "../../testing/folder.ts";
import { type Run, run } from "../../testing/pty.ts";
import { until } from "../../testing/wait.ts";
import { median } from "./median.ts";
import type { Row } from "./mod.ts";

interface Subject {
  name: string;
  command: string[];
  /** Keys that start its game. */
  start: string;
  /** The player's sprite. */
  player: RegExp;
}

export const SIZE: [number, number] = [100, 50];
/** Application cursor keys, which ncurses needs and Tricade takes too. */
export const [LEFT, RIGHT] = ["\x1bOD", "\x1bOC"];
/**
 * The keys pressed in play, in a loop. R brings a tank back or restarts a lost game, so that play
 * never stops.
 */
const PLAY_KEYS = [" ", LEFT, " ", RIGHT, " ", LEFT, " ", RIGHT, " ", "r"];
const KEY_MS = 100;
/** Most of V8's compiling is over by then. */
export const WARM_UP_SECONDS = 20;
export const PLAY_SECONDS = 10;
/** The 4th to the 10th second of a game, while V8 is still compiling. */
const EARLY = { from: 3, seconds: 7 };
export const PROBES = 30;
/**
 * The time between taps when latency is measured. It is not a multiple of a tick, so the taps fall
 * at many different points within a tick.
 */
export const PROBE_GAP_MS = 171;
const STARTS = 9;
/** The home menu's preview has come to rest by then. */
export const SETTLE_MS = 10_000;
export const REST_MS = 4000;

const IMPORT_KIT = [Deno.execPath(), "run", "-A", "-c", join(INSTALL, "deno.json"), "kit.ts"];
export const tricade = (
  line: string,
) => [...TRICADE, "tui", ...line.split(" ").filter(Boolean), "--mute"];
const NINVADERS = {
  name: "ninvaders",
  command: ["/usr/games/ninvaders"],
  start: " ",
  player: /\/-\^-\\/,
};
const GAMES: Subject[] = [
  { name: "Invaders", command: tricade("invaders --seed 1"), start: "", player: /█▀█/ },
  // The sidebar has tanks too, but only the field has a frame to its right.
  { name: "Battle City", command: tricade("battle-city --seed 1"), start: "", player: /◄?★.*│/ },
];

const read = (path: string) => Deno.readTextFileSync(path);

/** Each live thread's time on a core, from schedstat, since clock ticks are too coarse. */
function threadMs(pid: number): Map<string, number> {
  const nanoseconds = (name: string) => parseInt(read(`/proc/${pid}/task/${name}/schedstat`));
  const threads = [...Deno.readDirSync(`/proc/${pid}/task`)];
  return new Map(threads.map(({ name }) => [name, nanoseconds(name) / 1e6]));
}

function megabytes(pid: number, field: "VmRSS" | "VmHWM"): number {
  return Math.round(parseInt(read(`/proc/${pid}/status`).split(`${field}:`)[1]) / 1024);
}

export async function playFor({ pty }: Run, seconds: number): Promise<void> {
  for (let i = 0; i < seconds * 1000 / KEY_MS; i++) {
    pty.write(PLAY_KEYS[i % PLAY_KEYS.length]);
    await sleep(KEY_MS);
  }
}

/** Bytes a second and per cent of a core, while something is done. */
export async function costOf(terminal: Run, act: () => Promise<void>) {
  const pid = terminal.pid();
  const [start, before, written] = [performance.now(), threadMs(pid), terminal.output().length];
  await act();
  const ms = performance.now() - start;
  const bytes = new TextEncoder().encode(terminal.output().slice(written)).length;
  const busy = [...threadMs(pid)].reduce((sum, [id, it]) => sum + it - (before.get(id) ?? 0), 0);
  return { bytes: bytes / ms * 1000, cpu: busy / ms * 100 };
}

/** From a tap to the arrival of the output that draws the player moved that way. */
async function latencyOf(terminal: Run, player: RegExp): Promise<number> {
  const column = () => terminal.find(player)?.x ?? NaN;
  const times: number[] = [];
  let probe: { from: number; way: number; sentAt: number } | undefined;
  const listener = terminal.pty.onData(() => {
    const [arrivedAt, asked] = [performance.now(), probe];
    terminal.emulator.write("", () => {
      if (!asked || asked !== probe || !((column() - asked.from) * asked.way > 0)) return;
      times.push(arrivedAt - asked.sentAt);
      probe = undefined;
    });
  });
  for (let i = 0; i < PROBES; i++) {
    probe = { from: column(), way: i % 2 ? -1 : 1, sentAt: performance.now() };
    terminal.pty.write(probe.way > 0 ? RIGHT : LEFT);
    await sleep(PROBE_GAP_MS);
  }
  listener.dispose();
  return median(times);
}

async function startPlay(terminal: Run, { start, player }: Subject): Promise<void> {
  await until(() => terminal.screen().trim());
  terminal.pty.write(start);
  await terminal.see(player);
}

async function inPlay(subject: Subject, warmUp: number, memorySeconds = 0) {
  using folder = tempFolder();
  await using terminal = run(folder, subject.command, { size: SIZE });
  await startPlay(terminal, subject);
  const latency = await latencyOf(terminal, subject.player);
  await playFor(terminal, warmUp);
  const cost = await costOf(terminal, () => playFor(terminal, PLAY_SECONDS));
  const resident = [];
  for (const seconds of [0, memorySeconds / 2, memorySeconds / 2]) {
    await playFor(terminal, seconds);
    resident.push(megabytes(terminal.pid(), "VmRSS"));
  }
  return { ...cost, latency, resident, peak: megabytes(terminal.pid(), "VmHWM") };
}

async function earlyCost(subject: Subject) {
  using folder = tempFolder();
  await using terminal = run(folder, subject.command, { size: SIZE });
  await startPlay(terminal, subject);
  await playFor(terminal, EARLY.from);
  return await costOf(terminal, () => playFor(terminal, EARLY.seconds));
}

async function atRest(name: string, line: string): Promise<Row> {
  using folder = tempFolder();
  await using terminal = run(folder, tricade(line), { size: SIZE });
  await terminal.see(/Quit|Black to move/);
  await sleep(SETTLE_MS);
  const { cpu } = await costOf(terminal, () => sleep(REST_MS));
  return { measure: `CPU at rest, ${name}`, figure: `${cpu.toFixed(2)}%`, target: "under 0.3%" };
}

/** The milliseconds from starting a command until `word` appears in its output. */
async function startMs(command: string[], word: string): Promise<number> {
  using folder = tempFolder();
  folder.write("kit.ts", `import "terminal-kit"; console.log("ready");`);
  const start = performance.now();
  await using terminal = run(folder, command, { size: SIZE });
  let shownAt = 0;
  terminal.pty.onData(() => shownAt ||= terminal.output().includes(word) ? performance.now() : 0);
  return await until(() => shownAt) - start;
}

async function starts(): Promise<Row[]> {
  const rounds: number[][] = [];
  while (rounds.length < STARTS) {
    const round = [await startMs(IMPORT_KIT, "ready")];
    for (const { command } of GAMES) round.push(await startMs(command, "Pause"));
    rounds.push(round);
  }
  const [kit, ...ours] = rounds[0].map((_, i) => median(rounds.map((round) => round[i])));
  return GAMES.map(({ name }, i) => ({
    measure: `${name}: start to first frame, beside importing terminal-kit`,
    figure: beside(ours[i], kit, (ms) => `${ms.toFixed(0)} ms`),
    target: "at most 3×",
  }));
}

export function beside(
  ours: number,
  theirs: number | undefined,
  show: (value: number) => string,
): string {
  if (theirs === undefined) return `${show(ours)}; ${NINVADERS.command[0]} is missing`;
  return `${(ours / theirs).toFixed(2)}× (${show(ours)} against ${show(theirs)})`;
}

/**
 * ninvaders' figures, if it is installed. It gets no warm-up: it is already compiled, and its game
 * would end before a longer run did.
 */
export async function peerInPlay() {
  const installed = await Deno.stat(NINVADERS.command[0]).catch(() => undefined);
  return installed && await inPlay(NINVADERS, 0);
}

/** `memorySeconds` is how long each game goes on being played, to see whether its memory grows. */
export async function measure(memorySeconds = 10): Promise<Row[]> {
  const peer = await peerInPlay();
  const peerEarly = peer && await earlyCost(NINVADERS);
  const rows: Row[] = [];
  for (const game of GAMES) {
    const ours = await inPlay(game, WARM_UP_SECONDS, memorySeconds);
    const early = await earlyCost(game);
    const add = (measure: string, figure: string, target: string) =>
      rows.push({ measure: `${game.name}: ${measure}`, figure, target });
    add(
      "bytes a second, beside ninvaders",
      beside(ours.bytes, peer?.bytes, (bytes) => bytes.toFixed(0)),
      "under 0.1×",
    );
    add(
      "key to screen, median, beside ninvaders",
      beside(ours.latency, peer?.latency, (ms) => `${ms.toFixed(1)} ms`),
      "at most 1×",
    );
    add(
      "CPU in play, beside ninvaders",
      beside(ours.cpu, peer?.cpu, (cpu) => `${cpu.toFixed(1)}%`),
      "at most 3×",
    );
    add(
      "CPU from the 4th to the 10th second, beside ninvaders",
      beside(early.cpu, peerEarly?.cpu, (cpu) => `${cpu.toFixed(1)}%`),
      "at most 3×",
    );
    add(
      `memory at the start, middle and end of ${memorySeconds} s more`,
      `${ours.resident.join(", ")} MB; peak ${ours.peak} MB`,
      "under 150 MB, and flat",
    );
  }
  const resting = [atRest("home menu", ""), atRest("Castle board", "castle")];
  return [...rows, ...await Promise.all(resting), ...await starts()];
}

if (import.meta.main) console.table(await measure(Deno.args[0] ? Number(Deno.args[0]) : undefined));
