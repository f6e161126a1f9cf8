import assert from "node:assert/strict";
import { createRelay } from "./relay.ts";
import { RELAY_LIMITS, subnetOf } from "./relay_limits.ts";
import { digestOf } from "./seats.ts";
import { HEARTBEAT, parseReport, PROBE, REFUSALS, WIRE_VERSION } from "./wire.ts";

/** A player is named by one hex digit, and a room by its host. */
const secretOf = (name) => name.repeat(32);
const digest = (name) => digestOf(secretOf(name));
const nameOf = (wanted) => [..."0123456789abcdef"].find((name) => digest(name) === wanted);

/** A relay with a clock of its own. A client's `heard` has each report as who is there, such as `ab`. */
function startRelay(limits = {}) {
  const relay = createRelay({ ...RELAY_LIMITS, ...limits });
  let now = 0;

  function connect(room, address = "home") {
    const client = { heard: [], unsent: 0 };
    const connection = relay.accept({
      room: digest(room),
      address,
      send(text) {
        const people = parseReport(text)?.people;
        client.heard.push(people?.map((it) => nameOf(it.digest)).sort().join("") ?? text);
      },
      close: (code) => client.heard.push(Object.keys(REFUSALS).find((it) => REFUSALS[it] === code)),
      unsentBytes: () => client.unsent,
    }, now);
    client.say = (text) => connection.message(text, now);
    client.leave = () => connection.closed(now);
    return client;
  }

  function join(name, room, { address, ...door } = {}) {
    const client = connect(room, address);
    client.claim = ({ guest, admitted, ...keys }) =>
      client.say(JSON.stringify({
        version: WIRE_VERSION,
        secret: secretOf(name),
        guest: guest && digest(guest),
        admitted: admitted?.map(digest),
        ...keys,
      }));
    client.claim(door);
    return client;
  }

  /** Room a with both its players, who have heard nothing yet. */
  function pair() {
    const players = [join("a", "a", { guest: "b" }), join("b", "a")];
    for (const player of players) player.heard.length = 0;
    return players;
  }

  return { connect, join, pair, wait: (ms) => relay.sweep(now += ms) };
}

/** Steps in room a: `b` joins, `a+b` joins naming its guest, `-1` is socket 1 leaving. */
const SEATING = [
  ["a host opens a room", "a", ["a"]],
  ["a visitor can't", "b", ["noRoom"]],
  ["each is told who comes and goes", "a b c -1", ["a, ab, abc, ac", "ab, abc", "abc, ac"]],
  ["a visitor may come while the host is away", "a -0 b a", ["a", "b, ab", "ab"]],
  ["a newer socket replaces a visitor's", "a b b -1", ["a, ab, ab", "ab, replaced", "ab"]],
  ["a newer socket replaces a host's", "a b a -0", ["a, ab, replaced", "ab, ab", "ab"]],
];

for (const [title, steps, expected] of SEATING) {
  Deno.test(`seating: ${title}`, () => {
    const { join } = startRelay();
    const clients = [];
    for (const step of steps.split(" ")) {
      if (step[0] === "-") clients[step[1]].leave();
      else clients.push(join(step[0], "a", { guest: step[2] }));
    }
    assert.deepEqual(clients.map(({ heard }) => heard.join(", ")), expected);
  });
}

Deno.test("eight may watch, and the guest's place is kept for them", () => {
  const { join } = startRelay();
  join("a", "a", { guest: "b" });
  const heard = [..."123456789b1"].map((name) => join(name, "a").heard[0]);
  assert.deepEqual(heard.slice(7), ["12345678a", "full", "12345678ab", "12345678ab"]);
});

Deno.test("a locked room lets in only the guest and those named, even while the host is away", () => {
  const { join } = startRelay();
  join("a", "a", { guest: "b", admitted: ["c"] }).leave();
  assert.deepEqual([..."bcd"].map((name) => join(name, "a").heard[0]), ["b", "bc", "locked"]);
});

Deno.test("a closed room sends everyone away, and tells those who come later", () => {
  const { join, pair } = startRelay();
  const [host, guest] = pair();
  host.claim({ guest: "b", isClosed: true });
  for (const { heard } of [host, guest, join("b", "a")]) assert.deepEqual(heard, ["closed"]);
});

