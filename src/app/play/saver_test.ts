import assert from "node:assert/strict";
import { fireUntil, startApp } from "../../../testing/app.ts";
import { tempFolder } from "../../../testing/folder.ts";
import { easyStage, fatalStage } from "../../../testing/samples.ts";
import { browserPorts, MOVES, playing, storedGames } from "../../../testing/store.ts";

const SECOND_MOVE = "Tab Enter ArrowDown Enter";
const movesOf = (folder) => storedGames(folder, "castle").map(({ json }) => json.moves.join(" "));

async function continuing(folder, route = "/", options) {
  const player = startApp(folder, options);
  await player.go(route);
  await player.choose("Continue");
  return player;
}

for (const game of Object.keys(MOVES)) {
  Deno.test(`${game}: Continue goes on from exactly where it was left, and looking writes nothing`, async () => {
    using folder = tempFolder();
    const first = await playing(folder, game);
    await first.press("p s");
    assert.ok(first.view.notices.includes(`Saved to ${folder.at(`home/saves/${game}.json`)}`));
    assert.deepEqual(first.app.close(), []);
    const saved = folder.read(`home/saves/${game}.json`);
    const entries = storedGames(folder, game);
    assert.equal(entries.length, 1);

    Deno.removeSync(folder.at(`home/saves/${game}.json`));
    const second = await continuing(folder);
    await second.wait(1000);
    await second.press("p s");
    second.app.close();
    assert.equal(folder.read(`home/saves/${game}.json`), saved);
    assert.deepEqual(storedGames(folder, game), entries);
  });

  Deno.test(`${game}: a game that nobody moved in is not stored`, async () => {
    using folder = tempFolder();
    const player = startApp(folder);
    await player.go(`/${game}`);
    await player.wait(300);
    player.app.close();
    assert.deepEqual(folder.list(), []);
  });
}

Deno.test("the computer's move alone is not stored", async () => {
  using folder = tempFolder({ "home/settings.json": { options: { castle: { colour: "white" } } } });
  const player = await playing(folder, "castle/vs-computer", "ArrowUp");
  await player.until("White to move");
  player.app.close();
  assert.deepEqual(folder.list("home"), ["settings.json"]);
});

Deno.test("with no warning, ten seconds of play are lost at most, and no move of Castle", async () => {
  using folder = tempFolder();
  const player = await playing(folder, "invaders/arcade");
  for (let second = 1; second <= 22; second++) {
    await player.wait(1000);
    const stored = storedGames(folder, "invaders")[0]?.json.tick ?? 0;
    assert.ok(second <= 10 || stored >= 60 * (second - 13), `${stored} at ${second} s`);
  }
  await playing(folder, "castle");
  assert.deepEqual(movesOf(folder), ["c8-c9"]);
});

Deno.test("losing the focus pauses and stores, and so does each stage", async () => {
  using folder = tempFolder({
    "levels/level01.json": easyStage(),
    "levels/level02.json": easyStage(),
  });
  const player = await playing(folder, "battle-city", "Space");
  const stored = () => storedGames(folder, "battle-city")[0];
  await player.send({ type: "blur" });
  assert.deepEqual([player.view.menu.title, stored().json.ticks], ["Paused", 6]);
  await player.press("p");
  await fireUntil(player, "Next stage");
  assert.deepEqual([stored().json.score > 0, stored().finished], [true, false]);
  await player.press("Enter");
  assert.equal(stored().json.number, 2);
});

Deno.test("new games never push another out, and Continue goes by order, not by the clock", async () => {
  using folder = tempFolder();
  let time = Date.now() + 3_600_000;
  const player = await playing(folder, "battle-city", "w", { ports: { time: () => time } });
  await player.wait(3000);
  await player.press("shift+N");
  assert.equal(player.view.menu.title, "Start a new game?");
  await player.press("Escape ctrl+n");
  time -= 3_600_000;
  await player.press("a ctrl+n s p q");
  const ticks = storedGames(folder, "battle-city").map(({ json }) => json.ticks > 120);
  assert.deepEqual(ticks, [false, false, true]);
  await player.choose("Continue");
  assert.equal(player.stat("Time"), "0:00");
});

