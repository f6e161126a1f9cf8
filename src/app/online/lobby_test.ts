import assert from "node:assert/strict";
import { startApp } from "../../../testing/app.ts";
import { tempFolder } from "../../../testing/folder.ts";
import { RELAY, tap } from "../../../testing/network.ts";
import { QUIET, stageText } from "../../../testing/samples.ts";
import { browserPorts, playing, storedGames } from "../../../testing/store.ts";
import { forge, pair, replayOf, sentBy, start, walk } from "./testing.ts";

const files = {
  "levels/level01.json": stageText(QUIET),
  "levels/level02.json": stageText(QUIET, { level: 2 }),
};

Deno.test("a site with no relay says what it takes, and opens no socket", async () => {
  using folder = tempFolder();
  const player = startApp(folder, { ports: browserPorts(folder) });
  for (const route of ["/menu/castle/invite", `/join/castle/${"0".repeat(24)}`]) {
    await player.go(route);
    assert.match(player.view.menu.lines[0], /^Playing online takes a relay/);
  }
});

Deno.test("a terminal says that it will listen before it does, and stops when the host leaves", async () => {
  using folder = tempFolder();
  const calls = [];
  const server = {
    addresses: () => [],
    start: () => Promise.reject(new Error(`port ${calls.push("start")} is in use`)),
    stop: () => calls.push("stop"),
  };
  const player = startApp(folder, { ports: { network: { server } } });
  await player.go("/menu/castle/invite");
  assert.match(player.view.menu.lines[0], /will listen on its network/);
  await player.choose("Get the link");
  assert.deepEqual(calls, [], "a double press is no answer");
  await player.wait(1000);
  await player.choose("Get the link");
  assert.deepEqual(player.view.menu.lines, ["port 1 is in use"]);
  await player.choose("Back");
  assert.deepEqual([calls, player.route], [["start", "stop"], "/menu/castle"]);
});

Deno.test("the host picks the stage and the difficulty", async () => {
  async function choose(host) {
    await host.choose("Stage");
    await host.choose("Difficulty");
  }
  using two = await pair("battle-city", { files, choose });
  assert.deepEqual([two.guest.stat("Stage"), two.guest.stat("Difficulty")], ["2", "Hard"]);
  assert.match(two.route, /^\/join\/battle-city\/[0-9a-f]{24}$/);
});

