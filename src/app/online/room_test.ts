import assert from "node:assert/strict";
import { tap } from "../../../testing/network.ts";
import { easyStage, QUIET, stageText } from "../../../testing/samples.ts";
import { storedGames } from "../../../testing/store.ts";
import { labelsOf, pair, start, tanksOf, typeMove, walk } from "./testing.ts";

const files = { "levels/level01.json": stageText(QUIET) };
const type = (player, text) => player.send({ type: "text", text });

/** A host who has a link, and nobody in the room. */
async function inviting(two, name = "Ann") {
  const host = two.add();
  await host.go("/menu/castle/invite");
  await type(host, name);
  await host.choose("Get the link");
  await two.network.until(host, "to join");
  return { host, route: host.view.menu.invitation.link.split("#")[1] };
}

async function joining(two, route, name, folder = undefined) {
  const visitor = two.add(folder);
  await visitor.go(route);
  await type(visitor, name);
  await visitor.choose("Join");
  await two.network.until(visitor, () => visitor.view.play);
  return visitor;
}

/** Ann is Black, and she and Bo have each made a move. */
async function annAndBo(two) {
  const { host, route } = await inviting(two);
  const guest = await joining(two, route, "Bo");
  for (const [player, move] of [[host, "c8-c9"], [guest, "c12-c11"]]) {
    await two.network.until(player, "It is your move.");
    await typeMove(player, move);
  }
  await two.network.wait(300);
  return { host, guest, route };
}

async function resign(two, loser) {
  await tap(loser, "x");
  await loser.choose("Resign");
  await two.network.wait(2000);
}

Deno.test("opening the link takes no seat, in a chat app or by the host", async () => {
  using two = await pair("castle");
  const { host, route } = await inviting(two);
  const [chatApp, ownTab] = [two.add(), two.add(host.folder)];
  for (const visitor of [chatApp, ownTab]) await visitor.go(route);
  assert.equal(ownTab.view.menu.title, "This is your own link");
  await ownTab.choose("See what your friend sees");
  for (const visitor of [chatApp, ownTab]) {
    await two.network.until(visitor, "Ann invites you to Castle.");
  }
  await two.network.until(host, "At the door: a visitor, Ann.");
  const guest = await joining(two, route, "Bo");
  assert.equal(guest.stat("You play"), "White");
  await two.network.until(chatApp, "You are watching.");
});

Deno.test("a host who waits for ten minutes with no timers is there when the friend comes", async () => {
  using two = await pair("castle");
  const { host, route } = await inviting(two);
  for (const player of [two.host, two.guest]) two.network.remove(player);
  host.isAsleep = true;
  await two.network.wait(600_000);
  const guest = await joining(two, route, "Bo");
  assert.equal(guest.stat("You play"), "White");
  await two.network.until(host, () => host.heard.includes("life"));
});

Deno.test("the title calls a player when the friend comes or has moved, and a bell rings", async () => {
  using two = await pair("castle");
  const { network } = two;
  const { host, route } = await inviting(two);
  const calls = (...players) => players.map(({ view, bells }) => [view.room.call, bells]);
  assert.deepEqual(calls(host), [[undefined, 0]]);
  const guest = await joining(two, route, "Bo");
  await network.wait(300);
  assert.deepEqual(calls(host, guest), [["Your move", 1], ["Ann is here", 1]]);
  await typeMove(host, "c8-c9");
  await network.wait(300);
  assert.deepEqual(calls(host, guest), [[undefined, 1], ["Your move", 2]]);
});

Deno.test("home leads back to a room before the friend has come, and before a first move", async () => {
  using two = await pair("castle");
  const { network } = two;
  const { host, route } = await inviting(two);
  await host.go("/");
  const guest = two.add();
  await guest.go(route);
  await guest.choose("Join");
  await network.until(guest, "Keep this open until the host is back.");
  await host.choose("Your room");
  await network.until(guest, () => guest.view.play);
  network.remove(guest);
  const again = two.add(guest.folder);
  await again.go("/");
  await again.choose("Room with Ann");
  await network.until(again, () => again.view.play?.stats.some(([label]) => label === "Ann"));
});

Deno.test("a name is asked for once, and is only ever a short text", async () => {
  using two = await pair("castle");
  const { host, route } = await inviting(two);
  const guest = await joining(two, route, "Bo");
  guest.line.tamper = (text) => text.replace("Bo", "\\\\u001b[2J<b>\\\\n0123456789");
  guest.line.cut();
  await two.network.until(host, '"[2J<b> 01234"');
  await host.go("/menu/castle/invite");
  assert.equal(host.view.menu.textInput, undefined);
  await two.host.go("/menu/castle/invite");
  assert.equal(two.host.view.menu.textInput, undefined, "leaving it empty is an answer");
});

