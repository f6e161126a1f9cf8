/** Ways in which a game, a result, a star or a mark could be lost or wrongly gained. */
import assert from "node:assert/strict";
import { fireUntil, startApp } from "../../testing/app.ts";
import { tricade } from "../../testing/command.ts";
import { tempFolder } from "../../testing/folder.ts";
import { easyStage, WIN_IN_ONE } from "../../testing/samples.ts";
import {
  assertAllOpens,
  browserPorts,
  filesIn,
  MOVES,
  playing,
  storedGames,
} from "../../testing/store.ts";
import { hashOfStored } from "../core/save.ts";

const SECOND_MOVE = "Tab Enter ArrowDown Enter";
const LEVELS = { "levels/level01.json": easyStage({ par: 3600 }) };
const stagesNamed = (...names) => names.map((stage_name) => JSON.parse(easyStage({ stage_name })));
const packOf = (...names) => JSON.stringify({ id: "winter", stages: stagesNamed(...names) });
const rowsOf = (player) => player.view.menu.items.filter((it) => it.cells);

async function opening(folder, route, ...labels) {
  const player = startApp(folder, { ports: browserPorts(folder) });
  await player.go(route);
  for (const label of labels) await player.choose(label);
  return player;
}

/** The save and the replay of the latest game of Invaders in a store. */
async function exported(folder) {
  const ports = browserPorts(folder);
  const player = startApp(folder, { ports });
  await player.go(`/menu/invaders/games/${storedGames(folder, "invaders")[0].id}`);
  for (const kind of ["save", "replay"]) await player.choose(`Export ${kind}`);
  return ports.browser.downloads;
}

