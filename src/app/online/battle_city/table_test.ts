import assert from "node:assert/strict";
import { tap } from "../../../../testing/network.ts";
import { easyStage, fatalStage, QUIET, stageText } from "../../../../testing/samples.ts";
import { storedGames } from "../../../../testing/store.ts";
import { finishJob } from "../../../core/job.ts";
import { parseReplay } from "../../../core/replay/mod.ts";
import { rules } from "../../../games/battle_city/mod.ts";
import { forge, pair, replayOf, sentBy, start, tanksOf } from "../testing.ts";

const quiet = { "levels/level01.json": stageText(QUIET) };
const livesOf = ({ view }) =>
  view.play.stats.filter(([label]) => label === "Lives").map(([, value]) => value).join();
const secondsOf = (player) => Number(player.stat("Time").split(":")[1]);

async function playing(options) {
  const two = await pair("battle-city", { files: quiet, ...options });
  await start(two.network, two.host, two.guest);
  return two;
}

async function fireUntil(network, player, words) {
  await player.key(" ", "down");
  await network.until(player, words);
  await player.key(" ", "up");
  await network.wait(2000);
}

Deno.test("nothing runs until both are ready, and each sees who is there and the delay", async () => {
  using two = await pair("battle-city", { files: quiet, delayMs: 200, jitterMs: 0 });
  const { network, host, guest } = two;
  await tap(host, "w");
  await network.wait(3000);
  assert.equal(host.view.play.message, "Waiting for your friend to be ready…");
  assert.match(guest.view.play.message, /^Yours is the green tank/);
  assert.deepEqual([host.stat("Time"), guest.stat("Name")], ["0:00", "Test"]);
  for (const player of [host, guest]) assert.match(player.stat("Friend"), /^2\d\d ms, terminal$/);
  assert.deepEqual(storedGames(guest.folder, "battle-city"), []);
});

Deno.test("a key moves the player's own tank on the next tick, and the partner's sees it later", async () => {
  using two = await playing({ delayMs: 200, jitterMs: 30 });
  const { network, host, guest } = two;
  const before = tanksOf(guest);
  await guest.key("d", "down");
  await guest.key("d", "up");
  network.tick();
  network.tick();
  assert.deepEqual(tanksOf(guest), [before[0], [before[1][0] + 1, before[1][1]]]);
  assert.deepEqual(tanksOf(host), before);
  await network.wait(300);
  assert.deepEqual(tanksOf(host), tanksOf(guest));
});

Deno.test("a correction glides, and no sound plays twice", async () => {
  using two = await playing({ delayMs: 700, jitterMs: 0 });
  const { network, host, guest } = two;
  const drawnAt = () => host.view.play.scene.tanks.find(({ kind }) => kind === "player2").at.x;
  await guest.key("d", "down");
  const steps = [];
  for (let tick = 0; tick < 90; tick++) {
    const from = drawnAt();
    if (tick === 40) await guest.key("d", "up");
    network.tick();
    steps.push(drawnAt() - from);
  }
  assert.ok(steps.some((step) => step < 0), "the guess overshot, and was taken back");
  assert.ok(Math.max(...steps.map(Math.abs)) < 2, `${steps}`);

  for (const player of [host, guest]) player.heard.length = 0;
  await tap(guest, " ");
  await network.wait(3000);
  for (const { heard } of [host, guest]) {
    assert.equal(heard.filter((it) => it === "fire").length, 1);
  }
});

Deno.test("past the window the game waits and says for whom, and then loses no input", async () => {
  using two = await playing();
  const { network, host, guest } = two;
  guest.line.isStalled = true;
  await tap(guest, "d");
  await network.wait(2000);
  assert.equal(host.view.play.message, "Waiting for your friend's moves to arrive…");
  const stalledAt = secondsOf(host);
  await network.wait(3000);
  assert.deepEqual([secondsOf(host), host.stat("Friend")], [stalledAt, "away"]);
  guest.line.isStalled = false;
  await network.until(host, () => secondsOf(host) > stalledAt + 1);
  assert.deepEqual(tanksOf(host), tanksOf(guest));
});

Deno.test("a side that has got ahead slows down until the two are level", async () => {
  using two = await playing({ delayMs: 60, jitterMs: 0 });
  const { network, host, guest } = two;
  const leadOf = (player) => JSON.parse(sentBy(player).findLast((it) => it.startsWith("[")))[0];
  guest.isAsleep = true;
  await network.wait(400);
  guest.isAsleep = false;
  await network.wait(1000);
  assert.ok(leadOf(host) - leadOf(guest) > 20);
  await network.wait(10_000);
  assert.ok(Math.abs(leadOf(host) - leadOf(guest)) <= 3);
});

