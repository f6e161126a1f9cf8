/** Apps joined by the real relay's rules, over a network with no sockets and no real time. */
import assert from "node:assert/strict";
import type { Network } from "../src/app/ports.ts";
import { TICK_MS } from "../src/core/clock.ts";
import { roll } from "../src/core/random.ts";
import type { Socket } from "../src/online/connection.ts";
import { type ClientEvents, createRelay } from "../src/online/relay.ts";
import { type AppOptions, startApp, type TestApp } from "./app.ts";
import type { Folder } from "./folder.ts";

export const RELAY = "http://relay.test/";
/** The close code of a socket that was cut. */
const ABNORMAL = 1006;

/** An app's own link to the relay. */
interface Line {
  sent: string[];
  /** Each of these cuts one open socket. */
  cuts: Set<() => void>;
  /** Nothing arrives, and nothing is lost. */
  isStalled: boolean;
  /** No socket opens. */
  isDown: boolean;
  /** Changes what the app sends, as another program might. */
  tamper(text: string): string;
  cut(): void;
  socket?: Socket;
  port?: Network;
}

/** One direction of a socket. What is sent on it arrives in order. */
interface Lane {
  line: Line;
  queue: { at: number; arrive(): void }[];
}

export type OnlineApp = TestApp & { line: Line; isAsleep?: boolean };
export type SimulatedNetwork = ReturnType<typeof simulatedNetwork>;

/** `delayMs` and `jitterMs` are from player to player and back, which is four legs. */
export function simulatedNetwork({ delayMs = 0, jitterMs = 0, seed = 1 } = {}) {
  const random = { random: seed };
  let relay = createRelay();
  const lanes = new Set<Lane>();
  const players: OnlineApp[] = [];

  function post(lane: Lane, arrive: () => void): void {
    const jitter = jitterMs * (roll(random, 2001) / 1000 - 1);
    lane.queue.push({ at: network.now + (delayMs + jitter) / 4, arrive });
  }

  function deliver(): void {
    for (let more = true; more;) {
      more = false;
      for (const lane of lanes) {
        const [first] = lane.queue;
        if (!first || first.at > network.now || lane.line.isStalled) continue;
        lane.queue.shift()!.arrive();
        more = true;
      }
    }
  }

  function openSocket(line: Line, url: string): Socket {
    const [up, down]: Lane[] = [{ line, queue: [] }, { line, queue: [] }];
    let connection: ClientEvents | undefined;
    const end = (code: number) => {
      lanes.delete(up);
      lanes.delete(down);
      line.cuts.delete(cut);
      connection?.closed(network.now);
      socket.onclose?.({ code } as CloseEvent);
    };
    const cut = () => end(ABNORMAL);
    const socket: Socket = {
      onopen: null,
      onmessage: null,
      onclose: null,
      send(text) {
        line.sent.push(text);
        post(up, () => connection?.message(line.tamper(text), network.now));
      },
      close: () => post(up, cut),
    };
    line.cuts.add(cut);
    line.socket = socket;
    lanes.add(up).add(down);
    post(up, () => {
      if (line.isDown) return cut();
      post(down, () => socket.onopen?.(new Event("open")));
      connection = relay.accept({
        room: url.split("/").at(-1)!,
        address: `192.0.2.${players.findIndex((it) => it.line === line)}`,
        send: (data) => post(down, () => socket.onmessage?.({ data } as MessageEvent)),
        close: (code) => post(down, () => end(code)),
        unsentBytes: () => 0,
      }, network.now);
    });
    return socket;
  }

  const network = {
    now: 0,
    /** Starts an app. */
    add(folder: Folder, { flags = {}, ports = {} }: AppOptions = {}): OnlineApp {
      const line: Line = {
        sent: [],
        cuts: new Set(),
        isStalled: false,
        isDown: false,
        tamper: (text) => text,
        cut: () => [...line.cuts].forEach((cut) => cut()),
      };
      const port = line.port = {
        openSocket: (url: string) => openSocket(line, url),
        relay: { url: RELAY, friendsUrl: RELAY, site: RELAY },
      };
      const time = () => Math.round(network.now);
      const player = startApp(folder, { flags, ports: { network: port, time, ...ports } });
      players.push(Object.assign(player, { line }));
      return players.at(-1)!;
    },
    /** The app stops with no word, as in a reload. */
    remove(player: OnlineApp) {
      player.line.cut();
      players.splice(players.indexOf(player), 1);
    },
    restartRelay() {
      for (const { line } of players) line.cut();
      relay = createRelay();
    },
    /** One tick for every app that isn't asleep, with the network moving a millisecond or so at a time. */
    tick(steps = 1) {
      for (let step = 0; step < steps; step++) {
        network.now += TICK_MS / steps;
        deliver();
      }
      if (Math.floor(network.now / 1000) > Math.floor((network.now - TICK_MS) / 1000)) {
        relay.sweep(network.now);
      }
      for (const player of players) if (!player.isAsleep) player.tick();
    },
    async wait(ms: number) {
      for (const end = network.now + ms; network.now < end; await Promise.resolve()) network.tick();
      for (const player of players) if (!player.isAsleep) await player.settle();
    },
    /** Runs until the player's screen has the words, or the condition holds. */
    async until(player: TestApp, wanted: string | (() => unknown), seconds = 60) {
      const isThere = typeof wanted === "function" ? wanted : () => player.text.includes(wanted);
      for (const end = network.now + 1000 * seconds; !isThere(); await network.wait(100)) {
        assert.ok(network.now < end, `${wanted} never came: ${player.text}`);
      }
    },
  };
  return network;
}

/** Taps a key with no time passing, so that every app's clock stays with the network's. */
export async function tap(player: TestApp, name: string) {
  await player.key(name, "down");
  await player.key(name, "up");
}

/** The host invites from the game's menu, after `choose`, and the guest follows the link and joins. */
export async function meet(
  network: SimulatedNetwork,
  host: TestApp,
  guest: TestApp,
  game: string,
  choose: () => unknown = () => {},
) {
  await host.go(`/menu/${game}`);
  await host.choose("Invite a friend");
  await choose();
  await host.choose("Get the link");
  await network.until(host, "Waiting for your friend to join");
  const route = host.view.menu!.invitation!.link.split("#")[1];
  await guest.go(route);
  await guest.choose("Join");
  for (const player of [host, guest]) await network.until(player, () => player.view.play);
  return route;
}