Deno.test("one link lasts through three games, and the room keeps the score", async () => {
  using two = await pair("castle");
  const { network } = two;
  const { host, guest, route } = await annAndBo(two);
  await resign(two, guest);
  assert.deepEqual([host.stat("Wins"), guest.stat("Wins")], ["1-0", "0-1"]);
  assert.equal(guest.view.play.card.lines.at(-1), "In this room: you 0, Ann 1.");
  for (const [key, phrase] of [["7", "Good game"], ["8", "Nice one!"], ["0", "One more?"]]) {
    await tap(host, key);
    await network.until(guest, `Ann: ${phrase}`);
  }
  await guest.choose("Good game");
  await network.until(host, "Bo: Good game");

  await walk(host, "Another game", "Battle City versus", "Start");
  await network.until(guest, "Ann has picked Battle City versus.");
  await start(network, host, guest);
  await tap(host, "9");
  await network.until(guest, "Ann: One moment");
  await walk(host, "Pause", "Another game", "Battle City co-op", "Start");
  await network.until(guest, "Yours is the green tank");

  network.remove(host);
  const back = two.add(host.folder);
  await back.go(host.route, true);
  await network.until(back, "Yours is the gold tank");
  assert.deepEqual([back.stat("Wins"), guest.route], ["1-0", `${route}/play`]);
  await walk(back, "Pause", "Show the link");
  assert.ok(back.view.menu.invitation.link.endsWith(route));

  for (const [player, words] of [[back, "with Bo, you won"], [guest, "with Ann, Ann won"]]) {
    await player.go("/menu/castle/games");
    assert.ok(player.text.includes(words), player.text);
  }
});

Deno.test("Your games leads back to an earlier game's room, where each has their own stones", async () => {
  using two = await pair("castle");
  const { network } = two;
  const { host, guest } = await annAndBo(two);
  await walk(host, "Menu", "Another game", "Castle", "Your colour", "Start");
  await network.until(guest, () => guest.stat("You play") === "Black");
  for (const player of [guest, host]) {
    await player.go("/menu/castle/games");
    await walk(player, labelsOf(player)[0], "Continue");
    assert.equal(player.view.menu.title, "This game was online");
    await player.choose("Go on with");
  }
  await network.until(guest, "White played c12-c11");
  assert.deepEqual([host.stat("You play"), guest.stat("You play")], ["Black", "White"]);
  assert.equal(storedGames(guest.folder, "castle").length, 1);
});

Deno.test("whoever hosts a stored game keeps their side in it", async () => {
  using two = await pair("castle");
  const { host, guest } = await annAndBo(two);
  await guest.go("/menu/castle/invite");
  await walk(guest, "Game", "Get the link");
  await host.go(guest.view.menu.invitation.link.split("#")[1]);
  await host.choose("Join");
  await two.network.until(host, "It is your move.");
  assert.deepEqual([host.stat("You play"), guest.stat("You play")], ["Black", "White"]);
});

Deno.test("a seat moves to another device only with the host's consent", async () => {
  using two = await pair("castle");
  const { network } = two;
  const { host, guest, route } = await annAndBo(two);
  const phone = await joining(two, route, "Bo");
  await walk(host, "Bo asks to play", "Refuse");
  await network.until(phone, "Ann has said no.");
  await network.wait(500);
  await phone.choose("Ask for the seat");
  await network.until(host, "Bo asks to play");
  await walk(host, "Bo asks to play", "Give the seat");
  await network.until(guest, "You are watching.");
  await network.until(host, "It is your move.");
  await typeMove(host, "c9-c8");
  await network.until(phone, "It is your move.");
  await network.until(guest, "Black played c9-c8");
  await guest.go("/");
  assert.ok(!labelsOf(guest).includes("Room with Ann"));
});

Deno.test("a watcher sees the game from its middle, and holds nobody up", async () => {
  using two = await pair("battle-city", { files });
  const { network, host, guest, route } = two;
  await start(network, host, guest);
  await tap(guest, "d");
  const [watcher, slow] = [two.add(), two.add()];
  for (const visitor of [watcher, slow]) {
    await visitor.go(route);
    await network.until(visitor, "You are watching.");
  }
  slow.line.isStalled = true;
  const before = tanksOf(host);
  await tap(host, "s");
  await tap(watcher, "d");
  await network.wait(2000);
  assert.notDeepEqual(tanksOf(host), before);
  assert.deepEqual([tanksOf(watcher), host.stat("Watching")], [tanksOf(host), "2"]);
  assert.doesNotMatch(host.view.play.message ?? "", /Waiting/);
  assert.deepEqual(storedGames(watcher.folder, "battle-city"), []);

  await walk(host, "Pause", "The room", "Newcomers");
  const late = two.add();
  await late.go(route);
  await network.until(late, "letting no newcomers in");
  await network.until(watcher, "Waiting for the players");
  watcher.line.cut();
  await network.wait(1000);
  assert.doesNotMatch(watcher.text, /newcomers/);
});