Deno.test("pause is for both, a hidden tab pauses, and losing only the focus doesn't", async () => {
  using two = await playing();
  const { network, host, guest } = two;
  await guest.send({ type: "blur" });
  assert.equal(guest.view.menu, undefined);
  await guest.send({ type: "hide" });
  guest.isAsleep = true;
  await network.until(host, "Your friend has paused.");
  const pausedAt = secondsOf(host);
  await network.wait(20_000);
  assert.deepEqual([secondsOf(host), host.view.play.message], [
    pausedAt,
    "Your friend has paused.",
  ]);
  guest.isAsleep = false;
  await guest.choose("Resume");
  await network.until(host, () => host.view.play.message === "Ready");
  await network.until(host, () => secondsOf(host) > pausedAt);
});

Deno.test("cheats, debug mode and rewind are off", async () => {
  using two = await playing({ flags: { debug: true } });
  const { network, host } = two;
  const cheat =
    "ArrowUp ArrowUp ArrowDown ArrowDown ArrowLeft ArrowRight ArrowLeft ArrowRight b a Enter";
  const lives = livesOf(host);
  for (const key of [...cheat.split(" "), "F1", "=", ...Array(5).fill("Delete")]) {
    await tap(host, key);
  }
  await host.key("Backspace", "down");
  await network.wait(2000);
  assert.deepEqual([lives, livesOf(host), host.stat("Name")], ["2,2", lives, "Test"]);
  assert.deepEqual([secondsOf(host), host.view.play.rewind], [5, undefined]);
});

Deno.test("only the host has the stages; both go on by a key each, to victory and a rematch", async () => {
  const files = {
    "levels/level01.json": easyStage({ stage_name: "One" }),
    "levels/level02.json": easyStage({ stage_name: "Two" }),
  };
  using two = await playing({ files });
  const { network, host, guest } = two;
  await fireUntil(network, host, "cleared");
  await tap(guest, "Enter");
  await network.until(host, "Your friend is ready to go on.");
  assert.equal(guest.view.play.message, "Waiting for your friend to go on…");
  await tap(host, "Enter");
  await network.until(guest, () => guest.stat("Name") === "Two");
  await fireUntil(network, host, "Victory!");
  assert.equal(guest.view.play.card.title, "Victory!");

  assert.deepEqual(replayOf(guest), replayOf(host));
  for (const player of [host, guest]) {
    assert.equal(player.heard.filter((it) => it === "win").length, 2);
    assert.equal(storedGames(player.folder, "battle-city")[0].finished, true);
    await tap(player, "Enter");
  }
  await network.until(guest, () => guest.stat("Name") === "One" && secondsOf(guest) > 0);
  assert.equal(storedGames(guest.folder, "battle-city").length, 2);
});

Deno.test("a result shows only once both sides' inputs confirm it", async () => {
  using two = await playing({ files: { "levels/level01.json": fatalStage() } });
  const { network, host, guest } = two;
  host.line.isStalled = true;
  await tap(guest, " ");
  await network.wait(3000);
  assert.deepEqual([guest.view.play.card, guest.heard.includes("loss")], [undefined, false]);
  host.line.isStalled = false;
  for (const player of [host, guest]) await network.until(player, "Retry stage 1");
  assert.deepEqual(replayOf(guest), replayOf(host));
});

Deno.test("a tap that was meant for Respawn does not ask to retry", async () => {
  using two = await playing({ files: { "levels/level01.json": fatalStage() } });
  const { network, guest } = two;
  await tap(guest, " ");
  await network.until(guest, "Retry stage 1");
  await guest.choose("Retry");
  await network.wait(2000);
  assert.match(guest.text, /Retry stage 1/);
  await guest.choose("Retry");
  assert.doesNotMatch(guest.text, /Retry stage 1/);
});

Deno.test("on a mismatch both take the host's state and say so, and the replay is true", async () => {
  using two = await playing();
  const { network, host, guest } = two;
  guest.line.tamper = (text) => text.startsWith(">[") ? text.replace(/"[^"]*"/g, '"R"') : text;
  await network.wait(500);
  guest.line.tamper = (text) => text;
  for (const player of [host, guest]) await network.until(player, "had come apart");
  await network.wait(4000);
  assert.ok(tanksOf(host)[1][0] > 2);
  assert.deepEqual(tanksOf(guest), tanksOf(host));
  await tap(guest, "p");
  assert.ok(finishJob(parseReplay(rules, JSON.stringify(replayOf(guest)))).ok);
});

const ACCIDENTS = {
  "a dropped link": ({ guest }) => guest.line.cut(),
  "a restarted relay": ({ network }) => network.restartRelay(),
  async "a link that dies with no word"({ network, host }) {
    host.line.isStalled = true;
    await network.until(host, "The relay can't be reached");
    host.line.isStalled = false;
  },
  async "a phone that sleeps"({ network, guest }) {
    guest.isAsleep = guest.line.isDown = true;
    guest.line.cut();
    await network.wait(60_000);
    guest.isAsleep = guest.line.isDown = false;
  },
};

