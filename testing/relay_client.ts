/** Bare clients of a real relay, with no game behind them. */
import { once } from "node:events";
import { type ClientOptions, WebSocket } from "ws";
import { digestOf, newSecret } from "../src/online/seats.ts";
import { parseReport, REFUSALS, ROOMS_PATH, WIRE_VERSION } from "../src/online/wire.ts";
import { until } from "./wait.ts";

export const randomSecret = () => newSecret(() => crypto.getRandomValues(new Uint32Array(1))[0]);

/** The options that aren't named here go to ws. */
interface Options extends ClientOptions {
  /** The address that a proxy would give. */
  from?: string;
  secret?: string;
  /** The digest of the secret of the guest whom a host names. */
  guest?: string;
}

/** Makes clients of the relay at a site's address, and cuts them at the end of an `await using`. */
export function relayClients(siteUrl: string, sharedOptions: ClientOptions = {}) {
  const clients: { socket: WebSocket; closedAs?: string | number }[] = [];

  async function connect(room: string, { from, ...options }: Options = {}) {
    const headers = {
      ...sharedOptions.headers,
      ...options.headers,
      ...from ? { "x-forwarded-for": from } : {},
    };
    const url = `${siteUrl.replace(/^http/, "ws")}${ROOMS_PATH}${room}`;
    const socket = new WebSocket(url, { ...sharedOptions, ...options, headers });
    const heard: string[] = [];
    const client = {
      socket,
      room,
      heard,
      /** The refusal's name, or else the close code. */
      closedAs: undefined as string | number | undefined,
      hears: (text: string) => until(() => heard.includes(text), () => `${text} to be heard`),
      closes: (): Promise<string | number> =>
        until(() => client.closedAs, () => "the socket to close"),
      /** Waits for a report of so many people. */
      seesPeople: (count: number) =>
        until(() => heard.map(parseReport).findLast(Boolean)?.people.length === count),
      claim: (keys: object) => socket.send(JSON.stringify({ version: WIRE_VERSION, ...keys })),
    };
    clients.push(client);
    socket.on("message", (data) => client.heard.push(data.toString())).on("error", () => {});
    socket.on("close", (code) => {
      client.closedAs = Object.entries(REFUSALS).find(([, it]) => it === code)?.[0] ?? code;
    });
    await once(socket, "open");
    return client;
  }

  /** Sends a claim, and waits to be let in or refused. */
  async function join(room: string, { secret = randomSecret(), guest, ...options }: Options = {}) {
    const client = await connect(room, options);
    client.claim({ secret, guest });
    await until(() => client.heard.length > 0 || client.closedAs, () => "an answer to the claim");
    return Object.assign(client, { secret });
  }

  function host({ secret = randomSecret(), ...options }: Options = {}) {
    return join(digestOf(secret), { secret, ...options });
  }

  /** A host and a guest who know of each other. */
  async function pair(options: Options = {}) {
    const secret = randomSecret();
    const first = await host({ ...options, guest: digestOf(secret) });
    const second = await join(first.room, { ...options, secret });
    await first.seesPeople(2);
    return [first, second];
  }

  return {
    connect,
    join,
    host,
    pair,
    async [Symbol.asyncDispose]() {
      for (const { socket } of clients) socket.terminate();
      await until(() => clients.every((client) => client.closedAs));
    },
  };
}

type RelayClient = Awaited<ReturnType<ReturnType<typeof relayClients>["connect"]>>;

/** Waits for a message to go each way between two seated clients. */
export async function exchange([first, second]: RelayClient[]) {
  const word = randomSecret();
  for (const client of [first, second]) client.socket.send(`>${word}`);
  await Promise.all([first.hears(`>${word}`), second.hears(`>${word}`)]);
}