for (const role of ["host", "guest"]) {
  Deno.test(`a ${role} who reloads at Victory can sign the score, with the other away`, async () => {
    using two = await pair("battle-city", { files: { "levels/level01.json": easyStage() } });
    const { network, host, guest } = two;
    await start(network, host, guest);
    await host.key(" ", "down");
    await network.until(guest, "Victory!");
    await network.wait(100);
    for (const player of [host, guest]) network.remove(player);
    const back = two.add(two[role].folder);
    await back.go(two[role].route, true);
    await walk(back, "Sign high score", "OK");
    assert.match(back.view.menu.title, /scores/);
  });
}

Deno.test("a window that slept through a new link can't open the old room again", async () => {
  using two = await pair("castle");
  const { network, host, guest } = two;
  host.line.isDown = true;
  host.line.cut();
  const second = two.add(host.folder);
  await second.go(host.route);
  await network.until(second, "It is your move.");
  await walk(second, "Menu", "The room", "New link", "New link");
  await network.until(guest, "The host has closed this room.");
  host.line.isDown = false;
  await network.until(host, "opened in another window");
  await host.choose("Try again");
  assert.match(host.text, /You have closed that room/);
});

Deno.test("the score waits in a free seat for the same name, and the host is told when it won't", async () => {
  using two = await pair("castle");
  const { network } = two;
  const { host, guest, route } = await annAndBo(two);
  await resign(two, guest);
  await walk(host, "Menu", "The room", "Free the seat", "Free the seat");
  await network.wait(300);
  const phone = await joining(two, route, "Bo");
  assert.deepEqual([host.stat("Wins"), phone.stat("Wins")], ["1-0", "0-1"]);

  await network.until(guest, "Ask for the seat");
  await guest.choose("Ask for the seat");
  await network.until(host, "Bo asks to play");
  await host.choose("Bo asks to play");
  assert.doesNotMatch(host.text, /starts again/);
  await host.choose("Refuse");
  const other = two.add();
  await other.go(route);
  await type(other, "Cy");
  await other.choose("Join");
  await network.until(host, "Cy asks to play");
  await host.choose("Cy asks to play");
  assert.match(host.text, /the room's score starts again/);
  await host.choose("Give the seat");
  await network.until(host, () => host.view.play.stats.some(([label]) => label === "Cy"));
  assert.ok(!host.view.play.stats.some(([label]) => label === "Wins"));
});

Deno.test("a request for the seat is in the host's menu, and can be taken back", async () => {
  using two = await pair("castle");
  const { network } = two;
  const { host, route } = await annAndBo(two);
  await host.choose("Menu");
  const watcher = await joining(two, route, "Cy");
  await network.until(host, () => labelsOf(host).includes("Cy asks to play"));
  await walk(host, "The room", "Free the seat");
  assert.deepEqual(host.view.menu.lines, ["Cy has asked for it, and gets it at once."]);
  const { bells } = host;
  await walk(watcher, "The room", "Stop asking");
  await network.until(host, () => host.view.room.call === "Your move");
  assert.match(watcher.view.play.message, /^You are watching/);
  await watcher.choose("Ask for the seat");
  await network.until(host, () => host.view.room.call === "Cy asks to play");
  assert.equal(host.bells, bells, "asking again rings no bell");
});

Deno.test("a player who looks elsewhere is called when the friend is ready to go on", async () => {
  using two = await pair("castle");
  const { network } = two;
  const { host, guest } = await annAndBo(two);
  await resign(two, guest);
  await guest.choose("Rematch");
  await network.until(host, () => host.view.room.call === "Bo is ready");

  await walk(host, "Another game", "Battle City versus", "Start");
  await network.until(guest, "I'm ready");
  const [bells, sounds] = [guest.bells, guest.heard.length];
  await host.choose("I'm ready");
  await network.until(guest, () => guest.view.room.call === "Ann is ready");
  assert.deepEqual([guest.bells - bells, guest.heard.slice(sounds)], [1, ["select"]]);
  await guest.choose("I'm ready");
  await network.wait(300);
  assert.deepEqual([host.view.room.call, guest.view.room.call], [undefined, undefined]);
});

Deno.test("a guest who loses the network isn't told that the host is away, and gets the causes", async () => {
  using two = await pair("castle");
  const { network } = two;
  const { host, guest, route } = await annAndBo(two);
  const watcher = two.add();
  await watcher.go(route);
  guest.line.isDown = true;
  guest.line.cut();
  await network.until(watcher, "Bo isn't here.");
  assert.deepEqual([guest.stat("Ann"), host.stat("Bo")], ["no link", "away"]);
  await guest.choose("If the link fails");
  assert.match(guest.text, /A firewall, a VPN/);
});

Deno.test("a host who keeps newcomers out of a room with a free seat is reminded of it", async () => {
  using two = await pair("castle");
  const { host } = await inviting(two);
  await walk(host, "The room", "Newcomers", "Back");
  assert.match(host.text, /Newcomers are kept out/);
});

Deno.test("a host who has never been asked for a name is offered it beside the link", async () => {
  using two = await pair("castle");
  const { host } = await inviting(two);
  assert.ok(!labelsOf(host).includes("Your name"));
  two.network.remove(host);
  Deno.removeSync(host.folder.at("home/settings.json"));
  const unasked = two.add(host.folder);
  await unasked.go(host.route);
  await two.network.until(unasked, "to join");
  assert.ok(labelsOf(unasked).includes("Your name"));
});

async function cutOff(two, player) {
  player.line.isDown = true;
  player.line.cut();
  await two.network.until(player, "can't be reached");
}

Deno.test("a new link that is made with no network shuts the old room once it is back", async () => {
  using two = await pair("castle");
  const { network, host, guest } = two;
  await cutOff(two, host);
  await walk(host, "Menu", "The room", "New link", "New link", "The room", "New link", "New link");
  await network.wait(3000);
  host.line.isDown = false;
  await network.until(guest, "The host has closed this room.");
  await network.until(host, "Waiting for your friend to join");

  network.remove(host);
  const back = two.add(host.folder);
  await back.go(host.route, true);
  await network.until(back, "Waiting for your friend to join");
  assert.ok(!back.line.sent.some((text) => text.includes("isClosed")), "it is said only once");
});

Deno.test("a host who closes a room with no network is told when the friend will hear", async () => {
  using two = await pair("castle");
  const { network, host, guest } = two;
  await cutOff(two, host);
  await walk(host, "Menu", "The room", "Close the room");
  assert.match(host.text, /nobody can be told until you next open a room/);
  await host.choose("Close the room");
  host.line.isDown = false;
  await walk(host, "Invite a friend", "Get the link");
  await network.until(guest, "The host has closed this room.");
});

Deno.test("The room doesn't tell a player with no network that the other isn't here", async () => {
  using two = await pair("castle");
  for (const player of [two.host, two.guest]) {
    await cutOff(two, player);
    await walk(player, "Menu", "The room");
    assert.doesNotMatch(player.text, /isn't here/);
  }
});

Deno.test("leaving a room leads to the menu of its latest game, even after a reload", async () => {
  using two = await pair("castle");
  const { network, host, guest } = two;
  await walk(host, "Menu", "Another game", "Battle City versus", "Start");
  await network.until(guest, "I'm ready");
  network.remove(host);
  const back = two.add(host.folder);
  await back.go(host.route, true);
  await network.until(back, "I'm ready");
  for (const player of [guest, back]) {
    await walk(player, "Pause", "Leave");
    assert.equal(player.route, "/menu/battle-city");
  }
});

Deno.test("a guest whose host has gone is offered Leave, and pauses alone", async () => {
  const partings = [
    [["The room", "Close the room", "Close the room"], "has closed this room.", ["Leave"]],
    [["Leave"], "has left the room.", ["I'm ready", "Leave"]],
  ];
  for (const [steps, words, offers] of partings) {
    using two = await pair("battle-city", { files });
    const { network, host, guest } = two;
    await host.choose("Pause");
    assert.equal(host.view.menu.title, "Paused for both");
    await walk(host, ...steps);
    await network.until(guest, words);
    assert.deepEqual(guest.view.play.offers.map((it) => it.label), offers);
    await guest.press("p");
    assert.equal(guest.view.menu.title, "Paused");
    await guest.press("p q");
    assert.equal(guest.view.menu.title, "Battle City");
  }
});

Deno.test("an open pause menu stops speaking of the friend once the friend has gone", async () => {
  const titles = {
    "battle-city": ["Paused for both", "Paused"],
    "castle": ["The game goes on", "Menu"],
  };
  for (const [game, [together, alone]] of Object.entries(titles)) {
    using two = await pair(game, { files });
    const { network, host, guest } = two;
    await host.press("p");
    assert.equal(host.view.menu.title, together);
    await guest.press("p");
    await walk(guest, "Leave");
    await network.wait(1000);
    assert.equal(host.view.menu.title, alone);
  }
});

Deno.test("after a game of Castle the menu doesn't say that it goes on, and a lone guest can leave", async () => {
  using two = await pair("castle");
  const { host, guest } = await annAndBo(two);
  await host.press("p");
  await resign(two, guest);
  assert.equal(host.view.menu.title, "Menu");
  await walk(host, "Leave");
  await two.network.until(guest, "has left the room.");
  assert.equal(guest.view.play.offers.at(-1).label, "Leave");
});