Deno.test("a tab that was only left open changes nothing; one that plays on gets its own entry", async () => {
  using folder = tempFolder();
  const first = await playing(folder, "castle");
  const [second, third] = [await continuing(folder), await continuing(folder)];
  await second.press(SECOND_MOVE);
  first.app.close();
  assert.deepEqual(movesOf(folder).map((it) => it.split(" ").length), [2]);
  await third.press(`Tab ${SECOND_MOVE}`);
  assert.match(third.view.notices.join(), /gone on in another window/);
  assert.equal(new Set(movesOf(folder)).size, 2);
});

Deno.test("Continue shows the result of a game that another tab has finished", async () => {
  using folder = tempFolder();
  const first = await playing(folder, "castle");
  const second = startApp(folder);
  await second.go("/menu/castle");
  assert.equal(second.view.menu.items[0].label, "Continue");
  await first.press("x y");
  await second.choose("Continue");
  assert.match(second.view.play.message, /White resigned/);
  await second.press("Escape");
  assert.equal(second.view.menu.items[0].label, "New game for two");
});

Deno.test("a quick save that another game displaces can be had back, comments and all", async () => {
  using folder = tempFolder();
  const player = await playing(folder, "castle", `${MOVES.castle} s ${SECOND_MOVE}`);
  folder.write("home/saves/castle.json", `// mine\n${folder.read("home/saves/castle.json")}`);
  await player.press("ctrl+n Enter ArrowDown Enter s");
  assert.match(player.view.notices.join(), /save that was there is in Recently deleted/);
  await player.press(`${SECOND_MOVE} s`);
  assert.equal(folder.list("home/bin").length, 1);
  await player.go("/menu/castle/games/deleted");
  await player.choose("1 move");
  const displaced = storedGames(folder, "castle").find(({ json }) => `${json.moves}` === "c8-c9");
  assert.match(folder.read(`home/${displaced.name}`), /^\/\/ mine/);
});

Deno.test("debug mode touches neither the entry nor the quick save of a real game", async () => {
  using folder = tempFolder();
  (await playing(folder, "battle-city", "w p s p w")).app.close();
  const moments = () => storedGames(folder, "battle-city").map(({ json }) => json.hash);
  const before = moments();
  const player = await continuing(folder, "/", { flags: { debug: true } });
  await player.press("= w p s");
  player.app.close();
  assert.deepEqual([before.length, moments()], [1, before]);
  assert.deepEqual(folder.json("home/saves/battle-city.debug.json").marks, ["debug"]);
});

Deno.test("Load asks before it takes play back, and the game stays one, marked assisted", async () => {
  using folder = tempFolder();
  const player = await playing(folder, "castle", `${MOVES.castle} s l`);
  assert.equal(player.view.menu, undefined);
  await player.press(`${SECOND_MOVE} l`);
  assert.equal(player.view.menu.title, "Load the save?");
  await player.press("n");
  assert.equal(player.view.play.moves.length, 2);
  await player.press("l y Escape Enter");
  assert.equal(player.view.play.moves.length, 1);
  const entries = storedGames(folder, "castle");
  assert.deepEqual(entries.map(({ json }) => json.marks), [["assisted"]]);
});

Deno.test("L takes an edited quick save, with its warnings, and Continue then has that game", async () => {
  using folder = tempFolder();
  (await playing(folder, "castle", `${MOVES.castle} s`)).app.close();
  const name = "home/saves/castle.json";
  folder.write(name, folder.read(name).replace("c8-c9", "c8-c7"));
  const player = await continuing(folder);
  await player.press("l");
  assert.match(player.view.notices.join(), /castle\.json:\d+:\d+: warning: /);
  await player.press(`${SECOND_MOVE} Escape Enter`);
  assert.match(player.view.play.message, /White played/);
});