Deno.test("only the host says who has the seat, or may come in", () => {
  const { join, pair } = startRelay();
  const [host, guest] = pair();
  const watcher = join("c", "a", { guest: "c", admitted: [], isClosed: true });
  const passed = () => host.heard.filter((text) => text.startsWith(">"));
  const speak = () => [guest, watcher].forEach((it, index) => it.say(`>${index}`));
  speak();
  host.claim({ guest: "c" });
  speak();
  host.claim({});
  speak();
  assert.deepEqual([passed(), join("d", "a").heard], [[">0", ">1"], ["abcd"]]);
});

Deno.test("a visitor who keeps changing their card is dropped", () => {
  const { join, pair } = startRelay();
  const [host] = pair();
  const visitor = join("c", "a");
  for (let count = 0; count < 100; count++) visitor.claim({ card: `${count}` });
  assert.deepEqual([visitor.heard.at(-1), host.heard.length], ["limit", 61]);
});

Deno.test("a first message that is no claim of this version is refused", () => {
  const claims = [
    { version: WIRE_VERSION + 1, secret: secretOf("a") },
    { version: WIRE_VERSION, secret: "a" },
    { version: WIRE_VERSION, secret: secretOf("a"), guest: "b" },
    null,
  ];
  for (const text of [HEARTBEAT, "{", ...claims.map((it) => JSON.stringify(it))]) {
    const client = startRelay().connect("a");
    client.say(text);
    assert.deepEqual(client.heard, ["version"], text);
  }
});

Deno.test("the players reach each other, the host the watchers, and a watcher nobody", () => {
  const { join, pair } = startRelay();
  const [host, guest] = pair();
  const clients = { host, guest, watcher: join("c", "a"), elsewhere: join("d", "d") };
  for (const client of Object.values(clients)) client.heard.length = 0;
  for (const [name, client] of Object.entries(clients)) {
    for (const mark of ">*") client.say(mark + name);
  }
  guest.say(HEARTBEAT);
  assert.deepEqual(Object.values(clients).map(({ heard }) => heard), [
    [">guest"],
    [">host", HEARTBEAT],
    ["*host"],
    [],
  ]);
});

Deno.test("a socket that was replaced reaches nobody", () => {
  const { join, pair } = startRelay();
  const [host, replaced] = pair();
  join("b", "a");
  replaced.say(">hello");
  assert.deepEqual(host.heard, ["ab"]);
});

Deno.test("a watcher who doesn't read is dropped, and play goes on", () => {
  const { join, pair } = startRelay();
  const [host, guest] = pair();
  const [slow, quick] = [join("c", "a"), join("d", "a")];
  slow.unsent = RELAY_LIMITS.unsentBytes + 1;
  host.say("*tick");
  host.say(">input");
  assert.deepEqual([slow, quick, guest].map(({ heard }) => heard.at(-1)), [
    "limit",
    "*tick",
    ">input",
  ]);
});

const { messageBytes, claimMs, idleMs, emptyRoomMs, unsentBytes } = RELAY_LIMITS;

/** What is sent: so many messages, of this text, this many milliseconds apart. */
const SENDING = [
  ["the largest message", 1, ">".repeat(messageBytes), 0, true],
  ["one byte more", 1, ">".repeat(messageBytes + 1), 0, false],
  ["too many bytes in few letters", 1, `>${"é".repeat(messageBytes / 2)}`, 0, false],
  ["play that was held up for 30 seconds", 900, ">123456789abcde", 0, true],
  ["the full rate for a minute", 7200, ">", 1000 / 120, true],
  ["twice the rate for a minute", 14400, ">", 1000 / 240, false],
  ["a long game in pieces", 1000, ">".repeat(16 * 1024), 50, true],
  ["ten seconds of those pieces at once", 200, ">".repeat(16 * 1024), 0, true],
  ["large messages without end", 1000, ">".repeat(messageBytes), 50, false],
];

for (const [title, count, text, gapMs, isAllowed] of SENDING) {
  Deno.test(`sending: ${title} is ${isAllowed ? "forwarded" : "past a limit"}`, () => {
    const { pair, wait } = startRelay();
    const [host, guest] = pair();
    for (let sent = 0; sent < count; sent++) {
      host.say(text);
      wait(gapMs);
    }
    assert.deepEqual(host.heard, isAllowed ? [] : ["limit"]);
    const heard = guest.heard.filter((it) => it !== PROBE);
    assert.equal(isAllowed ? heard.length : heard.at(-1), isAllowed ? count : "b");
  });
}

Deno.test("a long silence earns no more than one burst", () => {
  const { pair, wait } = startRelay();
  const [host, guest] = pair();
  wait(RELAY_LIMITS.probeMs);
  for (let sent = 0; sent < 2000; sent++) host.say(">");
  assert.equal(guest.heard.indexOf("b"), 1200);
});

