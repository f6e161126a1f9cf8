/** One `serve` process with 200 rooms in play, and two watching in each: the delay that it adds, and its memory. */
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { WebSocket } from "ws";
import config from "../../deno.json" with { type: "json" };
import { INSTALL } from "../../src/disk/stage_folder.ts";
import { TO_PARTNER, TO_WATCHERS } from "../../src/online/wire.ts";
import { relayClients } from "../../testing/relay_client.ts";
import { until } from "../../testing/wait.ts";
import type { Row } from "./mod.ts";

const ROOMS = 200;
const MESSAGES_PER_SECOND = 25;
const MESSAGE_BYTES = 15;
const WATCHERS = 2;
/** A host sends `text` to its watchers once for each `every` messages to its guest. */
const BROADCAST = { text: TO_WATCHERS + "x".repeat(100), every: 5 };
const WARM_UP_MS = 3000;
const PLAY_MS = 60_000;

/**
 * Runs the `serve` task's own command, so that the child is the relay itself. With `--url`, each
 * room can come from an address of its own, as it would through a proxy.
 */
async function startRelay() {
  const [, ...args] = `${config.tasks.serve} --port 0 --url https://example.com/`.split(" ");
  const options = { args, cwd: INSTALL, stdin: "null", stdout: "piped" } as const;
  const child = new Deno.Command(Deno.execPath(), options).spawn();
  const { value } = await child.stdout.pipeThrough(new TextDecoderStream()).getReader().read();
  return {
    url: value!.match(/http:\S+/)![0],
    /** The most that has been resident since the process started, the site's build included. */
    peakBytes: () =>
      1024 * Number(Deno.readTextFileSync(`/proc/${child.pid}/status`).match(/VmHWM:\s*(\d+)/)![1]),
    async [Symbol.asyncDispose]() {
      child.kill();
      await child.status;
    },
  };
}

/**
 * The players take turns to send a timestamp, at an even pace. `delays` is how long each message
 * took to arrive, and `lags` is how late it was sent. Both are sorted. Large lags mean that the
 * machine was busy.
 */
async function play(sockets: WebSocket[], durationMs: number) {
  const delays: number[] = [];
  const lags = [];
  for (const socket of sockets) {
    socket.removeAllListeners("message").on("message", (data) => {
      const text = data.toString();
      if (text[0] === TO_PARTNER) delays.push(performance.now() - Number(text.slice(1)));
    });
  }
  const perMs = sockets.length * MESSAGES_PER_SECOND / 1000;
  const total = durationMs * perMs;
  const start = performance.now();
  let sent = 0;
  while (sent < total) {
    const due = Math.min(total, (performance.now() - start) * perMs);
    for (; sent < due; sent++) {
      lags.push(performance.now() - start - sent / perMs);
      const socket = sockets[sent % sockets.length];
      socket.send(TO_PARTNER + performance.now().toFixed(3).padStart(MESSAGE_BYTES));
      // Guests have the odd sockets, so `room` is a fraction for them and they never broadcast.
      // Adding `room` spreads the hosts' broadcasts over different rounds.
      const round = Math.floor(sent / sockets.length);
      const room = sent % sockets.length / 2;
      if ((room + round) % BROADCAST.every === 0) socket.send(BROADCAST.text);
    }
    await sleep(1);
  }
  await until(() => delays.length === total, () => `${total - delays.length} messages`);
  return { delays: Float64Array.from(delays).sort(), lags: Float64Array.from(lags).sort() };
}

export async function measure(): Promise<Row[]> {
  const [loadBefore] = loadavg();
  await using relay = await startRelay();
  await using clients = relayClients(relay.url);
  const sockets = [];
  for (let room = 0; room < ROOMS; room++) {
    const players = await clients.pair({ from: `192.0.2.${room}` });
    for (let count = 0; count < WATCHERS; count++) {
      const { socket } = await clients.join(players[0].room, { from: `192.0.2.${room}` });
      socket.removeAllListeners("message");
    }
    sockets.push(...players.map(({ socket }) => socket));
  }
  await play(sockets, WARM_UP_MS);
  const { delays, lags } = await play(sockets, PLAY_MS);
  const at = (sorted: Float64Array, share: number) =>
    `${sorted[Math.ceil(share * sorted.length) - 1].toFixed(1)} ms`;
  return [
    {
      // The players share one process, whose own delay is in the figure too.
      measure:
        `Player to partner, ${ROOMS} rooms with ${WATCHERS} watching: median, 99th percentile, slowest`,
      figure: [0.5, 0.99, 1].map((share) => at(delays, share)).join(", "),
      target: "99th under 25 ms",
    },
    {
      measure: "The players' own process held up: 99th percentile, longest",
      figure: [0.99, 1].map((share) => at(lags, share)).join(", "),
      target: "",
    },
    {
      measure: "The relay's memory at its peak",
      figure: `${(relay.peakBytes() / 1e6).toFixed(0)} MB`,
      target: "under 150 MB",
    },
    { measure: "The machine's load average beforehand", figure: loadBefore.toFixed(1), target: "" },
  ];
}