Deno.test("a save that can't be read is named, left as it was, and moved aside for the next", async () => {
  const cases = [
    ["{\n  nonsense", /invaders\.json:2:3: /],
    [Uint8Array.of(0xff, 0xfe, 0x7b, 0), /invaders\.json: the file is not UTF-8/],
  ];
  for (const [content, message] of cases) {
    using folder = tempFolder({ "home/saves/invaders.json": content });
    const bytes = Deno.readFileSync(folder.at("home/saves/invaders.json"));
    const player = await playing(folder, "invaders", "p l");
    assert.match(player.text, message);
    await player.press("Enter s");
    assert.equal(folder.json("home/saves/invaders.json").lives, 3);
    const kept = ["home/saves", "home/games/invaders"]
      .flatMap((it) =>
        folder.list(it).map((name) => Deno.readFileSync(folder.at(`${it}/${name}`)))
      );
    assert.ok(kept.some((it) => `${it}` === `${bytes}`));
  }
});

Deno.test("a damaged history costs only the replay, and is left as it is", async () => {
  using folder = tempFolder();
  (await playing(folder, "invaders")).app.close();
  const [{ id }] = storedGames(folder, "invaders");
  folder.write(`home/games/invaders/${id}.replay.json`, "{");
  const player = await continuing(folder);
  assert.match(player.view.notices.join(), /goes on without that replay/);
  assert.equal(player.stat("Lives"), "3");
  await player.press("ArrowLeft p");
  assert.equal(folder.read(`home/games/invaders/${id}.replay.json`), "{");
  assert.equal(storedGames(folder, "invaders").length, 2);
});

Deno.test("when storing fails the player is told, can still continue, and is asked before quitting", async () => {
  using folder = tempFolder({
    "home/games": "a file where the folder should be",
    "home/saves": "",
  });
  const player = await playing(folder, "castle", `${MOVES.castle} s`);
  assert.match(player.view.notices.join(), /Couldn't store this game: \w/);
  assert.match(player.view.notices.join(), /Couldn't save to .*castle\.json: \w/);
  await player.press("Escape");
  await player.choose("Continue");
  assert.match(player.view.play.message, /Black played c8-c9/);
  await player.press("Escape Escape q");
  assert.deepEqual([player.view.menu.title, player.hasQuit], ["Quit anyway?", false]);
  assert.match((await playing(folder, "invaders")).app.close().join(), /Couldn't store this game/);
});

Deno.test("full storage takes from the bin, then the oldest finished game's replay, and says so", async () => {
  using folder = tempFolder({ "levels/level01.json": fatalStage() });
  const histories = () => folder.list("home/games/battle-city").filter((it) => /replay/.test(it));
  const spares = () => histories().length + folder.list("home/bin").length;
  let room = Infinity;
  const isFull = (name) => room < Infinity && /castle/.test(name) && spares() > room;
  const ports = browserPorts(folder, isFull);
  const player = await playing(folder, "battle-city", "Space", { ports });
  for (const key of ["r", "r", "q"]) {
    await fireUntil(player, "Game over");
    await player.press(key);
  }
  await player.choose("Your games");
  await player.press("Enter Delete");
  const [later] = storedGames(folder, "battle-city");

  room = 2;
  await player.go("/castle");
  await player.press(MOVES.castle);
  assert.match(player.view.notices.join(), /room was taken from Recently deleted/);
  assert.deepEqual([histories().length, folder.list("home/bin")], [2, []]);

  room = 1;
  await player.press(SECOND_MOVE);
  assert.match(player.view.notices.join(), /full, so your oldest finished game can no longer be/);
  assert.deepEqual(histories(), [`${later.id}.replay.json`]);
  assert.equal(ports.browser.timesAskedToKeep, 1);

  // Nothing is given up for a write that fails all the same.
  room = -1;
  await player.press("x y");
  assert.match(player.view.notices.join(), /Couldn't store this game: storage is full/);
  assert.deepEqual([histories().length, storedGames(folder, "battle-city").length], [1, 2]);
});

Deno.test("a rewind is stored without a move after it, from Game over too", async () => {
  using folder = tempFolder({ "levels/level01.json": fatalStage() });
  const player = await playing(folder, "battle-city", "Space");
  await fireUntil(player, "Game over");
  await player.key("Backspace", "down");
  await player.wait(2000);
  await player.key("Backspace", "up");
  const time = player.stat("Time");
  await player.press("p q");
  await player.choose("Continue");
  assert.deepEqual([player.stat("Time"), player.view.play.card], [time, undefined]);
});