Deno.test("a client that doesn't read is dropped, and its partner stays", () => {
  const [host, guest] = startRelay().pair();
  guest.unsent = unsentBytes;
  host.say(">one");
  guest.unsent++;
  host.say(">two");
  assert.deepEqual([host.heard, guest.heard], [["a"], [">one", "limit"]]);
});

Deno.test("when too much is unsent in all, those furthest behind are dropped", () => {
  const { join, wait } = startRelay({ unsentBytesInAll: 100 });
  const clients = [60, 0, 70, 40].map((unsent, n) =>
    Object.assign(join(`${n}`, `${n}`), { unsent })
  );
  wait(1);
  assert.deepEqual(clients.map(({ heard }) => heard.at(-1)), ["0", "1", "limit", "3"]);
});

Deno.test("a socket must claim a seat in time", () => {
  const { connect, wait } = startRelay();
  const client = connect("a");
  wait(claimMs);
  assert.deepEqual(client.heard, []);
  wait(1);
  assert.deepEqual(client.heard, ["limit"]);
});

Deno.test("a silent client is asked for a heartbeat, and dropped if none comes", () => {
  const { pair, wait } = startRelay();
  const [host, guest] = pair();
  for (let ms = 0; ms <= idleMs; ms += 1000) {
    wait(1000);
    if (host.heard.at(-1) === PROBE) host.say(HEARTBEAT);
  }
  assert.deepEqual([host.heard.at(-1), guest.heard], ["a", [PROBE, PROBE, PROBE, "limit"]]);
});

Deno.test("a room lasts an hour from when it was left", () => {
  for (const [ms, expected] of [[emptyRoomMs, "b"], [emptyRoomMs + 1, "noRoom"]]) {
    const { join, wait } = startRelay({ idleMs: Infinity });
    const host = join("a", "a");
    wait(2 * emptyRoomMs);
    host.leave();
    wait(ms);
    assert.deepEqual(join("b", "a").heard, [expected]);
  }
});

Deno.test("sockets are limited for an address and in all, and one that closes makes way", () => {
  const { connect } = startRelay({ socketsPerAddress: 2, sockets: 3 });
  const clients = ["2001:db8::1", "2001:db8::2", "2001:db8::3", "x", "y"]
    .map((address) => connect("a", address));
  assert.deepEqual(clients.map(({ heard }) => heard), [[], [], ["busy"], [], ["busy"]]);
  clients[2].leave();
  assert.deepEqual(connect("a", "y").heard, ["busy"]);
  clients[0].leave();
  assert.deepEqual(connect("a", "2001:db8::3").heard, []);
});

Deno.test("rooms in use are limited for an address and in all, but their players may return", () => {
  const { join } = startRelay({ roomsPerAddress: 2, rooms: 3 });
  const heard = ["1x", "2x", "3x", "4y", "5z", "1x"]
    .map(([name, address]) => join(name, name, { address }).heard[0]);
  assert.deepEqual(heard, ["1", "2", "busy", "4", "busy", "1"]);
});

for (
  const [title, hosts, open] of [
    ["an address gives up its own oldest empty room", "1y 2x 3x 4x 5x", "145"],
    ["a full relay gives up its oldest empty room", "1v 2w 3x 4y 5z", "345"],
  ]
) {
  Deno.test(title, () => {
    const { join, wait } = startRelay({ roomsPerAddress: 2, rooms: 3 });
    for (const [name, address] of hosts.split(" ")) {
      join(name, name, { address }).leave();
      wait(1);
    }
    assert.equal(
      [..."12345"].filter((room) => join("b", room).heard[0] === "b").join(""),
      open,
    );
  });
}

Deno.test("an IPv4 address counts alone, and an IPv6 one by its /64", () => {
  const subnets = {
    "192.0.2.7": "192.0.2.7",
    "::ffff:192.0.2.7": "192.0.2.7",
    "2001:db8:0:1:2:3:4:5": "2001:db8:0:1::/64",
    "2001:0DB8:0000:0001::9": "2001:db8:0:1::/64",
    "2001:db8::1:2:3:4:5": "2001:db8:0:1::/64",
    "2001:db8::1": "2001:db8:0:0::/64",
    "fe80::1%eth0": "fe80:0:0:0::/64",
    "::1": "0:0:0:0::/64",
  };
  for (const [address, subnet] of Object.entries(subnets)) {
    assert.equal(subnetOf(address), subnet, address);
  }
});