Deno.test("a link that is cut short, has expired or has no relay gets a plain message", async () => {
  using two = await pair("castle");
  const { network, route } = two;
  const visitor = two.add();
  await visitor.go(route.slice(0, -3));
  assert.match(visitor.text, /isn't a whole invitation/);
  await visitor.go(`/join/invaders/${"0".repeat(24)}`);
  assert.match(visitor.text, /Space Invaders is for one player/);
  await visitor.go(`/join/castle/${"0".repeat(24)}`);
  await network.until(visitor, "Nobody is hosting at this link");
  visitor.line.isDown = true;
  await network.until(visitor, "The relay can't be reached");
  assert.match(visitor.text, /same network.*firewall/);
});

Deno.test("a third visitor can't take a seat: not an empty one, nor after the relay restarts", async () => {
  using two = await pair("castle");
  const { network, host, guest, route } = two;
  guest.line.isDown = true;
  guest.line.cut();
  for (const address of [route, host.route]) {
    const visitor = two.add();
    await visitor.go(address);
    await visitor.choose("Join");
    network.restartRelay();
    await network.until(
      visitor,
      () => visitor.text.includes("give you the seat") && visitor.view.play,
    );
    forge(visitor, { type: "hello", version: "", device: "phone" });
  }
  await network.until(host, "Waiting for your friend to come back");
  guest.line.isDown = false;
  await network.until(host, "It is your move.");
});

Deno.test("a new link lets another friend into the same game", async () => {
  using two = await pair("battle-city", { files });
  const { network, host, guest } = two;
  await start(network, host, guest);
  await tap(host, "p");
  for (const label of ["The room", "New link", "New link"]) await host.choose(label);
  await network.until(guest, "The host has closed this room.");
  const other = two.add();
  await other.go(host.view.menu.invitation.link.replace(`${RELAY}#`, ""));
  await other.choose("Join");
  await network.until(other, "I'm ready");
  assert.equal(other.stat("Time"), "0:03");

  await guest.go("/");
  assert.doesNotMatch(guest.text, /room/i);
  await host.go(two.route.replace("join", "host"));
  assert.match(host.text, /You have closed that room/);
});

Deno.test("a second window takes the seat, and the first says so and can take it back", async () => {
  using two = await pair("castle");
  const { network, guest, route } = two;
  const second = two.add(guest.folder);
  await second.go(route);
  await network.until(guest, "Your seat has been opened in another window.");
  await guest.choose("Try again");
  await network.until(second, "Your seat has been opened in another window.");
  await network.until(guest, 'Black to move."');
});

Deno.test("a different version of a friend's Tricade, or of the relay, is named", async () => {
  using two = await pair("castle");
  const { network, host, guest } = two;
  guest.line.tamper = (text) => text.replace('"version":"', '"version":"9');
  guest.line.cut();
  await network.until(host, "Your friend has a different version");
  guest.line.tamper = (text) => text.replace('"version":2', '"version":99');
  guest.line.cut();
  await network.until(guest, "The relay has a different version");
});

Deno.test("after both have left, Continue takes each back to the room, or plays on here", async () => {
  using two = await pair("battle-city", { files });
  const { network, host, guest } = two;
  await start(network, host, guest);
  for (const player of [host, guest]) {
    await tap(player, "p");
    await player.choose("Leave");
    assert.equal(player.route, "/menu/battle-city");
    await network.wait(300);
  }
  await guest.choose("Continue");
  await guest.choose("Go on here");
  assert.match(guest.route, /^\/play\//);
  for (const player of [guest, host]) {
    await player.go("/");
    await player.choose("Continue");
    await player.choose("Go on with your friend");
  }
  await network.until(guest, "I'm ready");
  assert.equal(guest.stat("Time"), "0:03");
  assert.equal(replayOf(guest).end.id, replayOf(host).end.id);
});

for (const hostsMs of [0, 9000]) {
  Deno.test(`a guest who has played on alone keeps that game, after the host's ${hostsMs} ms`, async () => {
    using two = await pair("battle-city", { files });
    const { network, host, guest, route } = two;
    await start(network, host, guest);
    const hostsRoute = host.route;
    for (const [player, ms] of [[guest, 5000], [host, hostsMs]]) {
      await player.go("/");
      for (const label of ["Continue", "Go on here"]) await player.choose(label);
      await tap(player, player === guest ? "d" : "s");
      await network.wait(ms);
      await player.go("/");
    }
    const own = replayOf(guest);
    await host.go(hostsRoute);
    await guest.go(route);
    await network.until(guest, "gone another way");
    await start(network, host, guest);
    assert.equal(storedGames(guest.folder, "battle-city").length, 2);
    assert.deepEqual(guest.folder.json(`home/games/battle-city/${own.end.id}.replay.json`), own);
  });
}

Deno.test("a host can't replace a guest's own game, or store one that the guest hasn't played", async () => {
  using two = await pair("castle");
  const { network, host, guest } = two;
  await playing(guest.folder, "castle/two-players");
  const [before] = storedGames(guest.folder, "castle");
  const message = JSON.parse(sentBy(host).find((text) => text.includes('"type":"game"')));
  for (const id of [before.id, "other"]) {
    const replay = JSON.parse(message.replay);
    replay.end.id = id;
    forge(host, { ...message, replay: JSON.stringify(replay) });
    await network.wait(300);
    forge(host, { type: "act", player: 0, action: "resign" });
    await network.until(guest, "You win!");
  }
  guest.app.close();
  assert.deepEqual(storedGames(guest.folder, "castle"), [before]);
});

Deno.test("both seats on one machine keep a game each, with no complaint", async () => {
  using two = await pair("battle-city");
  const { network, host } = two;
  const guest = two.add(host.folder);
  await host.go("/menu/battle-city/invite");
  await host.choose("Get the link");
  await guest.go(host.view.menu.invitation.link.split("#")[1]);
  await walk(guest, "See what your friend sees", "Join");
  await start(network, host, guest);
  assert.deepEqual([...host.view.notices, ...guest.view.notices], []);
  assert.equal(storedGames(host.folder, "battle-city").length, 2);
});

Deno.test("a game too long for one message reaches the guest in pieces", async () => {
  using two = await pair("battle-city", { files });
  const { network, host, guest } = two;
  await start(network, host, guest);
  for (let tick = 0; tick < 12_000; tick++) {
    host.handle({ type: "key", key: { code: "KeyA", name: "a" }, phase: tick % 2 ? "up" : "down" });
    network.tick();
  }
  host.line.cut();
  await network.until(guest, "come back");
  await network.until(guest, () => guest.view.play.message === "Ready");
  const piecesSent = () => sentBy(host).filter((text) => /^[+=]/.test(text)).length;
  const pieces = piecesSent();
  assert.ok(pieces > 2);

  const hello = sentBy(guest).find((text) => text.includes('"hello"'));
  for (let times = 0; times < 10; times++) forge(guest, hello);
  await network.wait(5000);
  assert.equal(piecesSent(), 2 * pieces, "ten greetings at once get one game");
});

Deno.test("the last piece of a message for an earlier socket does no harm", async () => {
  using two = await pair("castle");
  const { network, host, guest } = two;
  guest.line.cut();
  await network.until(host, "come back");
  host.line.tamper = (text) => {
    if (!text.includes('"hello"')) return text;
    host.line.tamper = (text) => text;
    host.line.socket.send(text);
    return '>=c8-c9"}';
  };
  await network.wait(2000);
  assert.doesNotMatch(guest.text, /can't be used/);
});

Deno.test("a host who quits before any move, and starts again without --relay, finds the friend", async () => {
  using two = await pair("castle");
  const { network, host, guest } = two;
  host.app.close();
  await network.until(guest, "Your friend has left the room.");
  network.remove(host);
  const back = two.add(host.folder);
  back.line.port.relay = undefined;
  back.line.port.server = {
    addresses: () => [],
    start: () => assert.fail("it listened"),
    stop() {},
  };
  await back.go("/menu/castle/invite");
  await back.choose("Your room");
  await network.until(back, "It is your move.");
});

Deno.test("a host picks among this machine's addresses, and is told when the link changes", async () => {
  using two = await pair("castle");
  const host = two.add();
  let addresses = ["192.0.2.1", "192.0.2.2"];
  host.line.port.relay = undefined;
  host.line.port.server = {
    addresses: () => addresses.map((address) => ({ address, name: "eth" })),
    start: (wanted) =>
      Promise.resolve(`http://${addresses.includes(wanted) ? wanted : addresses[0]}/`),
    stop() {},
  };
  const link = () => host.view.menu.invitation.link;
  await host.go("/menu/castle/invite");
  await host.wait(1000);
  await walk(host, "Address", "Get the link");
  const first = link();
  assert.match(first, /^http:..192.0.2.2.#/);
  await host.choose("Address");
  assert.equal(link(), first.replace("2.2", "2.1"));

  addresses = ["192.0.2.3"];
  await host.go("/");
  await host.choose("Your room");
  assert.match(host.text, /will listen/);
  await host.wait(10_000);
  await host.choose("Go back to your room");
  assert.deepEqual([link(), host.view.notices], [first.replace("2.2", "2.3"), [
    "The link has changed with this machine's address, so send it again.",
  ]]);
});

Deno.test("a host whose friend is away is offered the link", async () => {
  using two = await pair("castle");
  two.network.remove(two.guest);
  await two.network.until(two.host, "come back");
  await two.host.choose("Show the link");
  await two.host.choose("Copy the link");
  assert.equal(two.host.copied, `${RELAY}#${two.route}`);
});