Deno.test("two saves of one game that went different ways are both kept, with a notice", async () => {
  using source = tempFolder();
  (await playing(source, "invaders")).app.close();
  const tabs = [await opening(source, "/", "Continue"), await opening(source, "/", "Continue")];
  const saves = [];
  for (const [index, keys] of ["ArrowLeft p s", "ArrowRight ArrowRight p s"].entries()) {
    await tabs[index].press(keys);
    saves.push(source.read("home/saves/invaders.json").replace(/("id": "\w+)-\w+/, "$1"));
  }
  using folder = tempFolder();
  const player = startApp(folder);
  for (const text of saves) await player.open("a.json", text);
  assert.match(player.view.notices.join(), /Your games has both/);
  assert.equal(storedGames(folder, "invaders").length, 2);
});

Deno.test("a saved line of Castle outlasts undo, other moves, and then S or L", async () => {
  for (const key of ["s", "l"]) {
    using folder = tempFolder();
    const other = "Tab Tab Enter ArrowDown Enter";
    const player = await playing(folder, "castle", `${MOVES.castle} ${SECOND_MOVE} s`);
    const saved = folder.json("home/saves/castle.json").moves;
    await player.press(`u u ${other} ${other}`);
    const played = storedGames(folder, "castle")[0].json.moves;
    await player.press(key);
    await player.go("/menu/castle/games/deleted");
    await player.press("Enter");
    assert.deepEqual(
      storedGames(folder, "castle").map((it) => it.json.moves).sort(),
      [saved, played].sort(),
    );
  }
});

Deno.test("a game that two tabs finish keeps both results, and the best keeps its own replay", async () => {
  using folder = tempFolder();
  (await playing(folder, "invaders")).app.close();
  const tabs = [await opening(folder, "/", "Continue"), await opening(folder, "/", "Continue")];
  await fireUntil(tabs[0], "You lost");
  await tabs[1].press("Space");
  await tabs[1].until("You lost");
  await tabs[1].wait(1600);
  const scores = tabs.map((tab) => tab.stat("Score"));
  assert.ok(Number(scores[0]) > Number(scores[1]) && scores[1] !== "0");
  await tabs[0].press("h A B C Enter");
  assert.doesNotMatch(tabs[1].text, /Sign/);

  const player = await opening(
    folder,
    "/menu/invaders/games",
    `Classic, score ${scores[1]}`,
    "Delete",
  );
  for (const _ of ["the lower is deleted", "both are"]) {
    await player.go("/menu/invaders/scores-classic");
    assert.deepEqual(rowsOf(player).map((it) => it.cells.slice(1, 3)), [["ABC", scores[0]]]);
    for (const label of ["1 ABC", "Watch"]) await player.choose(label);
    await player.send({ type: "seek", fraction: 1 });
    assert.equal(player.stat("Score"), scores[0]);
    await player.go("/menu/invaders/games");
    await player.press("Enter Delete");
  }
});

/** A stored game against the computer, which Black wins with j15-j16. */
async function nearlyWon(folder) {
  const player = await opening(folder, `/castle?${WIN_IN_ONE}`);
  player.app.close();
  const [{ name }] = storedGames(folder, "castle");
  const { hash: _, ...save } = folder.json(`home/${name}`);
  save.mode = "vs-computer";
  folder.write(`home/${name}`, { ...save, hash: hashOfStored(save) });
}

async function winCastle(player) {
  for (const y of [4, 3]) await player.click(9, y);
  assert.match(player.view.play.message, /wins|won/);
}

async function record(folder) {
  const player = await opening(folder, "/menu/castle", "Your record");
  return rowsOf(player).find((it) => !it.disabled).cells.slice(1, 4);
}

Deno.test("a loss to the computer stays a loss, though another tab wins that game", async () => {
  using folder = tempFolder();
  await nearlyWon(folder);
  const tabs = [await opening(folder, "/", "Continue"), await opening(folder, "/", "Continue")];
  await tabs[0].press("x y");
  const lost = await record(folder);
  await winCastle(tabs[1]);
  assert.deepEqual([await record(folder), lost.join("")], [lost, "001"]);
});

Deno.test("a hint or a review marks a continued game, though no move follows it", async () => {
  const ways = [
    async (folder) => {
      const player = await opening(folder, "/", "Continue");
      await player.press("h");
      await player.until("Hint:");
      await player.press("Escape");
    },
    (folder) =>
      opening(
        folder,
        `/menu/castle/games/${storedGames(folder, "castle")[0].id}`,
        "Study",
        "Computer",
      ),
  ];
  for (const getHelp of ways) {
    using folder = tempFolder();
    await nearlyWon(folder);
    await getHelp(folder);
    await winCastle(await opening(folder, "/", "Continue"));
    assert.equal((await record(folder))[0], "1 (1*)");
  }
});

Deno.test("the computer's move is stored as soon as it is seen", async () => {
  using folder = tempFolder();
  const never = { ask: () => new Promise(() => {}), end() {} };
  (await playing(folder, "castle/vs-computer", MOVES.castle, {
    ports: { startThinker: () => never },
  })).app.close();
  const player = await opening(folder, "/", "Continue");
  await player.until("White played");
  assert.equal(storedGames(folder, "castle")[0].json.moves.length, 2);
});

Deno.test("a game that autoplay began earns one star at most", async () => {
  using folder = tempFolder(LEVELS);
  await tricade(folder.path, "autoplay battle-city --levels levels --ticks 10 --save a.json");
  const { marks: _m, hash: _h, ...keys } = folder.json("a.json");
  // An earlier release wrote no mark.
  for (
    const text of [folder.read("a.json"), JSON.stringify({ ...keys, hash: hashOfStored(keys) })]
  ) {
    using other = tempFolder(LEVELS);
    const player = startApp(other);
    await player.open("a.json", text);
    await fireUntil(player, "★☆☆ One star at most: assisted.");
  }
});

async function starsIn(folder) {
  const player = await opening(folder, "/menu/battle-city/packs/winter/stages");
  await player.until(() => player.view.menu.items[0].value, 5);
  return player.view.menu.items.filter((it) => it.picture).map((it) =>
    `${it.label} ${it.value[0]}`
  );
}

Deno.test("stars follow their stage when a pack is reordered or replaced, and it stays open", async () => {
  for (const isFormat2 of [false, true]) {
    using folder = tempFolder();
    const player = startApp(folder);
    await player.open("a.json", packOf("A", "B", "C", "D"));
    await player.choose("New game");
    await fireUntil(player, "★");
    if (isFormat2) {
      folder.write("home/stars/winter.json", { format: 2, stars: { 1: { won: true } } });
    }
    await player.go("/menu/battle-city/packs/winter/edit");
    await player.choose("1 A");
    await player.choose("Place", -1);
    assert.deepEqual(await starsIn(folder), ["1 B ☆", "2 C ☆", "4 A ★"]);
    await player.open("a.json", packOf("New", "B", "A", "C"));
    await player.choose("Replace mine");
    assert.deepEqual(await starsIn(folder), ["1 New ☆", "2 B ☆", "3 A ★"]);
  }
});

Deno.test("a save and its replay make one game with its history, in any order or at once", async () => {
  using source = tempFolder();
  (await playing(source, "invaders", "ArrowLeft ArrowRight")).app.close();
  const texts = await exported(source);
  for (const picks of [[[0], [1]], [[1], [0]], [[0, 1]]]) {
    using folder = tempFolder();
    const player = startApp(folder);
    for (const pick of picks) {
      const files = pick.map((it) => ({ name: `${it}.json`, text: Promise.resolve(texts[it]) }));
      await player.send(
        files.length > 1 ? { type: "files", files } : { type: "file", ...files[0] },
      );
    }
    assert.deepEqual([storedGames(folder, "invaders").length, (await exported(folder))[1]], [
      1,
      texts[1],
    ]);
  }
});

Deno.test("a replay from newer rules stays where it is", async () => {
  using folder = tempFolder();
  (await playing(folder, "invaders")).app.close();
  const [{ id }] = storedGames(folder, "invaders");
  const name = `home/games/invaders/${id}.replay.json`;
  folder.write(name, { ...folder.json(name), rules: 99 });
  const before = filesIn(folder);
  const player = await opening(folder, "/", "Continue");
  assert.match(player.view.notices.join(), /update to open it/);
  await player.press("ArrowLeft p");
  for (const it of Object.keys(before).filter((it) => it.includes(id))) {
    assert.equal(filesIn(folder)[it], before[it]);
  }
});

Deno.test("a game that was saved with S is gone from the list once it is deleted", async () => {
  using folder = tempFolder();
  await playing(folder, "castle", `${MOVES.castle} s`);
  const player = await opening(folder, "/menu/castle/games", "1 move", "Delete");
  assert.match(player.text, /None yet/);
  await player.go("/");
  assert.doesNotMatch(player.text, /Continue/);
});

Deno.test("a pack is stored only in files that Tricade can read again", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  await player.open("a.json", JSON.stringify({ id: "İstanbul", stages: stagesNamed("A") }));
  await player.choose("New game");
  await fireUntil(player, "Victory");
  const huge = { ...stagesNamed("A")[0], stage_name: "x".repeat(300_000) };
  await player.open("b.json", JSON.stringify({ stages: [huge] }));
  assert.match(player.view.menu.lines[0], /^b\.json:1:\d+: the stage is too large/);
  assert.deepEqual(folder.list("home/packs"), ["istanbul"]);
  await assertAllOpens(folder);
});
