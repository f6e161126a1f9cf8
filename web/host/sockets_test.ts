import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { RELAY_LIMITS } from "../../src/online/relay_limits.ts";
import { digestOf } from "../../src/online/seats.ts";
import { HEARTBEAT, MAX_WATCHERS, parseReport } from "../../src/online/wire.ts";
import { serve } from "../../testing/command.ts";
import { exchange, randomSecret, relayClients } from "../../testing/relay_client.ts";
import { eventually, until } from "../../testing/wait.ts";
import { CONNECTIONS_PER_ADDRESS } from "./listen.ts";
import { serveRelay } from "./sockets.ts";

const { messageBytes, roomsPerAddress, socketsPerAddress } = RELAY_LIMITS;
const LARGEST = ">".repeat(messageBytes);

function repeat(times, act) {
  for (let done = 0; done < times; done++) act();
}

/** The results of doing something several times at once. */
const several = (length, act) => Promise.all(Array.from({ length }, () => act()));

/** What a client sends, and what it is closed as. Each flood is many times the allowance. */
const OFFENCES = [
  ["too large a message", (socket) => socket.send(`${LARGEST}x`), "limit"],
  ["too many messages", (socket) => repeat(10_000, () => socket.send(">")), "limit"],
  ["too many bytes", (socket) => repeat(400, () => socket.send(LARGEST)), "limit"],
  ["too many pongs", (socket) => repeat(10_000, () => socket.pong()), "limit"],
  ["a binary message", (socket) => socket.send(new Uint8Array(1)), "version"],
  ["text that is not UTF-8", (socket) => socket.send(Uint8Array.of(255), { binary: false }), 1007],
  ["an unmasked frame", (socket) => socket.send("x", { mask: false }), 1002],
];

Deno.test("serve is a relay, which drops one client without harming the rest", async (test) => {
  await using server = await serve("--url", "https://example.com/");
  await using clients = relayClients(server.url);
  const bystanders = await clients.pair({ origin: "https://elsewhere.example" });
  const silent = await clients.connect("unclaimed");

  /** A step has clients of its own, and the bystanders play on after it. */
  const step = (name, run) =>
    test.step(name, async () => {
      await using own = relayClients(server.url);
      await run(own);
      await exchange(bystanders);
    });

  await step("it forwards the largest message uncompressed, and echoes", async ({ pair }) => {
    const [host, guest] = await pair();
    host.socket.send(LARGEST);
    host.socket.send(HEARTBEAT);
    await Promise.all([guest.hears(LARGEST), host.hears(HEARTBEAT)]);
    assert.equal(host.socket.extensions, "");
  });

  await step("each refusal of a seat has its code", async ({ connect, join, pair }) => {
    const [host, guest] = await pair();
    assert.equal((await join(digestOf(randomSecret()))).closedAs, "noRoom");
    assert.equal((await join("mistyped")).closedAs, "noRoom");
    await several(MAX_WATCHERS, () => join(host.room));
    assert.equal((await join(host.room)).closedAs, "full");
    const newer = await connect(host.room);
    newer.socket.send(JSON.stringify({ version: 0, secret: guest.secret }));
    assert.equal(await newer.closes(), "version");
    await exchange([host, await join(host.room, { secret: guest.secret })]);
    assert.equal(await guest.closes(), "replaced");
  });

  await step("a socket elsewhere, or for another host, is refused", async ({ connect }) => {
    await assert.rejects(connect("a/b"), /404/);
    await assert.rejects(connect("../levels/index.json"), /404/);
    await assert.rejects(connect("a", { headers: { host: "example.org" } }), /403/);
  });

  await step("a link that breaks is reported to the partner", async ({ pair }) => {
    const [host, guest] = await pair();
    guest.socket.terminate();
    await host.seesPeople(1);
  });

  await step("a burst after a stall arrives whole and in order", async ({ pair }) => {
    const [host, guest] = await pair();
    const texts = Array.from({ length: 600 }, (_, tick) => `>tick ${tick}`);
    for (const text of texts) host.socket.send(text);
    await guest.hears(">tick 599");
    assert.deepEqual(guest.heard.slice(1), texts);
  });

  for (const [name, offend, closedAs] of OFFENCES) {
    await step(`a client is dropped for ${name}`, async ({ host, join }) => {
      // The offender is alone, so that its flood can't put a partner past a limit.
      const offender = await host();
      offend(offender.socket);
      assert.equal(await offender.closes(), closedAs);
      await (await join(offender.room)).seesPeople(1);
    });
  }

  await step("a client that doesn't read is dropped", async ({ join, pair }) => {
    let [host, guest] = await pair();
    guest.socket.pause();
    // The system's buffers hold an unknown amount. Each new socket may send another burst.
    while (host.heard.map(parseReport).findLast(Boolean).people.length === 2) {
      host = await join(host.room, { secret: host.secret, guest: digestOf(guest.secret) });
      repeat(32, () => host.socket.send(LARGEST));
      host.socket.send(HEARTBEAT);
      await host.hears(HEARTBEAT);
    }
    assert.equal(host.closedAs, undefined);
  });

  await step("an address has only so many sockets", async ({ pair, host }) => {
    await several(socketsPerAddress / 2, () => pair({ from: "2001:db8::1" }));
    assert.equal((await host({ from: "192.0.2.9, 2001:db8::2" })).closedAs, "busy");
    await exchange(await pair({ from: "2001:db8:0:1::1" }));
  });

  await step("an address has only so many rooms", async ({ host, pair }) => {
    const hosts = await several(roomsPerAddress, () => host({ from: "192.0.2.1" }));
    assert.deepEqual(hosts.filter(({ closedAs }) => closedAs), []);
    assert.equal((await host({ from: "192.0.2.1" })).closedAs, "busy");
    await exchange(await pair({ from: "192.0.2.2" }));
  });

  await step("a socket that never claims a seat is dropped", async () => {
    assert.equal(await silent.closes(), "limit");
  });
});