for (const [name, happen] of Object.entries(ACCIDENTS)) {
  Deno.test(`after ${name}, the game goes on by itself with every move`, async () => {
    using two = await playing();
    const { network, host, guest } = two;
    const [, [x, y]] = tanksOf(guest);
    await tap(guest, "d");
    network.tick();
    network.tick();
    await happen(two);
    await network.until(host, () => secondsOf(host) > 6);
    for (const player of [host, guest]) assert.deepEqual(tanksOf(player)[1], [x + 1, y]);
    assert.deepEqual(guest.view.notices, []);
  });
}

for (const role of ["host", "guest"]) {
  Deno.test(`a ${role} who reloads is back in the same game, with its whole replay`, async () => {
    using two = await playing({ files: { "levels/level01.json": fatalStage() } });
    const { network } = two;
    const { route, folder } = two[role];
    await two[role].send({ type: "hide" });
    network.remove(two[role]);
    await network.until(two[role === "host" ? "guest" : "host"], "to come back");
    const back = two[role] = two.add(folder);
    await back.go(route, true);
    await network.until(back, "I'm ready");
    assert.equal(secondsOf(back), 3);
    await back.choose("I'm ready");
    await fireUntil(network, two.guest, "Game over");
    assert.deepEqual(replayOf(two.guest), replayOf(two.host));
    assert.equal(replayOf(two.guest).start.tick, 0);
  });
}

Deno.test("a partner can't steer the other tank, run ahead, or bring in a stage or a cheat", async () => {
  const life = JSON.stringify({ command: "life" });
  for (
    const [role, message] of [
      ["guest", [0, "R/R"]],
      ["guest", [0, ...Array(200).fill("-")]],
      ["guest", { type: "victory", ending: "Mine" }],
      ["guest", {
        type: "game",
        number: 9,
        game: "castle",
        player: 0,
        isRepair: false,
        replay: "{}",
      }],
      ["host", { type: "stage", command: life }],
      ["host", { type: "act", player: 1, action: "resign" }],
      ["host", "\x1b[2J"],
    ]
  ) {
    using two = await playing();
    const victim = two[role === "host" ? "guest" : "host"];
    const before = [tanksOf(victim), livesOf(victim)];
    forge(two[role], message);
    await two.network.until(victim, "What your friend's Tricade sent can't be used");
    assert.deepEqual([tanksOf(victim), livesOf(victim)], before);
  }
});

Deno.test("escape codes in the host's stage or ending don't reach the guest's screen", async () => {
  using two = await playing({
    files: { "levels/level01.json": easyStage(), "levels/level02.json": easyStage() },
  });
  const { network, host, guest } = two;
  await fireUntil(network, host, "cleared");
  forge(host, { type: "victory", ending: "\x1b[2JThe end" });
  await network.until(guest, "The end");
  host.line.tamper = (text) => text.replace(/stage_name\\":\\"/, "$&\\\\u001b[2JOdd");
  for (const player of [host, guest]) await tap(player, "Enter");
  await network.until(guest, "Odd");
  assert.doesNotMatch(guest.text, /\\u001b/);
});

Deno.test("a guest who pauses as the last stage is won still sees the victory", async () => {
  for (let ticks = 0; ticks < 12; ticks += 3) {
    using two = await playing({ files: { "levels/level01.json": easyStage() }, delayMs: 200 });
    const { network, host, guest } = two;
    await host.key(" ", "down");
    while (!host.heard.includes("explosion")) network.tick();
    for (let tick = 0; tick < ticks; tick++) network.tick();
    await tap(guest, "p");
    await network.wait(2000);
    await guest.choose("Resume");
    for (const player of [host, guest]) await network.until(player, "Victory!");
  }
});

Deno.test("a victory that is claimed in mid-stage finishes nothing", async () => {
  using two = await playing();
  await tap(two.guest, "p");
  forge(two.host, { type: "victory", ending: "The end" });
  await two.network.wait(1000);
  assert.equal(storedGames(two.guest.folder, "battle-city")[0].finished, false);
});

Deno.test("a rematch that can't begin says why, and can be asked for again", async () => {
  using two = await playing({ files: { "levels/level01.json": fatalStage() } });
  const { network, host, guest } = two;
  await fireUntil(network, guest, "Game over");
  host.folder.write("levels/level01.json", "{");
  for (const player of [host, guest]) await tap(player, "Enter");
  await network.until(host, "No game could begin");
  host.folder.write("levels/level01.json", fatalStage({ stage_name: "Mended" }));
  await host.choose("Retry");
  await network.until(guest, "Mended");
});

Deno.test("help names no key that is off, and signing a score keeps the room's address", async () => {
  using two = await playing({ files: { "levels/level01.json": easyStage() } });
  const { network, host } = two;
  await host.choose("Help");
  assert.doesNotMatch(JSON.stringify(host.view.menu), /Backspace|saves|Player two/);
  await host.choose("Back");
  await fireUntil(network, host, "Victory!");
  for (const label of ["Sign high score", "OK"]) await host.choose(label);
  assert.match(host.view.menu.title, /scores/);
  assert.match(host.route, /^\/host\/battle-city\//);
});
