/** Online Battle City between two whole apps, on a simulated network and its clock. */
import { pair, start, tanksOf } from "../../src/app/online/testing.ts";
import { TICKS_PER_SECOND } from "../../src/core/clock.ts";
import { roll } from "../../src/core/random.ts";
import { startApp, type TestApp } from "../../testing/app.ts";
import { tempFolder } from "../../testing/folder.ts";
import { QUIET, stageText } from "../../testing/samples.ts";
import { playOverBadNetwork, pressAtRandom } from "../soak/online.ts";
import type { Row } from "./mod.ts";

const LINK = { delayMs: 200, jitterMs: 30 };
const TAPS = 500;
const TICKS = 1_000_000;
const TRAFFIC_SECONDS = 300;
/** A WebSocket frame's head and mask, and the heads of TCP and IPv4. */
const BYTES_AROUND_A_MESSAGE = 6 + 32 + 20;
const files = { "levels/level01.json": stageText(QUIET) };

/** The most ticks from a tap until the tank is in its next cell, and the ticks that were stalled. */
function timeTaps(player: TestApp, tank: number, tick: () => void) {
  const dice = { random: 1 };
  const figures = { slowest: 0, stalls: 0 };
  function next() {
    tick();
    if (/^Waiting/.test(player.view.play!.message ?? "")) figures.stalls++;
  }
  for (let tap = 0; tap < TAPS; tap++) {
    const name = tap % 2 === 0 ? "d" : "a";
    const [from] = tanksOf(player)[tank];
    for (const phase of ["down", "up"] as const) {
      player.handle({ type: "key", key: { code: `Key${name.toUpperCase()}`, name }, phase });
    }
    let ticks = 0;
    for (; tanksOf(player)[tank][0] === from; ticks++) next();
    figures.slowest = Math.max(figures.slowest, ticks);
    for (let rest = 20 + roll(dice, 20); rest > 0; rest--) next();
  }
  return figures;
}

async function latency(): Promise<Row> {
  using folder = tempFolder(files);
  const alone = startApp(folder);
  await alone.go("/battle-city");
  await alone.wait(6000);
  const offline = timeTaps(alone, 0, alone.tick);

  using two = await pair("battle-city", { files, ...LINK });
  await start(two.network, two.host, two.guest);
  const { slowest, stalls } = timeTaps(two.guest, 1, () => two.network.tick(16));
  return {
    measure: `Own key to screen at 200 ± 30 ms, the slowest of ${TAPS}`,
    figure: `in ticks, ${slowest}; offline ${offline.slowest}; ${stalls} stalls`,
    target: "within a tick of offline, and no stalls",
  };
}

async function traffic(): Promise<Row> {
  using two = await pair("battle-city", { files, ...LINK });
  const { network, host, guest } = two;
  const dice = { random: 1 };
  await start(network, host, guest);
  for (let tick = 0; tick < TRAFFIC_SECONDS * TICKS_PER_SECOND; tick++) {
    for (const player of [host, guest]) pressAtRandom(player, dice);
    network.tick();
  }
  const { sent } = host.line;
  const [bytes, onWire] = [0, BYTES_AROUND_A_MESSAGE].map((extra) =>
    Math.round(sent.reduce((sum, text) => sum + text.length + extra, 0) / TRAFFIC_SECONDS)
  );
  return {
    measure: "Bytes a second that a player sends",
    figure: `${bytes} in ${
      Math.round(sent.length / TRAFFIC_SECONDS)
    } messages; ${onWire} with every header`,
    target: "under 3,000",
  };
}

/** Plays many games over a bad network, and throws if the two sides ever disagree. */
async function agreement(): Promise<Row> {
  const dice = { random: 1 };
  let [ticks, games] = [0, 0];
  while (ticks < TICKS) ticks += await playOverBadNetwork(games++, dice);
  return {
    measure: "With delay, jitter, stalls and drops",
    figure: `${ticks} ticks in ${games} games: no mismatch, and equal replays`,
    target: "a million",
  };
}

export async function measure(): Promise<Row[]> {
  return [await latency(), await traffic(), await agreement()];
}