Deno.test("with no --url, a client can't pass for another address", async () => {
  await using server = await serve();
  await using clients = relayClients(server.url);
  await several(roomsPerAddress, () => clients.host({ from: "192.0.2.1" }));
  assert.equal((await clients.host({ from: "192.0.2.2" })).closedAs, "busy");
});

Deno.test("an address has only so many connections, and one that closes makes way", async () => {
  await using server = await serve();
  await using clients = relayClients(server.url);
  const players = await clients.pair();
  const { hostname: host, port } = new URL(server.url);
  const connections = [];
  for (let count = players.length; count <= CONNECTIONS_PER_ADDRESS; count++) {
    connections.push(connect({ host, port }).resume().on("error", () => {}));
    await once(connections.at(-1), "connect");
  }
  await until(() => connections.at(-1).destroyed);
  assert.equal(connections.filter(({ destroyed }) => destroyed).length, 1);
  await exchange(players);

  for (const connection of connections) connection.destroy();
  await eventually(async () => assert.match(await (await fetch(server.url)).text(), /Tricade/));
});

/** For the limits that the command would take minutes, or thousands of sockets, to reach. */
async function smallRelay(limits) {
  const server = createServer();
  const stop = serveRelay(server, undefined, { ...RELAY_LIMITS, ...limits });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const clients = relayClients(`http://127.0.0.1:${server.address().port}/`);
  return {
    ...clients,
    async [Symbol.asyncDispose]() {
      stop();
      await Promise.all([once(server.close(), "close"), clients[Symbol.asyncDispose]()]);
    },
  };
}

Deno.test("an idle socket is dropped, and then its empty room is forgotten", async () => {
  await using relay = await smallRelay({ idleMs: 0, emptyRoomMs: -1 });
  const host = await relay.host();
  assert.equal(await host.closes(), "limit");
  assert.equal((await relay.join(host.room)).closedAs, "noRoom");
});

Deno.test("a relay has only so many rooms and sockets", async () => {
  await using relay = await smallRelay({ rooms: 1, sockets: 2 });
  const host = await relay.host();
  assert.equal((await relay.host()).closedAs, "busy");
  await (await relay.join(host.room)).seesPeople(2);
  assert.equal((await relay.join(host.room)).closedAs, "busy");
});
