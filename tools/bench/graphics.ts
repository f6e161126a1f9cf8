/** Measures pixel art in a pty that answers as kitty or a sixel terminal would, beside ninvaders. */
import { setTimeout as sleep } from "node:timers/promises";
import { PALETTE, rgbOf } from "../../assets/palette.ts";
import { tempFolder } from "../../testing/folder.ts";
import { claiming, createPictureTerminal } from "../../testing/picture_terminal.ts";
import { type Run, run } from "../../testing/pty.ts";
import { median } from "./median.ts";
import type { Row } from "./mod.ts";
import * as bench from "./terminal.ts";

type Protocol = "kitty" | "sixel";

const PROTOCOLS: Protocol[] = ["kitty", "sixel"];
const CPU_TARGETS = { kitty: 3, sixel: 5 };
/**
 * Each game's `colour` identifies the player. In the lower part of the field, nothing else that
 * moves has it.
 */
const GAMES = [
  { name: "Battle City", line: "battle-city", colour: PALETTE.y, kitty: 0.15, sixel: 1.5 },
  { name: "Invaders", line: "invaders --mode arcade", colour: PALETTE.l, kitty: 0.5, sixel: 3 },
];
/** Battle City's countdown is over by then. */
const COUNTDOWN_MS = 4000;

/** The mean column of the pixels of a colour in the lower half of the screen. */
function meanColumn(pixels: Int32Array, width: number, colour: number): number {
  const [red, green, blue] = rgbOf(colour);
  const isNear = (level: number, wanted: number) => Math.abs((level & 255) - wanted) <= 2;
  let sum = 0;
  let count = 0;
  for (let i = pixels.length / 2; i < pixels.length; i++) {
    const pixel = pixels[i];
    if (!isNear(pixel >> 16, red) || !isNear(pixel >> 8, green) || !isNear(pixel, blue)) continue;
    sum += i % width;
    count++;
  }
  return sum / count;
}

/**
 * The median milliseconds from a tap to the output that shows the player turned or moved. The
 * pictures are decoded after the last tap, so that decoding doesn't slow what is being timed.
 */
async function latencyOf(terminal: Run, colour: number): Promise<number> {
  const decoded = createPictureTerminal({ width: bench.SIZE[0], height: bench.SIZE[1] });
  const earlier = terminal.output();
  const probes: { time: number; text: string }[][] = [];
  let sentAt = 0;
  const listener = terminal.pty.onData((text) =>
    probes.at(-1)!.push({ time: performance.now() - sentAt, text })
  );
  for (let i = 0; i < bench.PROBES; i++) {
    probes.push([]);
    sentAt = performance.now();
    terminal.pty.write(i % 2 ? bench.LEFT : bench.RIGHT);
    await sleep(bench.PROBE_GAP_MS);
  }
  listener.dispose();

  decoded.write(earlier);
  const column = () => meanColumn(decoded.pixels(), decoded.width, colour);
  return median(probes.flatMap((chunks) => {
    const from = column();
    let shownAt: number | undefined;
    for (const { time, text } of chunks) {
      decoded.write(text);
      if (shownAt === undefined && Math.abs(column() - from) > 0) shownAt = time;
    }
    return shownAt ?? [];
  }));
}

async function withTerminal<T>(protocol: Protocol, line: string, use: (it: Run) => Promise<T>) {
  using folder = tempFolder();
  const options = { size: bench.SIZE, prepare: claiming(protocol) };
  await using terminal = run(folder, bench.tricade(line), options);
  await terminal.see("Pause");
  return await use(terminal);
}

async function costInPlay(terminal: Run) {
  await bench.playFor(terminal, bench.WARM_UP_SECONDS);
  return await bench.costOf(terminal, () => bench.playFor(terminal, bench.PLAY_SECONDS));
}

async function atRest(protocol: Protocol): Promise<Row> {
  const { bytes } = await withTerminal(protocol, "castle", async (terminal) => {
    await sleep(bench.SETTLE_MS);
    return await bench.costOf(terminal, () => sleep(bench.REST_MS));
  });
  return { measure: `${protocol}: bytes a second at rest`, figure: `${bytes}`, target: "0" };
}

export async function measure(): Promise<Row[]> {
  const peer = await bench.peerInPlay();
  const rows: Row[] = [];
  for (const protocol of PROTOCOLS) {
    for (const game of GAMES) {
      const line = `${game.line} --seed 1`;
      const { bytes, cpu } = await withTerminal(protocol, line, costInPlay);
      const latency = await withTerminal(protocol, line, async (terminal) => {
        await sleep(COUNTDOWN_MS);
        return await latencyOf(terminal, game.colour);
      });
      const name = `${protocol}, ${game.name}`;
      rows.push({
        measure: `${name}: bytes a second, beside ninvaders`,
        figure: bench.beside(bytes, peer?.bytes, (it) => it.toFixed(0)),
        target: `under ${game[protocol]}×`,
      }, {
        measure: `${name}: CPU in play, beside ninvaders`,
        figure: bench.beside(cpu, peer?.cpu, (it) => `${it.toFixed(1)}%`),
        target: `at most ${CPU_TARGETS[protocol]}×`,
      }, {
        measure: `${name}: key to screen, median, beside ninvaders`,
        figure: bench.beside(latency, peer?.latency, (it) => `${it.toFixed(1)} ms`),
        target: "at most 1×",
      });
    }
  }
  return [...rows, ...await Promise.all(PROTOCOLS.map(atRest))];
}
